package sqlite

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// FileName is the database's name in the data folder.
const FileName = "records.db"

// Full synchronisation makes a commit outlive a power cut. A transaction takes the write lock as it
// begins, where the timeout applies, which is long enough for another process's largest import.
const writable = "_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=synchronous(full)"

// Open opens the database in a folder, and makes both if need be. It takes the write lock only to
// create or migrate. A damaged database is set aside, which the notices tell. One that is damaged but
// in use, or from a newer version, is left as it is, with a message.Message as the error.
func Open(ctx context.Context, folder string) (store *Store, notices []message.Message, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, nil, err
	}
	path := filepath.Join(folder, FileName)
	// One process at a time creates, migrates or replaces the file.
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return nil, nil, err
	}
	defer func() { _ = lock.Unlock() }() // the lock ends with the process in any case

	if store, err = openToWrite(ctx, path); isDamage(err) {
		return replaceDamaged(ctx, path)
	}
	return store, nil, err
}

// OpenOrCopy is Open for a game, which goes on even if nothing can be saved: it then plays on a copy
// in memory, and the notices say so.
func OpenOrCopy(ctx context.Context, folder string) (records.Store, []message.Message) {
	store, notices, err := Open(ctx, folder)
	if err == nil {
		// Writing the version again proves that the file can be written.
		if err = migrate(ctx, store.db, len(migrations)); err == nil {
			return store, notices
		}
		_ = store.Close() // the first fault is the one to report
	}
	if refusal, ok := errors.AsType[message.Message](err); ok {
		return unreadStore{records.NewMemory(), refusal}, append(notices, refusal, message.New("notice.not_saving"))
	}
	notices = append(notices, message.New("notice.read_only", "Folder", folder, "Cause", message.Cause(err)))
	copied, err := Snapshot(ctx, folder)
	switch {
	case err == nil:
		return copied, notices
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return records.NewMemory(), notices
	}
	cause := message.Fault("errors.storage.unread", "Cause", message.Cause(err))
	return unreadStore{records.NewMemory(), cause}, append(notices, cause)
}

// openToWrite holds a share of the file's usersLock until the store is closed.
func openToWrite(ctx context.Context, path string) (*Store, error) {
	share := usersLock(path)
	if err := share.RLock(); err != nil {
		return nil, err
	}
	store, err := open(ctx, path, writable, share.Unlock, prepare)
	if err != nil {
		_ = share.Unlock() // the first fault is the one to report
	}
	return store, err
}

// connector has a sql.DB call closed when it has closed its connections.
type connector struct {
	driver.Connector
	closed func() error
}

func (c connector) Close() error { return c.closed() }

func open(ctx context.Context, path, options string, closed func() error, ready func(context.Context, *sql.DB, int) error) (*Store, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	source, err := sqlite.NewConnector(address.String())
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(connector{source, closed})
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	found, err := version(ctx, db)
	switch {
	case err != nil:
	case found < 0:
		err = errDamaged
	case found > len(migrations):
		_ = db.Close() // nothing was written
		return nil, message.New("errors.records.newer", "File", path, "Version", found)
	default:
		err = ready(ctx, db, found)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return &Store{db: db}, nil
}

func prepare(ctx context.Context, db *sql.DB, version int) error {
	if err := checkIntact(ctx, db); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = wal`); err != nil || version == len(migrations) {
		return err
	}
	return migrate(ctx, db, version)
}
