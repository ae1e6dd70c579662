package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/sqlite"
)

func TestExportWritesTheFileItself(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("HUARONG_HOME", folder)
	expectScores(t, "", "import "+exportFixture, statusDone)
	for name, flags := range map[string]string{"records.json": "", "results.CSV": "--csv"} {
		path := filepath.Join(folder, name)
		expectScores(t, "", "export -o "+path, statusDone)
		if got, err := os.ReadFile(path); err != nil || string(got) != expectScores(t, "", "export "+flags, statusDone, "小明") {
			t.Errorf("%s holds %s, %v", name, got, err)
		}
	}
	expectScores(t, "", "export -o "+filepath.Join(folder, "missing", "x.json"), statusBadInput, "no folder")
}

func TestExportSetsABrokenDocumentAside(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("HUARONG_HOME", folder)
	expectScores(t, "", "import ../records/testdata/v1.csv", statusDone)
	store, _, err := sqlite.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	broken := records.Document{Player: "iom62hruilhpgkop2rrw", Key: "settings", Value: `{"theme`}
	_, err = store.Commit(t.Context(), records.Change{Writes: []records.Write{{Document: broken}}})
	if err = errors.Join(err, store.Close()); err != nil {
		t.Fatal(err)
	}
	expectScores(t, "", "export", statusDone, "Note: ", `"damaged/settings/`, `"length": 81`)
}

func TestImportSaysWhatWasAddedAndLeft(t *testing.T) {
	t.Setenv("HUARONG_HOME", t.TempDir())
	expectScores(t, "", "import "+exportFixture, statusDone, "games in progress: 1; settings: 2;")
	light := strings.Replace(expectScores(t, "", "export", statusDone), `"dark"`, `"light"`, 1)
	expectScores(t, light, "import -", statusDone, "settings: 0;", "Left out for 小明: the setting “theme”")
}
