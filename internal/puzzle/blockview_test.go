package puzzle_test

import (
	"testing"

	"github.com/huarong/huarong/internal/puzzle"
)

func TestEveryPieceOfAGoalHasItsOwnMark(t *testing.T) {
	board, err := puzzle.New("abcdefghijkl/............", "............/abcdefghijkl")
	if err != nil {
		t.Fatal(err)
	}
	bearers := map[string]string{}
	for _, piece := range board.View().Pieces {
		if other, taken := bearers[piece.Mark]; taken || piece.Mark == "" {
			t.Errorf("%s has the mark %q, as has %s", piece.ID, piece.Mark, other)
		}
		bearers[piece.Mark] = piece.ID
	}
}
