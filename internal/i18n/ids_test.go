package i18n_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/catalogue"
)

var (
	// The functions whose first argument is an id.
	takesID = regexp.MustCompile(`^(message\.(New|NotFound|Forbidden|Busy|Fault)|\w*\.T)$`)
	// An id, or the start of one, with * for a part that is only known as the program runs.
	looksLikeID = regexp.MustCompile(`^[a-z]+\.[\w.*-]*$`)
	isFileName  = regexp.MustCompile(`\.(json|csv|db|txt)$`)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryCatalogueIsAListedLanguage(t *testing.T) {
	if folders := must(fs.Glob(catalogue.Files, "*")); !slices.Equal(folders, i18n.Languages) {
		t.Errorf("the folders are %v, but the languages are %v", folders, i18n.Languages)
	}
}

// An error whose text is in another file would print as its bare id in a program that uses the library.
func TestEveryErrorIsInAFileOfErrors(t *testing.T) {
	for _, name := range must(fs.Glob(catalogue.Files, "en/*.json")) {
		if _, err := fs.Stat(catalogue.Engine, name); err != nil && strings.Contains(string(must(catalogue.Files.ReadFile(name))), `"errors.`) {
			t.Errorf("%s holds an error", name)
		}
	}
}

func TestEveryMessageIDInGoExists(t *testing.T) {
	ids := englishIDs()
	repository := os.DirFS("../..")
	operations := string(must(fs.ReadFile(repository, "web/src/api/types.ts")))
	checked := 0
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (name == "web" || name != "." && name[0] == '.') {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		for _, id := range namedIDs(string(must(fs.ReadFile(repository, name))), ids) {
			checked++
			if !exists(id, ids) && !strings.Contains(operations, `"`+id+`": { request:`) {
				t.Errorf("%s: there is no message %q", name, id)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Errorf("%d ids were checked: %v", checked, err)
	}
}

func TestTheCheckFindsMisspeltIDs(t *testing.T) {
	const source = `package p
		const id = "errors.unknown.levle"
		var _ = []any{
			message.New("erors.unknown.level"), c.T("piece.clasic." + role), c.T("cli." + name + ".shrot"), at(0, "board.nope"),
			message.New("errors.unknown.level"), c.T("cli." + name + ".short"), "example.org",
		}`
	ids := englishIDs()
	got := slices.DeleteFunc(namedIDs(source, ids), func(id string) bool { return exists(id, ids) })
	want := []string{"errors.unknown.levle", "erors.unknown.level", "piece.clasic.*", "cli.*.shrot", "board.nope"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func englishIDs() (ids []string) {
	for _, name := range must(fs.Glob(catalogue.Files, "en/*.json")) {
		var texts map[string]any
		if err := json.Unmarshal(must(catalogue.Files.ReadFile(name)), &texts); err != nil {
			panic(err)
		}
		for id := range texts {
			ids = append(ids, id)
		}
	}
	return ids
}

// namedIDs lists the first argument of each function that takes an id. Ids also travel in constants
// and parameters, so it adds every other string whose first word is that of a known id.
func namedIDs(source string, known []string) (named []string) {
	firstArguments := map[ast.Node]bool{}
	ast.Inspect(must(parser.ParseFile(token.NewFileSet(), "", source, 0)), func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
			firstArguments[call.Args[0]] = takesID.MatchString(calledName(call))
		}
		text := spell(node)
		if strings.Trim(text, "*") == "" {
			return true
		}
		area, _, _ := strings.Cut(text, ".")
		inArea := func(id string) bool { return strings.HasPrefix(id, area+".") }
		if firstArguments[node] || looksLikeID.MatchString(text) && !isFileName.MatchString(text) && slices.ContainsFunc(known, inArea) {
			named = append(named, text)
			return false
		}
		return true
	})
	return named
}

func calledName(call *ast.CallExpr) string {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return ""
	}
	if receiver, ok := selector.X.(*ast.Ident); ok {
		return receiver.Name + "." + selector.Sel.Name
	}
	return "." + selector.Sel.Name
}

// spell gives the value of a string or a sum of strings, with * for each part that is not a literal.
func spell(node ast.Node) string {
	if sum, ok := node.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return spell(sum.X) + spell(sum.Y)
	}
	if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		return must(strconv.Unquote(literal.Value))
	}
	return "*"
}

// exists reads a pattern that ends in a dot or a hyphen as the start of an id.
func exists(pattern string, ids []string) bool {
	if strings.TrimRight(pattern, ".-") != pattern {
		pattern += "*"
	}
	return slices.ContainsFunc(ids, func(id string) bool { return must(path.Match(pattern, id)) })
}
