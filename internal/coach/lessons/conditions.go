package lessons

import (
	"slices"

	"github.com/huarong/huarong/blocks"
)

const (
	soldierCells = 1
	caoCells     = 4
)

// condition reports whether a board is as a tactic wants it, and points at what the tactic is about.
type condition func(blocks.Position) (bool, Pointers)

func pairedSoldiers(p blocks.Position) (bool, Pointers) {
	var cells []blocks.Cell
	var marks Pointers
	for _, piece := range p.Pieces() {
		if len(piece.Cells) == soldierCells {
			cells, marks.Pieces = append(cells, piece.Cells[0]), append(marks.Pieces, string(piece.Letter))
		}
	}
	return inPairs(cells), marks
}

func joinedGaps(p blocks.Position) (bool, Pointers) {
	var cells []blocks.Cell
	var marks Pointers
	for i := range p.Columns() * p.Rows() {
		if cell := (blocks.Cell{Column: i % p.Columns(), Row: i / p.Columns()}); p.At(cell.Column, cell.Row) == blocks.Empty {
			cells, marks.Targets = append(cells, cell), append(marks.Targets, Target{Cell: i})
		}
	}
	return inPairs(cells), marks
}

// exitIsClear holds once no general who lies across the board is below Cao Cao, or in the two rows at the exit.
func exitIsClear(p blocks.Position) (bool, Pointers) {
	pieces := p.Pieces()
	cao := pieces[slices.IndexFunc(pieces, func(piece blocks.Piece) bool { return len(piece.Cells) == caoCells })]
	open, marks := true, Pointers{}
	for _, piece := range pieces {
		if corner, columns, rows := piece.Bounds(); columns == 2 && rows == 1 {
			open = open && corner.Row <= cao.Cells[caoCells-1].Row && corner.Row < p.Rows()-2
			marks.Pieces = append(marks.Pieces, string(piece.Letter))
		}
	}
	return open, marks
}

// inPairs reports whether the cells can be matched, each with one that touches it.
func inPairs(cells []blocks.Cell) bool {
	for i := 1; i < len(cells); i++ {
		dx, dy := cells[i].Column-cells[0].Column, cells[i].Row-cells[0].Row
		if dx*dx+dy*dy == 1 && inPairs(slices.Concat(cells[1:i], cells[i+1:])) {
			return true
		}
	}
	return len(cells) == 0
}
