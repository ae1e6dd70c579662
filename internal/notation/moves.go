package notation

import (
	"strings"

	"github.com/huarong/huarong/internal/puzzle"
)

// ReadMoves reads a move list as people type it, and checks that it can be played from the start.
// An error names the move.
func ReadMoves(start puzzle.Puzzle, text string) ([]string, error) {
	moves, err := start.Split(strings.TrimSpace(unquote(normalise(text))))
	if err != nil {
		return nil, err
	}
	if _, err := start.Play(moves...); err != nil {
		return nil, err
	}
	return moves, nil
}
