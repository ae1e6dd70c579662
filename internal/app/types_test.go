package app

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	comments     = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	interfaces   = regexp.MustCompile(`(?s)export interface (\w+)(?: extends ([\w, ]+))? \{(.*?)\n\}`)
	aliases      = regexp.MustCompile(`(?s)export type (\w+) =(.*?);`)
	fieldLines   = regexp.MustCompile(`(?m)^  "?([\w.]+)"?(\??): (.*);$`)
	stringUnions = regexp.MustCompile(`^[\s|]*"`)
	words        = regexp.MustCompile(`\w+`)
)

// TestThePageHasTheSameTypes compares web/src/api/types with the JSON of every Go type that an
// operation uses. The page may narrow a string to a union.
func TestThePageHasTheSameTypes(t *testing.T) {
	var source []byte
	for _, file := range must(filepath.Glob("../../web/src/api/types/*.ts"))(t) {
		source = append(source, must(os.ReadFile(file))(t)...)
	}
	page := readTypeScript(string(source))
	declared := map[string][]string{}
	for name, op := range operations {
		line := fmt.Sprintf("%s: { request: %s; response: %s }", name, typeScript(op.request, declared), typeScript(op.response, declared))
		declared["Operations"] = append(declared["Operations"], line)
	}
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		want, got := slices.Sorted(slices.Values(declared[name])), slices.Sorted(slices.Values(page[name]))
		if !slices.Equal(got, want) {
			t.Errorf("%s in the page:\n\t%s\nin Go:\n\t%s", name, strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
		}
	}
}

// readTypeScript lists the fields of each interface, with its aliases spelt out.
func readTypeScript(source string) map[string][]string {
	source = comments.ReplaceAllString(strings.ReplaceAll(source, "\r\n", "\n"), "")
	meanings := map[string]string{}
	for _, alias := range aliases.FindAllStringSubmatch(source, -1) {
		meanings[alias[1]] = strings.TrimSpace(alias[2])
		if stringUnions.MatchString(alias[2]) {
			meanings[alias[1]] = "string"
		}
	}
	var spell func(string) string
	spell = func(text string) string {
		return words.ReplaceAllStringFunc(text, func(word string) string {
			if meaning, ok := meanings[word]; ok {
				return spell(meaning)
			}
			return word
		})
	}
	fields := map[string][]string{}
	declarations := interfaces.FindAllStringSubmatch(source, -1)
	var collect func(into, from string)
	collect = func(into, from string) {
		for _, declaration := range declarations {
			if declaration[1] != from {
				continue
			}
			for _, parent := range words.FindAllString(declaration[2], -1) {
				collect(into, parent)
			}
			for _, field := range fieldLines.FindAllStringSubmatch(declaration[3], -1) {
				fields[into] = append(fields[into], field[1]+field[2]+": "+spell(field[3]))
			}
		}
	}
	for _, declaration := range declarations {
		name := declaration[1]
		if strings.HasSuffix(name, "Operations") {
			collect("Operations", name)
		} else {
			collect(name, name)
		}
	}
	return fields
}

// The Go types whose JSON is not what their kind suggests, or which the page names otherwise.
var specialTypes = map[string]string{
	"app.Empty":               "Record<string, never>",
	"time.Time":               "string",
	"[]uint8":                 "string",
	"json.RawMessage":         "Partial<Settings>",
	"map[string]interface {}": "Record<string, string | number | Message>",
}

func typeScript(t reflect.Type, declared map[string][]string) string {
	if special, ok := specialTypes[t.String()]; ok {
		return special
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Pointer:
		return typeScript(t.Elem(), declared) + " | null"
	case reflect.Slice:
		return typeScript(t.Elem(), declared) + "[]"
	case reflect.Map:
		return "Record<string, " + typeScript(t.Elem(), declared) + ">"
	case reflect.Struct:
		name := strings.Replace(t.Name(), "Frame", "TimedMove", 1)
		declared[name] = typeScriptFields(t, "", declared)
		return name
	default:
		return "number"
	}
}

func typeScriptFields(t reflect.Type, optional string, declared map[string][]string) (lines []string) {
	for field := range t.Fields() {
		name, omitted := strings.CutSuffix(field.Tag.Get("json"), ",omitempty")
		switch {
		case name == "-":
		case field.Anonymous && field.Type.Kind() == reflect.Pointer:
			lines = append(lines, typeScriptFields(field.Type.Elem(), "?", declared)...)
		case field.Anonymous:
			lines = append(lines, typeScriptFields(field.Type, optional, declared)...)
		case omitted:
			lines = append(lines, name+"?: "+strings.TrimSuffix(typeScript(field.Type, declared), " | null"))
		default:
			lines = append(lines, name+optional+": "+typeScript(field.Type, declared))
		}
	}
	return lines
}
