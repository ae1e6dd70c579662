package picture

import (
	"image"
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/shapes"
)

// piece is a block or a tile where it stands.
type piece struct {
	id    string
	box   image.Rectangle
	shape []image.Point // its cells, from the box's corner
}

func (p piece) isRectangle() bool { return len(p.shape) == p.box.Dx()*p.box.Dy() }

func piecesOf(p puzzle.Puzzle) []piece {
	standing, _ := shapes.Pieces(p)
	return boxed(standing)
}

func boxed(all []shapes.Piece) []piece {
	pieces := make([]piece, len(all))
	for i, p := range all {
		pieces[i] = piece{id: p.ID, box: p.Bounds()}
		for _, cell := range p.Cells {
			pieces[i].shape = append(pieces[i].shape, cell.Sub(pieces[i].box.Min))
		}
	}
	return pieces
}

// middle is the middle of a rectangle, or of the most central cell of another shape, in cells.
func (p piece) middle() point {
	if p.isRectangle() {
		return pointOf(p.box.Size()).times(0.5)
	}
	spread := func(cell image.Point) (sum int) {
		for _, other := range p.shape {
			d := other.Sub(cell)
			sum += d.X*d.X + d.Y*d.Y
		}
		return sum
	}
	best := slices.MinFunc(p.shape, func(a, b image.Point) int { return spread(a) - spread(b) })
	return pointOf(best).plus(point{0.5, 0.5})
}

func stepOf(d grid.Direction) image.Point { return image.Pt(d.Offset()) }
