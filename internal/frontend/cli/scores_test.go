package cli

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const exportFixture = "../../records/testdata/v1.json"

// runWithRecords runs a command in English on the records in HUARONG_HOME.
func runWithRecords(t *testing.T, stdin io.Reader, stdout, stderr io.Writer, args ...string) int {
	return newConsole(stdin, stdout, stderr).run(t.Context(), append(args, "--lang", "en"))
}

func expectScores(t *testing.T, stdin, args string, status exitStatus, wanted ...string) string {
	t.Helper()
	var output strings.Builder
	got := runWithRecords(t, strings.NewReader(stdin), &output, &output, strings.Fields("scores "+args)...)
	if got != int(status) {
		t.Errorf("scores %s: status %d, want %d\n%s", args, got, status, &output)
	}
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(output.String()), " "), want) {
			t.Errorf("scores %s lacks %q:\n%s", args, want, &output)
		}
	}
	return output.String()
}

func TestScoresListsAndMovesRecords(t *testing.T) {
	t.Setenv("HUARONG_HOME", t.TempDir())
	expectScores(t, "", "", statusDone, "No results yet")
	expectScores(t, "", "import "+exportFixture, statusDone, "Added results: 4;")
	expectScores(t, "", "import --json "+exportFixture, statusDone, `"results":0`, `"known":4`)
	if best := expectScores(t, "", "", statusDone, "3x3 1 小明 0:05.60 20", "1 小明 1:40.00 81"); strings.Contains(best, "Ann") {
		t.Errorf("unranked results are among the high scores:\n%s", best)
	}
	expectScores(t, "", "--all", statusDone, "3x3 unfinished =Ann", "3x3:snake:blind assisted =Ann 0:16.10 28")
	all := expectScores(t, "", "--all --json", statusDone, `"name":"小明","puzzle":"heng-dao-li-ma","time_ms":100000,"length":81`)
	if line := expectScores(t, "", "export --json", statusDone); strings.Count(line, "\n") != 1 || !json.Valid([]byte(line)) {
		t.Errorf("export --json is not one value on a line:\n%s", line)
	}

	exports := []string{expectScores(t, "", "export", statusDone), expectScores(t, "", "export --csv", statusDone, "'=Ann,3x3")}
	for _, export := range exports {
		t.Setenv("HUARONG_HOME", t.TempDir())
		expectScores(t, export, "import -", statusDone)
		if got := expectScores(t, "", "--all --json", statusDone); got != all {
			t.Errorf("after export and import:\n%s\nwant:\n%s", got, all)
		}
	}
}

func TestScoresReportsFaults(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HUARONG_HOME", home)
	database := filepath.Join(home, "records.db")
	if err := os.WriteFile(database, []byte("this is not a database"), 0o600); err != nil {
		t.Fatal(err)
	}
	expectScores(t, "", "", statusDone, "damaged", "records.db.damaged-")
	expectScores(t, "", "import missing.json", statusBadInput, "there is no file missing.json")
	expectScores(t, "a shopping list", "import -", statusBadInput, "not an export")
	expectScores(t, "", "import "+home, statusBadInput, "is a folder")
	huge := filepath.Join(home, "huge.json")
	if err := errors.Join(os.WriteFile(huge, nil, 0o600), os.Truncate(huge, 256<<20+1)); err != nil {
		t.Fatal(err)
	}
	expectScores(t, "", "import "+huge, statusBadInput, "at most 256 MiB")

	t.Setenv("HUARONG_HOME", filepath.Join(database, "under-a-file"))
	expectScores(t, "", "import "+exportFixture, statusFault, "records.db")
}
