package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/storetest"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func mustOpen(t *testing.T, folder string) *Store {
	t.Helper()
	store, notices, err := Open(t.Context(), folder)
	if err != nil || len(notices) > 0 {
		t.Fatal(notices, err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) records.Store { return mustOpen(t, filepath.Join(t.TempDir(), "华容 #1%")) })
}

// fixture copies the version-1 database, after edit, into a folder of its own.
func fixture(t *testing.T, edit func([]byte) []byte) (folder string, data []byte) {
	t.Helper()
	folder, data = t.TempDir(), edit(must(os.ReadFile("../testdata/v1.db"))(t))
	if err := os.WriteFile(filepath.Join(folder, FileName), data, 0o600); err != nil {
		t.Fatal(err)
	}
	return folder, data
}

func expectFixture(t *testing.T, store records.Store) {
	t.Helper()
	got := must(must(records.Export(t.Context(), store))(t).JSON())(t)
	if want := string(must(os.ReadFile("../testdata/v1.json"))(t)); got != strings.ReplaceAll(want, "\r\n", "\n") {
		t.Errorf("the version-1 database exports as\n%s", got)
	}
}

func TestVersionOneOpens(t *testing.T) {
	folder, _ := fixture(t, bytes.Clone)
	expectFixture(t, mustOpen(t, folder))
}

func TestNewerVersionIsLeftUntouched(t *testing.T) {
	const userVersionByte = 63 // of the file's header
	folder, data := fixture(t, func(data []byte) []byte { data[userVersionByte] = 99; return data })
	_, _, err := Open(t.Context(), folder)
	if reason, _ := errors.AsType[message.Message](err); reason.ID != "errors.records.newer" {
		t.Errorf("Open: %v", err)
	}
	store, notices := OpenOrCopy(t.Context(), folder)
	if _, inMemory := store.(unreadStore); !inMemory || len(notices) != 2 {
		t.Errorf("OpenOrCopy: %T, %v", store, notices)
	}
	if !bytes.Equal(must(os.ReadFile(filepath.Join(folder, FileName)))(t), data) {
		t.Error("the file was changed")
	}
}

func TestDamageIsSetAside(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"not a database": func([]byte) []byte { return bytes.Repeat([]byte("rubbish "), 600) },
		"cut short":      func(data []byte) []byte { return data[:len(data)/2] },
		"a page lost":    func(data []byte) []byte { clear(data[3*4096 : 4*4096]); return data },
	} {
		t.Run(name, func(t *testing.T) {
			folder, data := fixture(t, damage)
			store, notices, err := Open(t.Context(), folder)
			if err != nil || len(notices) != 1 || notices[0].ID != "notice.damaged" {
				t.Fatal(notices, err)
			}
			defer store.Close()
			if !bytes.Equal(must(os.ReadFile(notices[0].Args["File"].(string)))(t), data) {
				t.Error("the damaged file was not kept as it was")
			}
			if added := must(store.Commit(t.Context(), records.Change{Results: []records.Result{{ID: "a"}}}))(t); added != 1 {
				t.Error("the new database took no result")
			}
		})
	}
}

// Permissions do not stop root, so a folder in the place of the lock file stands in for them.
func TestUnwritableFolderPlaysOnACopy(t *testing.T) {
	folder, data := fixture(t, bytes.Clone)
	if err := os.Mkdir(filepath.Join(folder, FileName+".lock"), 0o700); err != nil {
		t.Fatal(err)
	}
	store, notices := OpenOrCopy(t.Context(), folder)
	if len(notices) != 1 || notices[0].ID != "notice.read_only" {
		t.Fatal(notices)
	}
	expectFixture(t, store)
	must(store.Commit(t.Context(), records.Change{Results: []records.Result{{ID: "a"}}}))(t)
	if !bytes.Equal(must(os.ReadFile(filepath.Join(folder, FileName)))(t), data) {
		t.Error("the file was changed")
	}
}

func TestFullDiskLosesNothing(t *testing.T) {
	folder, _ := fixture(t, bytes.Clone)
	store := mustOpen(t, folder)
	store.db.SetMaxOpenConns(1)
	must(store.db.ExecContext(t.Context(), `PRAGMA max_page_count = 1`))(t) // no more pages than it has
	change := records.Change{Results: []records.Result{{ID: "small"}, {ID: "large", Log: strings.Repeat("R@1 ", 50_000)}}}
	if _, err := store.Commit(t.Context(), change); err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatalf("Commit: %v", err)
	}
	expectFixture(t, store)
}

// What keeps the screens fast however many results there are.
func TestScreensUseIndexes(t *testing.T) {
	store := mustOpen(t, t.TempDir())
	for query, index := range map[records.Query]string{
		{Puzzle: "3x3", Order: records.ByTime, Limit: 9}:  "results_by_time",
		{Puzzle: "3x3", Order: records.ByMoves, Limit: 9}: "results_by_moves",
		{Puzzle: "3x3", Limit: 9}:                         "results_by_date",
		{Puzzle: "3x3", Player: "ann", Limit: 9}:          "results_by_player",
		{IDPrefix: "a-", Limit: 1}:                        "sqlite_autoindex_results_1",
	} {
		statement, args := selectResults(query)
		var plan string
		err := store.db.QueryRowContext(t.Context(), "EXPLAIN QUERY PLAN "+statement, args...).Scan(new(int), new(int), new(int), &plan)
		if err != nil || !strings.HasPrefix(plan, "SEARCH results USING INDEX "+index) {
			t.Errorf("%+v: %s, %v", query, plan, err)
		}
	}
}

// The first release refuses any version above 1.
func TestVersionOneBecomesVersionTwo(t *testing.T) {
	folder, _ := fixture(t, bytes.Clone)
	if got := must(version(t.Context(), mustOpen(t, folder).db))(t); got != 2 {
		t.Errorf("version %d", got)
	}
}
