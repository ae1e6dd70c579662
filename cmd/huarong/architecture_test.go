package main

import (
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/huarong/huarong/"

// A package belongs to the deepest folder that the table names above it.
func TestImportsRunDownTheArchitecturesTable(t *testing.T) {
	table, _, _ := strings.Cut(read(t, root+"/docs/architecture.md"), "\n## ")
	var folders []string
	for _, cell := range regexp.MustCompile("(?m)^\\| `.*? \\|").FindAllString(table, -1) {
		folders = append(folders, regexp.MustCompile(`[\w/-]+`).FindAllString(cell, -1)...)
	}
	place := func(folder string) int {
		for ; folder != "."; folder = path.Dir(folder) {
			if at := slices.Index(folders, folder); at >= 0 {
				return at
			}
		}
		return -1
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")
	packages, err := list.Output()
	if err != nil || len(packages) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(packages)) {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(paths[0], module)
		if place(from) < 0 {
			t.Errorf("the table lacks %s", from)
		}
		for _, imported := range paths[1:] {
			if to, ours := strings.CutPrefix(imported, module); ours && place(to) < place(from) {
				t.Errorf("%s imports %s, which is above it", from, to)
			}
		}
	}
}
