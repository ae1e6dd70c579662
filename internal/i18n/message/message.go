// Package message carries text for people from the engine to a front end, which translates it.
package message

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/huarong/huarong/internal/i18n/catalogue"
)

// Message names a text in the catalogue and holds its arguments, which may be Messages themselves.
type Message struct {
	ID   string         `json:"id"`
	Args map[string]any `json:"args,omitempty"`
	// Category matters only when the message is returned as an error.
	Category Category `json:"-"`
}

// New makes a Message from an id and alternating argument names and values.
func New(id string, namesAndValues ...any) Message {
	m := Message{ID: id}
	if len(namesAndValues) > 0 {
		m.Args = make(map[string]any, len(namesAndValues)/2)
	}
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		m.Args[fmt.Sprint(namesAndValues[i])] = namesAndValues[i+1]
	}
	return m
}

// IsFault reports whether something other than the input is to blame.
func (m Message) IsFault() bool { return m.Category == CategoryFault }

// Cause is an error's text on one line. errors.Join puts each of several causes on its own.
func Cause(err error) string { return strings.ReplaceAll(err.Error(), "\n", "; ") }

// Quote makes a piece of a user's input safe to repeat: short, and free of control codes.
func Quote(input string) string {
	const longest = 40
	if runes := []rune(input); len(runes) > longest {
		input = string(runes[:longest]) + "…"
	}
	return strconv.QuoteToGraphic(input)
}

// Error returns the English text.
func (m Message) Error() string {
	text := m.ID
	switch entry := english()[m.ID].(type) {
	case string:
		text = entry
	case map[string]any:
		form := "other"
		if fmt.Sprint(m.Args["Count"]) == "1" {
			form = "one"
		}
		text = fmt.Sprint(entry[form])
	}
	pairs := make([]string, 0, 2*len(m.Args))
	for name, value := range m.Args {
		pairs = append(pairs, "{{."+name+"}}", fmt.Sprint(value))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

var english = sync.OnceValue(func() map[string]any {
	texts := map[string]any{}
	// The files are embedded, and a test reads them all: neither step can fail.
	names, _ := fs.Glob(catalogue.Engine, "en/*.json")
	for _, name := range names {
		data, _ := catalogue.Engine.ReadFile(name)
		_ = json.Unmarshal(data, &texts)
	}
	return texts
})
