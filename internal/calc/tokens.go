package calc

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// token is a number or a single mark. The last has no text.
type token struct {
	text  string // in ASCII
	typed string // as the user wrote it
	place int    // counted in characters from 1
}

func (t token) isNumber() bool { return numberForm.MatchString(t.text) }

var (
	numberForm = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)(?:[eE]([+-]?\d+))?`)

	// lookAlikes are what schoolbooks, word processors and Chinese input methods make of plain marks.
	lookAlikes = map[rune]rune{
		'×': '*', '✕': '*', '∗': '*', 'x': '*', 'X': '*', '÷': '/', '∕': '/',
		'−': '-', '–': '-', '—': '-', '。': '.', '【': '[', '】': ']',
	}
)

// toASCII gives one ASCII character for any character, so that places stay as the user counts them.
func toASCII(r rune) rune {
	if narrow := width.LookupRune(r).Folded(); narrow != 0 {
		r = narrow
	}
	switch mark, alike := lookAlikes[r]; {
	case alike:
		return mark
	case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
		return ' '
	case r > unicode.MaxASCII:
		return '?'
	}
	return r
}

// tokensOf drops the equals sign that people write at the end of a sum.
func tokensOf(expression string) []token {
	typed := []rune(expression)
	text := strings.TrimRight(strings.Map(toASCII, string(typed)), " ")
	text = strings.TrimRight(strings.TrimSuffix(text, "="), " ")
	var tokens []token
	for at := 0; at < len(text); {
		end := at + max(1, len(numberForm.FindString(text[at:])))
		if text[at] != ' ' {
			tokens = append(tokens, token{text[at:end], string(typed[at:end]), at + 1})
		}
		at = end
	}
	return append(tokens, token{place: len(text) + 1})
}
