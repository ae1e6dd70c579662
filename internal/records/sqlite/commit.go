package sqlite

import (
	"context"
	"database/sql"
	"errors"

	"github.com/huarong/huarong/internal/records"
)

// Commit implements records.Store.
func (s *Store) Commit(ctx context.Context, change records.Change) (added int, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	err = transact(ctx, s.db, func(tx *sql.Tx) error {
		for _, write := range change.Writes {
			if err := writeDocument(ctx, tx, write); err != nil {
				return err
			}
		}
		if len(change.Results) > 0 {
			added, err = addResults(ctx, tx, change.Results)
		}
		if err == nil && change.Removal != nil {
			err = remove(ctx, tx, *change.Removal)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}

func transact(ctx context.Context, db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // after some faults SQLite has rolled back already
		return err
	}
	return tx.Commit()
}

func writeDocument(ctx context.Context, tx *sql.Tx, write records.Write) error {
	stored, err := document(ctx, tx, write.Player, write.Key)
	switch {
	case err != nil:
	case stored != write.Old:
		err = records.ErrChanged
	case write.Value == "":
		_, err = tx.ExecContext(ctx, `DELETE FROM documents WHERE player = ? AND key = ?`, write.Player, write.Key)
	default:
		_, err = tx.ExecContext(ctx, `REPLACE INTO documents VALUES (?, ?, ?)`, write.Player, write.Key, write.Value)
	}
	return err
}

func addResults(ctx context.Context, tx *sql.Tx, results []records.Result) (added int, err error) {
	insert, err := tx.PrepareContext(ctx, `INSERT INTO results (`+summaryColumns+`, start, goal, log)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, insert.Close()) }()

	tallies := map[[2]string]records.Tally{}
	for _, r := range results {
		outcome, err := insert.ExecContext(ctx, r.ID, r.Player, r.Puzzle, r.Date.UnixMilli(), r.TimeMS, r.Length, r.Metric,
			r.Finished, r.Assisted, r.Ranked, r.Start, r.Goal, r.Log)
		if err != nil {
			return 0, err
		}
		inserted, err := outcome.RowsAffected()
		if err != nil {
			return 0, err
		}
		if inserted > 0 {
			added++
			name := [2]string{r.Puzzle, r.Player}
			tallies[name] = tallies[name].Plus(records.TallyOf(r))
		}
	}
	for _, tally := range tallies {
		if err := addTally(ctx, tx, tally); err != nil {
			return 0, err
		}
	}
	return added, nil
}

func addTally(ctx context.Context, tx *sql.Tx, t records.Tally) error {
	stored, err := tally(ctx, tx, t.Puzzle, t.Player)
	if err != nil {
		return err
	}
	t = stored.Plus(t)
	_, err = tx.ExecContext(ctx, `REPLACE INTO tallies (`+tallyColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		t.Puzzle, t.Player, t.Results, t.Finished, t.Ranked, t.BestTimeMS, t.BestLength, t.Latest.UnixMilli())
	return err
}

func remove(ctx context.Context, tx *sql.Tx, removal records.Removal) error {
	if removal.Into != "" {
		if err := moveResults(ctx, tx, removal.Player, removal.Into); err != nil {
			return err
		}
	}
	for _, statement := range []string{
		`DELETE FROM documents WHERE player = ?`, `DELETE FROM results WHERE player = ?`, `DELETE FROM tallies WHERE player = ?`,
	} {
		if _, err := tx.ExecContext(ctx, statement, removal.Player); err != nil {
			return err
		}
	}
	return nil
}

func moveResults(ctx context.Context, tx *sql.Tx, from, to string) error {
	tallies, err := collect(ctx, tx, scanTally, `SELECT `+tallyColumns+` FROM tallies WHERE player = ?`, from)
	if err != nil {
		return err
	}
	for _, tally := range tallies {
		tally.Player = to
		if err := addTally(ctx, tx, tally); err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE results SET player = ? WHERE player = ?`, to, from)
	return err
}
