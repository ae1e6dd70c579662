package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// Snapshot reads the whole database into memory, or fails. It needs no room on the disk.
func Snapshot(ctx context.Context, folder string) (*records.Memory, error) {
	contents, err := readAll(ctx, filepath.Join(folder, FileName), checkIntact)
	if err != nil {
		return nil, err
	}
	memory := records.NewMemory()
	_, err = memory.Commit(ctx, contents)
	return memory, err
}

// readAll returns the change that makes an empty store a copy of the database.
func readAll(ctx context.Context, path string, check func(context.Context, *sql.DB) error) (all records.Change, err error) {
	if _, err := os.Stat(path); err != nil {
		return all, err
	}
	var empty bool
	store, err := open(ctx, path, readOnly(path), func() error { return nil }, func(ctx context.Context, db *sql.DB, version int) error {
		empty = version == 0
		return check(ctx, db)
	})
	if err != nil {
		return all, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if empty {
		return all, nil
	}
	// Games before results: one that is won meanwhile is then in both, not in neither.
	all.Writes, err = collect(ctx, store.db, func(rows *sql.Rows) (w records.Write, err error) {
		err = rows.Scan(&w.Player, &w.Key, &w.Value)
		return w, err
	}, `SELECT player, key, value FROM documents`)
	if err == nil {
		all.Results, err = store.Results(ctx, records.Query{WithMoves: true})
	}
	return all, err
}

// readOnly gives the options that read a database, and its write-ahead log, with the least writing.
func readOnly(path string) string {
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
		return "mode=ro&immutable=1"
	}
	if _, err := os.Stat(path + "-shm"); err != nil {
		return "mode=ro"
	}
	return "mode=ro&readonly_shm=1" // SQLite then builds the log's index in memory, if nobody keeps it
}

// unreadStore is an empty store in place of records that exist but could not be read.
type unreadStore struct {
	*records.Memory
	cause message.Message
}

// Results refuses to give every result with its moves, since that export would lack the earlier ones.
func (u unreadStore) Results(ctx context.Context, query records.Query) ([]records.Result, error) {
	if query == (records.Query{WithMoves: true}) {
		return nil, message.Fault("errors.storage.export", "Cause", u.cause)
	}
	return u.Memory.Results(ctx, query)
}
