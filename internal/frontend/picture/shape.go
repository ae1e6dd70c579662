package picture

import (
	"image"
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// shapeOf lists a piece's cells, counted from the corner of its bounds.
func shapeOf(p puzzle.Piece) (shape []image.Point) {
	corner := p.Bounds().Min
	for _, cell := range p.Cells {
		shape = append(shape, cell.Sub(corner))
	}
	return shape
}

// middleOf is the middle of a rectangle, or of the most central cell of another shape, in cells.
func middleOf(p puzzle.Piece) point {
	if p.Rectangular() {
		return pointOf(p.Bounds().Size()).times(0.5)
	}
	shape := shapeOf(p)
	spread := func(cell image.Point) (sum int) {
		for _, other := range shape {
			d := other.Sub(cell)
			sum += d.X*d.X + d.Y*d.Y
		}
		return sum
	}
	best := slices.MinFunc(shape, func(a, b image.Point) int { return spread(a) - spread(b) })
	return pointOf(best).plus(point{0.5, 0.5})
}

func stepOf(d grid.Direction) image.Point { return image.Pt(d.Offset()) }
