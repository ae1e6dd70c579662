package puzzle

import (
	"image"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// DraftView is the view of a board that is still being entered, and so may be no puzzle yet. It
// leaves out the walls, and also lists the goal's pieces that are missing from the board. Tiles take their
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
		return View{}, err
	}
	target, err := blocks.Parse(goal)
	if err != nil {
		return View{}, message.New("board.in-goal", "Cause", err)
	}
	if err := grid.CheckGoalSize(board, target); err != nil {
		return View{}, err
	}
	v := View{Size: image.Pt(board.Columns(), board.Rows()), Pieces: blockPieces(board.Pieces()), Goal: blockPieces(target.Pieces())}
	for _, wanted := range v.Goal {
		if _, placed := v.Piece(wanted.ID); !placed {
			v.Pieces = append(v.Pieces, wanted)
		}
	}
	return paintBlocks(v), nil
}
