package picture

import (
	"image"
	"slices"
)

// cell is the side of a board's cell, in the units of its figures.
const cell = 100

// edge is a side of a cell, with the cell on its right.
type edge struct{ from, along image.Point }

func (e edge) inward() image.Point { return image.Pt(-e.along.Y, e.along.X) }

var cellEdges = []edge{
	{image.Pt(0, 0), image.Pt(1, 0)}, {image.Pt(1, 0), image.Pt(0, 1)},
	{image.Pt(1, 1), image.Pt(-1, 0)}, {image.Pt(0, 1), image.Pt(0, -1)},
}

// outline goes round any set of cells and its holes, at a distance of inset inside their border.
func outline(cells []image.Point, inset, radius float64) (p path) {
	for _, corners := range cornersOf(cells, inset) {
		p = append(p, polygon(radius, corners...)...)
	}
	return p
}

// outlineStrip is the strip between two outlines.
func outlineStrip(cells []image.Point, inset, width, radius float64) path {
	p := outline(cells, inset, radius)
	for _, corners := range cornersOf(cells, inset+width) {
		slices.Reverse(corners)
		p = append(p, polygon(radius-width, corners...)...)
	}
	return p
}

func cornersOf(cells []image.Point, inset float64) (loops [][]point) {
	var edges []edge
	for _, at := range cells {
		for _, side := range cellEdges {
			if !slices.Contains(cells, at.Sub(side.inward())) {
				edges = append(edges, edge{at.Add(side.from), side.along})
			}
		}
	}
	for len(edges) > 0 {
		var corners []point
		for at := edges[0]; slices.Contains(edges, at); {
			edges = slices.DeleteFunc(edges, func(e edge) bool { return e == at })
			next := nextEdge(at, cells)
			if next.along != at.along {
				corners = append(corners, pointOf(next.from).times(cell).plus(pointOf(at.inward().Add(next.inward())).times(inset)))
			}
			at = next
		}
		loops = append(loops, corners)
	}
	return loops
}

// nextEdge is the next edge of a loop. Cells that touch only at a corner stay apart.
func nextEdge(e edge, cells []image.Point) edge {
	end := e.from.Add(e.along)
	holds := func(side image.Point) bool {
		diagonal := e.along.Add(side)
		return slices.Contains(cells, end.Add(image.Pt(min(diagonal.X, 0), min(diagonal.Y, 0))))
	}
	switch outward := e.inward().Mul(-1); {
	case !holds(e.inward()):
		return edge{end, e.inward()}
	case holds(outward):
		return edge{end, outward}
	}
	return edge{end, e.along}
}
