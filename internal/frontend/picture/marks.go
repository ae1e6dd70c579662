package picture

import (
	"image"
	"slices"

	"github.com/huarong/huarong/internal/frontend/palette"
	"github.com/huarong/huarong/internal/puzzle"
)

// goalMarks shows where blocks have to go, on a board that has no exit to say it.
func (r *renderer) goalMarks() placed {
	if !r.view.MarksGoal {
		return group()
	}
	var marks []placed
	for _, wanted := range r.view.Goal {
		shape := shapeOf(wanted)
		colours, badge := palette.Of(wanted.Tone), pointOf(shape[0]).times(cell).plus(point{21, 21})
		square := func(half float64) path { return rectangle(box{point{-half, -half}, point{half, half}}, half*0.6) }
		marks = append(marks, group(
			filled(outlineStrip(shape, 7, 6, 12), flat(paperColour)),
			filled(outlineStrip(shape, 8.2, 3.6, 11), flat(colours.Light)),
			filled(square(15), flat(paperColour)).moved(badge),
			filled(square(13.5), flat(colours.Deep)).moved(badge),
			r.write(wanted.ID, 21, colours.Lettering).centred(badge),
		).moved(r.onBoard(pointOf(wanted.Bounds().Min))))
	}
	return group(marks...)
}

// arrow follows the path from the movers' leading edge, where it hides no lettering.
func (r *renderer) arrow(turn playedMove, pieces []puzzle.Piece) placed {
	var cells []image.Point
	for _, p := range pieces {
		if turn.moves(p) {
			cells = append(cells, p.Cells...)
		}
	}
	first := stepOf(turn.path[0])
	at := leadingEdge(cells, first)
	points := []point{r.onBoard(at.plus(pointOf(first).times(0.64)))}
	for _, d := range turn.path {
		at = at.plus(pointOf(stepOf(d)))
		points = append(points, r.onBoard(at))
	}
	return filled(arrow(14, points...), flat(arrowGold))
}

// leadingEdge is the middle of the cells that lead when a shape takes a step.
func leadingEdge(cells []image.Point, step image.Point) point {
	var sum image.Point
	var count float64
	for _, at := range cells {
		if !slices.Contains(cells, at.Add(step)) {
			sum, count = sum.Add(at), count+1
		}
	}
	return pointOf(sum).times(1 / count).plus(point{0.5, 0.5})
}
