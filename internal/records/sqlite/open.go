package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// FileName is the database's name in the data folder.
const FileName = "records.db"

// Full synchronisation makes a commit outlive a power cut. A transaction takes the write lock as it
// begins, where the timeout applies, which is long enough for another process's largest import.
const writable = "_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=synchronous(full)"

var errDamaged = errors.New("the database is damaged")

// Open opens the database in a folder, and makes both if need be. A damaged one is set aside, which
// the notices tell. One from a newer version is left as it is, with a message.Message as the error.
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

	store, err = open(ctx, path, writable, prepare)
	if isDamage(err) {
		var kept string
		if kept, err = setAside(path); err != nil {
			return nil, nil, err
		}
		notices = append(notices, message.New("notice.damaged", "File", kept))
		store, err = open(ctx, path, writable, prepare)
	}
	return store, notices, err
}

// OpenOrCopy is Open for a game, which goes on even if nothing can be saved: it then plays on a copy
// in memory of whatever can be read, and the notices say so.
func OpenOrCopy(ctx context.Context, folder string) (records.Store, []message.Message) {
	store, notices, err := Open(ctx, folder)
	if err == nil {
		return store, notices
	}
	if newer, ok := errors.AsType[message.Message](err); ok {
		return records.NewMemory(), append(notices, newer, message.New("notice.not_saving"))
	}
	copied, copyErr := Snapshot(ctx, folder)
	if copyErr != nil {
		copied = records.NewMemory()
	}
	return copied, append(notices, message.New("notice.read_only", "Folder", folder, "Cause", err.Error()))
}

// Snapshot reads the database into memory without writing to its folder.
func Snapshot(ctx context.Context, folder string) (*records.Memory, error) {
	path := filepath.Join(folder, FileName)
	// Reading a write-ahead log needs files beside it; with no log there is only the one file to read.
	options := "mode=ro&immutable=1"
	if _, err := os.Stat(path + "-wal"); err == nil {
		options = "mode=ro"
	}
	store, err := open(ctx, path, options, func(context.Context, *sql.DB, int) error { return nil })
	if err != nil {
		return nil, err
	}
	memory := records.NewMemory()
	return memory, errors.Join(records.Copy(ctx, memory, store), store.Close())
}

func open(ctx context.Context, path, options string, ready func(context.Context, *sql.DB, int) error) (*Store, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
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
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = wal`); err != nil {
		return err
	}
	return migrate(ctx, db, version)
}

func isDamage(err error) bool {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		primary := fault.Code() & 0xff
		return primary == codes.SQLITE_CORRUPT || primary == codes.SQLITE_NOTADB
	}
	return errors.Is(err, errDamaged)
}

// setAside renames the database with its log, so that a recovery tool finds them together.
func setAside(path string) (string, error) {
	kept := fmt.Sprintf("%s.damaged-%s-%s", path, time.Now().Format("20060102"), records.NewID()[:6])
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, nil
}
