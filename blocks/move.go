package blocks

import (
	"iter"
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Apply returns the position after the moves. An error names the first one that is illegal.
func (p Position) Apply(moves ...Move) (Position, error) {
	for i, move := range moves {
		illegal := func(id string) error {
			return message.New(id, "Number", i+1, "Move", message.Quote(move.String()), "Piece", string(move.Piece))
		}
		piece, shift := p.piece(move.Piece), Cell{}
		if len(piece.Cells) == 0 {
			return Position{}, illegal("blocks.move-piece")
		}
		for _, d := range move.Path {
			if !p.rules.allows(move.Piece, d) {
				return Position{}, illegal("blocks.move-axis")
			}
			if shift = shift.step(d); !slices.Contains(grid.Directions[:], d) || !p.hasRoom(piece, shift) {
				return Position{}, illegal("blocks.move-blocked")
			}
		}
		p = p.moved(piece, shift)
	}
	return p, nil
}

// LegalMoves lists every move of a piece to another place, each by a shortest path.
func (p Position) LegalMoves() []Move {
	var moves []Move
	for _, piece := range p.Pieces() {
		for _, route := range slices.Collect(p.routesOf(piece))[1:] {
			moves = append(moves, Move{piece.Letter, route.path})
		}
	}
	return moves
}

// hasRoom reports whether a piece could stand so many columns and rows from where it is.
func (p Position) hasRoom(piece Piece, shift Cell) bool {
	for _, cell := range piece.Cells {
		cell = cell.plus(shift)
		content := p.At(cell.Column, cell.Row)
		if content != Empty && content != piece.Letter || p.isGate(p.index(cell)) && !p.rules.passes(piece.Letter) {
			return false
		}
	}
	return true
}

// route is a shortest path that shifts a piece by so many columns and rows.
type route struct {
	shift Cell
	path  []Direction
}

// routesOf yields where a piece can go while the others stand still, nearest first, beginning with where it is.
func (p Position) routesOf(piece Piece) iter.Seq[route] {
	return func(yield func(route) bool) {
		routes, seen := make([]route, 1, 8), make([]bool, len(p.cells))
		seen[p.index(piece.Cells[0])] = true
		if !yield(routes[0]) {
			return
		}
		for i := 0; i < len(routes); i++ {
			for _, d := range grid.Directions {
				shift := routes[i].shift.step(d)
				first := p.index(piece.Cells[0].plus(shift))
				if !p.hasRoom(piece, shift) || seen[first] || !p.rules.allows(piece.Letter, d) {
					continue
				}
				seen[first] = true
				routes = append(routes, route{shift, append(slices.Clip(routes[i].path), d)})
				if !yield(routes[len(routes)-1]) {
					return
				}
			}
		}
	}
}
