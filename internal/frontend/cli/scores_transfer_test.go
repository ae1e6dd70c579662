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
	expectScores(t, "", "import ../../records/testdata/v1.csv", statusDone)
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

func TestImportSaysWhichEncodingItAssumed(t *testing.T) {
	export, err := os.ReadFile("../../records/testdata/v1.csv")
	if err != nil {
		t.Fatal(err)
	}
	savedWith := func(name string) string {
		return strings.NewReplacer("\ufeff", "", "小明", name).Replace(string(export))
	}
	for _, c := range [][4]string{{"\xa7\xd3\xbb\xa8", "big5", "志豪", "в花"}, {"M\xfcller", "cp1252", "Müller", "M黮ler"}} {
		file, encoding, right, wrong := savedWith(c[0]), c[1], c[2], c[3]
		t.Setenv("HUARONG_HOME", t.TempDir())
		expectScores(t, file, "import - --preview", statusDone, "gb18030 was assumed", wrong)
		expectScores(t, "", "", statusDone, "No results yet")
		expectScores(t, file, "import - --encoding "+encoding, statusDone, "Names in the file: "+right)
		expectScores(t, "", "", statusDone, right)
		expectScores(t, file, "import - --json", statusDone, "gb18030 was assumed", `"encoding":"gb18030","names":["`+wrong)
	}
	expectScores(t, savedWith("Jos\xe9"), "import -", statusBadInput, "--encoding windows-1252")
	expectScores(t, savedWith("Jos\xe9"), "import - --encoding big5", statusBadInput, "not text in big5")
	expectScores(t, savedWith("Ann"), "import - --encoding klingon", statusBadInput, "not the name of an encoding")
}
