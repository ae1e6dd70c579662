package notation

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// padding is what spreadsheets and source code leave around a word.
const padding = " \t\n,;"

// typography undoes what word processors and Chinese input methods make of plain marks. Quotes mean
// nothing in any form but JSON, which is why the plain double quote is left for later.
var typography = strings.NewReplacer(
	"、", ",", "。", ".", "·", ".", "・", ".", "…", "...", "×", "x", "−", "-", "–", "-", "—", "-",
	"【", "[", "】", "]", "“", `"`, "”", `"`, "‘", "'", "’", "'", "「", `"`, "」", `"`, "│", "|",
)

// escapedLineEnds reads a board that was copied from a string in a program, or quoted in a shell.
var escapedLineEnds = strings.NewReplacer(`\r\n`, "\n", `\n`, "\n")

var otherLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

func normalise(text string) string { return typography.Replace(plainCharacters(text)) }

// plainCharacters leaves one kind of space and of line end, and no full-width or invisible characters.
func plainCharacters(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r), r == '\x1a': // byte-order marks, zero-width spaces, DOS's end of file
			return -1
		}
		return r
	}, otherLineEnds.Replace(width.Fold.String(text)))
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func countFunc[T any](items []T, matches func(T) bool) int {
	count := 0
	for _, item := range items {
		if matches(item) {
			count++
		}
	}
	return count
}
