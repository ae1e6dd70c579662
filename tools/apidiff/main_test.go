package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

// module writes two public packages that share an internal type, after the replacements in pairs.
func module(t *testing.T, pairs ...string) string {
	files := fstest.MapFS{}
	edit := strings.NewReplacer(pairs...).Replace
	for name, text := range map[string]string{
		"go.mod":                "module m\ngo 1.26",
		"internal/grid/grid.go": "package grid; type Way byte; const Up Way = 1; func (Way) Back() {}; func Helper() {}",
		"a/a.go":                `package a; import "m/internal/grid"; type Direction = grid.Way; const Up = grid.Up; func Solve(Direction) {}`,
		"b/b.go":                `package b; import "m/internal/grid"; var _ grid.Way; type Step = grid.Way; type Options struct{ Limit int }`,
	} {
		files[edit(name)] = &fstest.MapFile{Data: []byte(edit(text))}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestOnlyWhatAUserCanSeeIsABreak(t *testing.T) {
	release := module(t)
	for name, c := range map[string]struct {
		pairs []string
		want  string
	}{
		"an internal package and its names change": {[]string{"grid", "board", "Way", "Heading", "Helper", "Aid"}, ""},
		"a field is added":                         {[]string{"Limit int", "Limit, More int"}, ""},
		"a function is renamed":                    {[]string{"Solve", "Search"}, "Solve: removed"},
		"a field changes its type":                 {[]string{"Limit int", "Limit string"}, "Limit: changed"},
		"a constant changes":                       {[]string{"= 1", "= 2"}, "Up: value changed"},
		"an aliased type loses a method":           {[]string{"Back", "Reverse"}, "Back: removed"},
		"a shared type becomes two":                {[]string{"Step = grid.Way", "Step byte; func (Step) Back() {}"}, "Step: changed"},
	} {
		found, err := breaks(release, module(t, c.pairs...), []string{"./a", "./b"})
		if got := strings.Join(found, "\n"); err != nil || !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}
