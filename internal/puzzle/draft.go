package puzzle

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// DraftView is the view of a board that is still being entered, and so may be no puzzle yet. It
// also lists the goal's pieces that are missing from the board. Tiles take their
// tones from the goal alone, so their position is not read and may hold unknown or repeated numbers.
func DraftView(position, goal string) (View, error) {
	if isTiles(goal) {
		solved, err := New(goal, goal)
		if err != nil {
			return View{}, message.New("board.in-goal", "Cause", err)
		}
		return solved.View(), nil
	}
	board, err := blocks.Parse(position)
	if err != nil {
		// A gate may be drawn before the piece that crosses it.
		board, err = blocks.Parse(withoutGates(position))
	}
	if err != nil {
		return View{}, err
	}
	shown, err := blocks.Parse(strings.Split(goal, ";")[0])
	var target blocks.Goal
	if err == nil {
		err = target.UnmarshalText([]byte(goal))
	}
	if err != nil {
		return View{}, message.New("board.in-goal", "Cause", err)
	}
	if err := grid.CheckGoalSize(board, shown); err != nil {
		return View{}, err
	}
	placed := blockPieces(board.Pieces())
	missing := slices.DeleteFunc(blockPieces(target.Pieces()), func(wanted Piece) bool {
		return slices.ContainsFunc(placed, func(piece Piece) bool { return piece.ID == wanted.ID })
	})
	return blockView(board, target, append(placed, missing...)), nil
}

func withoutGates(position string) string {
	isGates := func(rule string) bool { return strings.HasPrefix(rule, "gates=") }
	return strings.Join(slices.DeleteFunc(strings.Split(position, ";"), isGates), ";")
}
