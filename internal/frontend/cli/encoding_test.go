package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEncodingAppliesToFilesAndStandardInput(t *testing.T) {
	const board = "1\xa02/0\xa03\n" // with the no-break spaces of Windows-1252
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte(board), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args        []string
		stdin, want string
	}{
		{[]string{"check", "--file", path}, "", "--encoding windows-1252"},
		{[]string{"check", "--file", path, "--encoding", "klingon"}, "", "not the name of an encoding"},
		{[]string{"solve", "--json", "--file", path, "--encoding", "cp1252"}, "", `"length":1`},
		{[]string{"solve", "--json", "--each", "--file", path, "--encoding", "cp1252"}, "", `"length":1`},
		{[]string{"solve", "--json", "-", "--encoding", "latin1"}, board, `"length":1`},
		{[]string{"review", "--json", "1 2/0 3", "-", "--encoding", "latin1"}, "L\xa0R\xa0L", `"length":3`},
	} {
		var output strings.Builder
		runWithRecords(t, strings.NewReader(c.stdin), &output, &output, c.args...)
		if !strings.Contains(output.String(), c.want) {
			t.Errorf("%q lacks %s:\n%s", c.args, c.want, &output)
		}
	}
}
