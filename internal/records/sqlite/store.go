// Package sqlite is the records.Store on disk: one SQLite file that several processes can share.
package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/huarong/huarong/internal/records"
)

// Store implements records.Store.
type Store struct {
	db *sql.DB
	// SQLite makes a waiting writer poll, so the writers of one process queue here instead.
	writing sync.Mutex
}

// Close implements records.Store.
func (s *Store) Close() error { return s.db.Close() }

// Documents implements records.Store.
func (s *Store) Documents(ctx context.Context, player, prefix string) ([]records.Document, error) {
	return collect(ctx, s.db, func(rows *sql.Rows) (d records.Document, err error) {
		err = rows.Scan(&d.Player, &d.Key, &d.Value)
		return d, err
	}, `SELECT player, key, value FROM documents WHERE player = ? AND key >= ? AND key < ? ORDER BY key`, player, prefix, prefix+string(unicode.MaxRune))
}

// Document implements records.Store.
func (s *Store) Document(ctx context.Context, player, key string) (string, error) {
	return document(ctx, s.db, player, key)
}

func document(ctx context.Context, db querier, player, key string) (value string, err error) {
	err = db.QueryRowContext(ctx, `SELECT value FROM documents WHERE player = ? AND key = ?`, player, key).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// Results implements records.Store.
func (s *Store) Results(ctx context.Context, query records.Query) ([]records.Result, error) {
	statement, args := selectResults(query)
	return collect(ctx, s.db, func(rows *sql.Rows) (r records.Result, err error) {
		var date int64
		err = rows.Scan(&r.ID, &r.Player, &r.Puzzle, &date, &r.TimeMS, &r.Length, &r.Metric,
			&r.Finished, &r.Assisted, &r.Ranked, &r.Start, &r.Goal, &r.Log)
		r.Date = time.UnixMilli(date).UTC()
		return r, err
	}, statement, args...)
}

const noLimit = -1

const summaryColumns = `id, player, puzzle, date, time_ms, length, metric, finished, assisted, ranked`

func selectResults(query records.Query) (string, []any) {
	moves := `'', '', ''`
	if query.WithMoves {
		moves = `start, goal, log`
	}
	conditions, args := []string{"true"}, []any{}
	if query.IDPrefix != "" { // no character of an ID sorts after the tilde
		conditions, args = append(conditions, "id >= ? AND id < ?"), append(args, query.IDPrefix, query.IDPrefix+"~")
	}
	for _, filter := range [][2]string{{"puzzle", query.Puzzle}, {"player", query.Player}} {
		if filter[1] != "" {
			conditions, args = append(conditions, filter[0]+" = ?"), append(args, filter[1])
		}
	}
	order := "date DESC, id"
	switch query.Order {
	case records.ByTime:
		conditions, order = append(conditions, "ranked"), "time_ms, length, date, id"
	case records.ByMoves:
		conditions, order = append(conditions, "ranked"), "length, time_ms, date, id"
	}
	statement := "SELECT " + summaryColumns + ", " + moves + " FROM results WHERE " + strings.Join(conditions, " AND ") + " ORDER BY " + order
	return statement + " LIMIT ? OFFSET ?", append(args, cmp.Or(query.Limit, noLimit), query.Offset)
}

// Tallies implements records.Store.
func (s *Store) Tallies(ctx context.Context) ([]records.Tally, error) {
	return collect(ctx, s.db, scanTally, `SELECT `+tallyColumns+` FROM tallies`)
}

// Tally implements records.Store.
func (s *Store) Tally(ctx context.Context, puzzle, player string) (records.Tally, error) {
	return tally(ctx, s.db, puzzle, player)
}

func tally(ctx context.Context, db querier, puzzle, player string) (records.Tally, error) {
	found, err := collect(ctx, db, scanTally, `SELECT `+tallyColumns+` FROM tallies WHERE puzzle = ? AND player = ?`, puzzle, player)
	if len(found) == 0 {
		return records.Tally{}, err
	}
	return found[0], err
}

const tallyColumns = `puzzle, player, results, finished, ranked, best_time_ms, best_length, latest`

func scanTally(rows *sql.Rows) (t records.Tally, err error) {
	var latest int64
	err = rows.Scan(&t.Puzzle, &t.Player, &t.Results, &t.Finished, &t.Ranked, &t.BestTimeMS, &t.BestLength, &latest)
	t.Latest = time.UnixMilli(latest).UTC()
	return t, err
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func collect[T any](ctx context.Context, db querier, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}
