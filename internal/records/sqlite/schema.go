package sqlite

import (
	"context"
	"database/sql"
	"fmt"
)

// migrations[n] takes a database from version n to n+1. Released entries never change.
var migrations = []string{`
CREATE TABLE documents (
	player TEXT NOT NULL,
	key    TEXT NOT NULL,
	value  TEXT NOT NULL,
	PRIMARY KEY (player, key)
) STRICT;

CREATE TABLE results (
	id       TEXT PRIMARY KEY,
	player   TEXT NOT NULL,
	puzzle   TEXT NOT NULL,
	date     INTEGER NOT NULL, -- Unix milliseconds
	time_ms  INTEGER NOT NULL,
	length   INTEGER NOT NULL,
	metric   TEXT NOT NULL,
	finished INTEGER NOT NULL,
	assisted INTEGER NOT NULL,
	ranked   INTEGER NOT NULL,
	start    TEXT NOT NULL,
	goal     TEXT NOT NULL,
	log      TEXT NOT NULL
) STRICT;
CREATE INDEX results_by_time   ON results (puzzle, time_ms, length, date) WHERE ranked;
CREATE INDEX results_by_moves  ON results (puzzle, length, time_ms, date) WHERE ranked;
CREATE INDEX results_by_date   ON results (puzzle, date);
CREATE INDEX results_by_player ON results (puzzle, player, date);

-- Kept in step with results, so that no screen has to read them all.
CREATE TABLE tallies (
	puzzle       TEXT NOT NULL,
	player       TEXT NOT NULL,
	results      INTEGER NOT NULL,
	finished     INTEGER NOT NULL,
	ranked       INTEGER NOT NULL,
	best_time_ms INTEGER NOT NULL,
	best_length  INTEGER NOT NULL,
	latest       INTEGER NOT NULL,
	PRIMARY KEY (puzzle, player)
) STRICT, WITHOUT ROWID;
`, `
-- In version 2 a long game's log is in several documents. The tables are the same, and a game of
-- version 1 is split at its next move.
SELECT 1;
`}

func version(ctx context.Context, db querier) (n int, err error) {
	err = db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&n)
	return n, err
}

func migrate(ctx context.Context, db *sql.DB, from int) error {
	return transact(ctx, db, func(tx *sql.Tx) error {
		for _, migration := range migrations[from:] {
			if _, err := tx.ExecContext(ctx, migration); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, len(migrations)))
		return err
	})
}
