package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/platform/race"
)

const root = "../.."

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	goBlock    = regexp.MustCompile("(?s)```go\n(.*?)```")
	// An example is a command and, in comments under it, what it prints. "…" stands for any text.
	example = regexp.MustCompile(`(?m)^(?:go run \./cmd/)?(huarong\b.*)\n((?:#.*\n)*)`)
	// These wait for a person or take long, so only their flags are tried.
	endless = regexp.MustCompile(`(^|\| )huarong( (serve|play|census|tables build|--)[^#&]*)?\s*(#|&|$)`)
	link    = regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)]*))?[)"]`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// A path in the repository, as the manual writes it in code or in a command.
	sourcePath = regexp.MustCompile("(?:`| \\./)((?:blocks|tiles|puzzles|internal|cmd|tools|web|\\.github)/[\\w./-]+)")
)

// exampleFiles holds the files that examples read without making them.
var exampleFiles = map[string]string{
	"board.txt":    "1 0 2\n3 4 5\n6 7 8\n",
	"moves.txt":    "b:D d:L\n",
	"records.json": `{"format":"huarong-records","version":1}`,
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func pages(t *testing.T) []string {
	t.Helper()
	return append(manualPages(t), root+"/README.md", root+"/README.zh-CN.md")
}

// manualPages lists the pages in docs and in its folders.
func manualPages(t *testing.T) []string {
	t.Helper()
	top, _ := filepath.Glob(root + "/docs/*.md")
	nested, _ := filepath.Glob(root + "/docs/*/*.md")
	if len(nested) == 0 {
		t.Fatal("the manual has no pages")
	}
	return append(top, nested...)
}

func needShell(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("sh"); err != nil || race.Enabled {
		t.Skip("needs sh, and no race detector")
	}
}

// runExamples runs a text's examples in order, in a folder and a home of their own.
func runExamples(t *testing.T, text, language string) (count int) {
	t.Helper()
	folder := t.TempDir()
	for name, content := range exampleFiles {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, found := range example.FindAllStringSubmatch(text, -1) {
		line, printed := found[1], found[2]
		if endless.MatchString(line) {
			line, printed = strings.FieldsFunc(line, func(r rune) bool { return r == '#' || r == '&' })[0]+" --help", ""
		}
		shell := exec.CommandContext(t.Context(), "sh", "-c", line)
		shell.Dir, shell.Env = folder, append(os.Environ(), "HUARONG_HOME="+filepath.Join(folder, "home"), "LANGUAGE="+language)
		output, err := shell.CombinedOutput()
		// Status 1 is an answer, "unsolvable". An example that shows its output may show a refusal.
		if exit, failed := errors.AsType[*exec.ExitError](err); err != nil && (!failed || exit.ExitCode() > 1 && printed == "") {
			t.Errorf("%s: %v\n%s", line, err, output)
		}
		for want := range strings.Lines(printed) {
			pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want[1:])), "…", ".*")
			if !regexp.MustCompile(pattern).Match(output) {
				t.Errorf("%s does not print %s%s", line, want, output)
			}
		}
		count++
	}
	return count
}

func TestTheManualsCommands(t *testing.T) {
	needShell(t)
	count := 0
	for _, page := range pages(t) {
		language := "en"
		if strings.Contains(page, "zh-CN") {
			language = "zh_CN"
		}
		count += runExamples(t, strings.Join(shellBlock.FindAllString(read(t, page), -1), "\n"), language)
	}
	if count == 0 {
		t.Error("no example was found")
	}
}

// Translations may name a level otherwise, so each different example runs once.
func TestTheHelpsExamples(t *testing.T) {
	needShell(t)
	var lines []string
	files, _ := filepath.Glob(root + "/internal/i18n/catalogue/*/cli*.json")
	for _, file := range files {
		var texts map[string]any
		if err := json.Unmarshal([]byte(read(t, file)), &texts); err != nil {
			t.Fatal(err)
		}
		for id, text := range texts {
			if strings.HasSuffix(id, ".example") && id != "cli.completion.example" { // those need other shells
				lines = append(lines, strings.Split(fmt.Sprint(text), "\n")...)
			}
		}
	}
	slices.Sort(lines)
	lines = slices.Compact(lines)
	if ran := runExamples(t, strings.Join(lines, "\n")+"\n", "en"); ran == 0 || ran != len(lines) {
		t.Errorf("%d of %d examples ran", ran, len(lines))
	}
}

func TestTheManualsGoIsThatOfTheRunnableExamples(t *testing.T) {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	examples := squeeze(read(t, root+"/blocks/example_test.go") + read(t, root+"/tiles/example_test.go") + read(t, root+"/puzzles/example_test.go"))
	for _, page := range pages(t) {
		for _, block := range goBlock.FindAllStringSubmatch(read(t, page), -1) {
			if !strings.Contains(examples, squeeze(block[1])) {
				t.Errorf("%s: no runnable example has\n%s", page, block[1])
			}
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	punctuation := regexp.MustCompile(`[^\p{L}\p{N} _-]`)
	for _, page := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
				continue
			}
			if found[2] == "" {
				continue
			}
			anchors := map[string]bool{}
			for _, title := range heading.FindAllStringSubmatch(read(t, target), -1) {
				anchors[strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-")] = true
			}
			if !anchors[found[2]] {
				t.Errorf("%s: %s has no heading %q", page, target, found[2])
			}
		}
	}
}

func TestTheReadmesListEveryPage(t *testing.T) {
	for _, readme := range []string{"README.md", "README.zh-CN.md"} {
		text := read(t, root+"/"+readme)
		for _, page := range manualPages(t) {
			if path := strings.TrimPrefix(filepath.ToSlash(page), root+"/"); !strings.Contains(text, "]("+path+")") {
				t.Errorf("%s has no link to %s", readme, path)
			}
		}
	}
}

func TestTheSourceThatTheManualNamesExists(t *testing.T) {
	for _, page := range pages(t) {
		for _, found := range sourcePath.FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(root, found[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
