package puzzle

import "github.com/huarong/huarong/internal/grid"

// ShownMark is the mark to draw on a piece and on its place. Cao Cao needs none on his way to the exit.
func (v View) ShownMark(piece Piece) string {
	if v.Exit != nil && piece.Role == Cao {
		return ""
	}
	return piece.Mark
}

// OnRight reports whether the exit is in the right side of the frame, and not in the bottom.
func (e Exit) OnRight() bool { return e.Side == grid.Right.String() }
