package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/puzzle"
)

var (
	listBrackets = strings.NewReplacer("[", " ", "]", " ") // not round ones: "(RD)2" would be misread
	spacedColon  = regexp.MustCompile(` *: *`)
	// Any other label might say that the letters are the blank's.
	movesLabel = regexp.MustCompile(`(?i)^(solution|moves|in notation|解法|走法|棋谱|棋譜) *[:\n]`)
	moveNumber = regexp.MustCompile(`(?:^|[\s,;])(\d+) ?[.)]\s*`)
	// Chinese numbers a list with the mark that elsewhere is its comma.
	chineseNumber = regexp.MustCompile(`(^|\s)(\p{Nd}+)、`)
	pieceLabel    = regexp.MustCompile(`\b[A-Za-z]:`)
	// punctuationName matches the beginning of a move such as "[:R" or "::U".
	punctuationName = regexp.MustCompile(`(?:^|\s)[[:punct:]¡-¿×÷]:[UDLRudlr]`)
	wayWord         = regexp.MustCompile(`(?i)\b(up|down|left|right)`)
)

// otherWays holds each further way to write U, D, L and R.
var otherWays = []*strings.Replacer{
	strings.NewReplacer("↑", "U", "↓", "D", "←", "L", "→", "R"),
	strings.NewReplacer("向上", "U", "向下", "D", "向左", "L", "向右", "R", "上", "U", "下", "D", "左", "L", "右", "R"),
}

// ReadMoves reads a move list as people type it, and checks that it can be played from the start.
// An error names the move.
func ReadMoves(start puzzle.Puzzle, text string) (puzzle.Line, error) {
	if solution, found := solutionIn(text); found {
		text = solution
	}
	text = normalise(chineseNumber.ReplaceAllString(hidePunctuationNames(text), "$1$2."))
	moves, err := start.ParseLine(strings.Map(showName, inLetters(bareMoves(text))))
	if err != nil {
		return nil, err
	}
	if _, err := start.Play(moves...); err != nil {
		return nil, err
	}
	return moves, nil
}

// hidePunctuationNames keeps the names of pieces from being taken for a list's punctuation.
func hidePunctuationNames(text string) string {
	return punctuationName.ReplaceAllStringFunc(text, func(match string) string {
		runes := []rune(match)
		runes[len(runes)-len("*:U")] += firstHidden
		return string(runes)
	})
}

func showName(r rune) rune {
	if isHidden(r) {
		return r - firstHidden
	}
	return r
}

// bareMoves removes what surrounds a list. Unlike a board's, its title is never dropped, since a
// mistyped line of moves looks like one.
func bareMoves(text string) string {
	text = strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), decoration.MatchString), "\n")
	text = strings.TrimSpace(listBrackets.Replace(unquote(text)))
	text = strings.TrimSpace(movesLabel.ReplaceAllString(text, ""))
	return spacedColon.ReplaceAllString(unnumbered(strings.TrimSuffix(text, ".")), ":")
}

// unnumbered drops the numbers of a list that begins with 1 and counts on. Any other might be a count of steps.
func unnumbered(text string) string {
	numbers := moveNumber.FindAllStringSubmatchIndex(text, -1)
	for i, at := range numbers {
		if numbers[0][0] != 0 || text[at[2]:at[3]] != strconv.Itoa(i+1) || at[1] == len(text) {
			return text
		}
	}
	return moveNumber.ReplaceAllString(text, " ")
}

// inLetters translates words, and arrows or Chinese if the list is written in that way alone: in
// L→U and 左→上 the arrow means "then".
func inLetters(text string) string {
	text = wayWord.ReplaceAllStringFunc(text, func(word string) string { return word[:1] })
	for _, way := range otherWays {
		if letters := way.Replace(text); letters != text && !strings.ContainsAny(pieceLabel.ReplaceAllString(text, ""), "UDLRudlr") {
			return letters // what remains of another way is refused
		}
	}
	return text
}
