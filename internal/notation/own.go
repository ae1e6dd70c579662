package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/huarong/huarong/internal/puzzle"
)

// The main notation may have rules and escaped names, whose punctuation means something else in
// every other form. So the rules are cut off, and the names hidden, while the rest is read.

const ruleNames = `(?:gates|pass|horizontal|vertical|any)`

var (
	// hasRules also takes a misspelt rule straight after joined rows, so that the error names it.
	hasRules    = regexp.MustCompile(`(?m)(?:^|;)\s*` + ruleNames + ` *=|^[^\s:]+/[^\s:]+;[a-z]+=`)
	rulePattern = regexp.MustCompile(`(?m)(?:;\s*[a-z]+|^ *` + ruleNames + `) *=[^;\n]*`)
	escapedName = regexp.MustCompile(`%[[:xdigit:]]{2}`)
)

// cutRules takes the rules out of a text, and writes each after a semicolon.
func cutRules(text string) (rest, rules string) {
	if _, isJSON := jsonObjectIn(text); isJSON || !hasRules.MatchString(text) {
		return text, ""
	}
	for _, rule := range rulePattern.FindAllString(text, -1) {
		rules += ";" + strings.Trim(unquote(escapedLineEnds.Replace(rule)), padding+"]")
	}
	return rulePattern.ReplaceAllString(text, ""), rules
}

// withRules reads a text without its rules, and gives them to the board.
func withRules(text string, read func(string) (board, error)) (board, error) {
	rest, rules := cutRules(text)
	b, err := read(rest)
	b.position += rules
	return b, err
}

// firstHidden begins the characters for private use, which no form gives a meaning.
const firstHidden = '\uE000'

func hide(name rune) string { return string(firstHidden + name) }

func isHidden(r rune) bool { return firstHidden <= r && r <= firstHidden+unicode.MaxLatin1 }

// hideEscapes makes one character of each name that is written as %2F.
func hideEscapes(text string) string {
	return escapedName.ReplaceAllStringFunc(text, func(escaped string) string {
		name, _ := strconv.ParseUint(escaped[1:], 16, 8) // the pattern has checked the digits
		return hide(rune(name))
	})
}

// showEscapes undoes hideEscapes.
func showEscapes(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if isHidden(r) {
			fmt.Fprintf(&shown, "%%%02X", r-firstHidden)
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}

// grid gives the board's cells, without its rules.
func (b board) grid() (grid, error) {
	rows, _ := cutRules(b.position)
	return parseGrid(hideEscapes(rows))
}

// asPrinted reads a position and a goal that are just as the program prints them. Twenty cells in
// one row are left to be folded into the classic board.
func asPrinted(position, goal string) (puzzle.Puzzle, bool) {
	position = strings.TrimSpace(position)
	p, err := puzzle.New(position, goal)
	if err != nil || p.Position() != position {
		return nil, false
	}
	columns, rows := p.Size()
	return p, rows > 1 || goal != "" && (columns != classicSize.area() || strings.Contains(position, ";"))
}
