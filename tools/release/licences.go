package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^copying|^notice`)

// otherLicences joins the licences of Go, of each module in the program, and of what it embeds.
func otherLicences(environment []string) ([]byte, error) {
	// Go's licence is read from a module of the Go project, since some installations of Go leave it out.
	goProject, err := runGo(environment, "list", "-f", "{{.Module.Dir}}", "golang.org/x/text/language")
	if err != nil {
		return nil, err
	}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`
	modules, err := runGo(environment, "list", "-deps", "-f", format, "./cmd/huarong")
	if err != nil {
		return nil, err
	}
	parts := append(
		[]string{"Go|" + goProject, "The page|web/dist/assets", "The lettering of pictures|internal/frontend/picture"},
		slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n")))...,
	)
	var all []byte
	for _, part := range parts {
		title, folder, _ := strings.Cut(part, "|")
		text, err := licencesIn(folder)
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), text)
	}
	return all, nil
}

func licencesIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || filepath.Ext(entry.Name()) == ".go" || !licenceName.MatchString(entry.Name()) {
			continue
		}
		licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = append(append(text, licence...), '\n')
	}
	if text == nil {
		return nil, fmt.Errorf("the licence in %s: %w", folder, fs.ErrNotExist)
	}
	return text, nil
}
