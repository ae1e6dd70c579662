package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

var errDamaged = errors.New("the database is damaged")

func checkIntact(ctx context.Context, db *sql.DB) error {
	var report string
	err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&report)
	if err == nil && report != "ok" {
		return errDamaged
	}
	return err
}

func isDamage(err error) bool {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		primary := fault.Code() & 0xff
		return primary == codes.SQLITE_CORRUPT || primary == codes.SQLITE_NOTADB
	}
	return errors.Is(err, errDamaged)
}

// usersLock is shared by all who have the database open for writing.
func usersLock(path string) *flock.Flock { return flock.New(path + ".users") }

// replaceDamaged begins a new database, with the contents of the old one if they can still be read.
func replaceDamaged(ctx context.Context, path string) (*Store, []message.Message, error) {
	contents, unreadable := readAll(ctx, path, func(context.Context, *sql.DB) error { return nil })
	kept, err := setAside(path)
	if err != nil {
		return nil, nil, err
	}
	notice := message.New("notice.damaged", "File", kept)
	store, err := openToWrite(ctx, path)
	if err == nil && unreadable == nil {
		if _, refused := store.Commit(ctx, contents); refused == nil {
			notice = message.New("notice.damaged_copied", "File", kept)
		}
	}
	return store, []message.Message{notice}, err
}

// setAside renames the database with its log, so that a recovery tool finds them together.
// It refuses while the file is in use, since that process would go on writing to the renamed one.
func setAside(path string) (string, error) {
	users := usersLock(path)
	alone, err := users.TryLock()
	if err != nil {
		return "", err
	}
	if !alone {
		return "", message.Fault("errors.storage.in_use", "File", path)
	}
	defer func() { _ = users.Unlock() }() // the lock ends with the process in any case

	kept := fmt.Sprintf("%s.damaged-%s-%s", path, time.Now().Format("20060102"), records.NewID()[:6])
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, nil
}
