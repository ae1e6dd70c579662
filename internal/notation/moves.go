package notation

import (
	"regexp"
	"strings"

	"github.com/huarong/huarong/internal/puzzle"
)

var (
	listBrackets = strings.NewReplacer("[", " ", "]", " ") // not round ones: "(RD)2" would be misread
	spacedColon  = regexp.MustCompile(` *: *`)
)

// ReadMoves reads a move list as people type it, and checks that it can be played from the start.
// An error names the move.
func ReadMoves(start puzzle.Puzzle, text string) ([]string, error) {
	text = spacedColon.ReplaceAllString(listBrackets.Replace(unquote(normalise(text))), ":")
	moves, err := start.Split(strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	if _, err := start.Play(moves...); err != nil {
		return nil, err
	}
	return moves, nil
}
