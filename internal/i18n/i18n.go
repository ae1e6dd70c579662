// Package i18n translates messages for the front ends that are written in Go.
package i18n

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/huarong/huarong/internal/i18n/catalogue"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Languages lists the catalogues alphabetically.
var Languages = slices.Sorted(slices.Values(catalogue.Languages))

// Match returns the catalogue for a language tag or a POSIX locale, such as zh-TW or zh_CN.UTF-8.
// It reports false, with English, where there is none.
func Match(locale string) (string, bool) {
	locale, _, _ = strings.Cut(locale, ".")
	locale, _, _ = strings.Cut(locale, "@")
	tag := language.Make(locale)
	base, confidence := tag.Base()
	if base.String() != "zh" {
		return "en", base.String() == "en" && confidence == language.Exact
	}
	if script, _ := tag.Script(); script.String() == "Hant" {
		return "zh-Hant", true
	}
	return "zh-Hans", true
}

// Translator translates into one language. It is safe for concurrent use.
type Translator struct {
	language string
	// The catalogue loads at the first text, so that a run that prints only JSON never pays for it.
	localizer func() *goi18n.Localizer
}

// New returns the Translator that Match picks for the locale.
func New(locale string) *Translator {
	lang, _ := Match(locale)
	return &Translator{language: lang, localizer: sync.OnceValue(func() *goi18n.Localizer { return load(lang) })}
}

func load(lang string) *goi18n.Localizer {
	bundle := goi18n.NewBundle(language.Make(lang))
	// The files are embedded, and a test reads them all: neither step can fail.
	names, _ := fs.Glob(catalogue.Files, path.Join(lang, "*.json"))
	for _, name := range names {
		data, _ := catalogue.Files.ReadFile(name)
		bundle.MustParseMessageFileBytes(data, lang+".json")
	}
	return goi18n.NewLocalizer(bundle, lang)
}

// Language returns one of Languages.
func (t *Translator) Language() string { return t.language }

// T translates an id with alternating argument names and values.
func (t *Translator) T(id string, namesAndValues ...any) string {
	return t.Text(message.New(id, namesAndValues...))
}

// Text translates a message, and the messages among its arguments. An unknown id stands for itself.
func (t *Translator) Text(m message.Message) string {
	args := make(map[string]any, len(m.Args))
	for name, value := range m.Args {
		if inner, ok := value.(message.Message); ok {
			value = t.Text(inner)
		}
		args[name] = value
	}
	config := &goi18n.LocalizeConfig{MessageID: m.ID, TemplateData: args}
	if count, ok := args["Count"]; ok {
		config.PluralCount = fmt.Sprint(count)
	}
	// A text without plural forms comes back whole, beside an error that says so.
	if text, _ := t.localizer().Localize(config); text != "" {
		return text
	}
	return m.ID
}

// Error translates an error that holds a message, and gives any other error's own text.
func (t *Translator) Error(err error) string {
	if m, ok := errors.AsType[message.Message](err); ok {
		return t.Text(m)
	}
	return message.Cause(err)
}
