package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

func idOf(err error) string {
	reason, _ := errors.AsType[message.Message](err)
	return reason.ID
}

func TestExportOfRecordsThatWereNotReadFails(t *testing.T) {
	const userVersionByte = 63
	newer, _ := fixture(t, func(data []byte) []byte { data[userVersionByte] = 99; return data })
	unwritable, _ := fixture(t, func(data []byte) []byte { return data[:len(data)/2] })
	if err := os.Mkdir(filepath.Join(unwritable, FileName+".lock"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{newer, unwritable} {
		store, notices := OpenOrCopy(t.Context(), folder)
		must(store.Commit(t.Context(), records.Change{Results: []records.Result{{ID: "a"}}}))(t)
		if _, err := records.Export(t.Context(), store); idOf(err) != "errors.storage.export" || len(notices) != 2 {
			t.Errorf("Export: %v, with the notices %v", err, notices)
		}
	}
}

func TestDamagedFileIsLeftToWhoeverUsesIt(t *testing.T) {
	folder, _ := fixture(t, bytes.Clone)
	server := mustOpen(t, folder)
	// An index is dropped from the schema, and its pages then belong to nothing.
	must(server.db.ExecContext(t.Context(), `PRAGMA writable_schema = on;
		DELETE FROM sqlite_schema WHERE name = 'results_by_moves'; PRAGMA writable_schema = reset`))(t)

	if _, _, err := Open(t.Context(), folder); idOf(err) != "errors.storage.in_use" {
		t.Fatalf("Open: %v", err)
	}
	if _, err := Snapshot(t.Context(), folder); !isDamage(err) {
		t.Errorf("Snapshot: %v", err)
	}
	must(server.Commit(t.Context(), records.Change{Results: []records.Result{{ID: "later"}}}))(t)
	want := must(must(records.Export(t.Context(), server))(t).JSON())(t)
	if err := server.Close(); err != nil {
		t.Fatal(err)
	}

	store, notices, err := Open(t.Context(), folder)
	if err != nil || len(notices) != 1 || notices[0].ID != "notice.damaged_copied" {
		t.Fatal(notices, err)
	}
	defer store.Close()
	if got := must(must(records.Export(t.Context(), store))(t).JSON())(t); got != want {
		t.Errorf("the new database holds\n%s\nwant\n%s", got, want)
	}
}

func TestReadingTakesNoWriteLock(t *testing.T) {
	folder, _ := fixture(t, bytes.Clone)
	writer := must(mustOpen(t, folder).db.BeginTx(t.Context(), nil))(t)
	expectFixture(t, mustOpen(t, folder))
	if err := writer.Rollback(); err != nil {
		t.Fatal(err)
	}
}
