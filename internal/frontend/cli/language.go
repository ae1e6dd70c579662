package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/huarong/huarong/internal/i18n"
)

// localeLanguage is the language of the user's locale, or English.
func localeLanguage() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale())
	// As in gettext, LANGUAGE is a list of preferences that the C locale turns off.
	if locale != "C" && locale != "POSIX" {
		locale = os.Getenv("LANGUAGE") + ":" + locale
	}
	for name := range strings.SplitSeq(locale, ":") {
		if lang, known := i18n.Match(name); known {
			return lang
		}
	}
	return i18n.Languages[0]
}
