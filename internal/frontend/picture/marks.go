package picture

import (
	"image"
	"slices"
)

// goalMarks shows where blocks have to go, on a board that has no gate to say it.
func (a *artist) goalMarks() placed {
	if _, open := a.gate(); open || a.drawsTiles() {
		return group()
	}
	var marks []placed
	for _, wanted := range a.goal {
		paints, badge := a.toneOf(wanted), pointOf(wanted.shape[0]).times(cell).plus(point{21, 21})
		tablet := func(half float64) path { return rectangle(box{point{-half, -half}, point{half, half}}, half*0.6) }
		marks = append(marks, group(
			filled(band(wanted.shape, 7, 6, 12), flat(ricePaper)),
			filled(band(wanted.shape, 8.2, 3.6, 11), flat(paints.light)),
			filled(tablet(15), flat(ricePaper)).moved(badge),
			filled(tablet(13.5), flat(paints.deep)).moved(badge),
			a.write(wanted.id, 21, paints.lettering).centred(badge),
		).moved(a.onBoard(pointOf(wanted.box.Min))))
	}
	return group(marks...)
}

// arrow follows the path from the movers' leading edge, where it hides no lettering.
func (a *artist) arrow(t turn, standing []piece) placed {
	var cells []image.Point
	for _, p := range standing {
		for _, at := range p.shape {
			if t.moves(p) {
				cells = append(cells, at.Add(p.box.Min))
			}
		}
	}
	first := stepOf(t.path[0])
	at := front(cells, first)
	points := []point{a.onBoard(at.plus(pointOf(first).times(0.64)))}
	for _, d := range t.path {
		at = at.plus(pointOf(stepOf(d)))
		points = append(points, a.onBoard(at))
	}
	return filled(arrow(14, points...), flat(arrowGold))
}

// front is the middle of the cells that lead when a shape takes a step.
func front(cells []image.Point, step image.Point) point {
	var sum image.Point
	var count float64
	for _, at := range cells {
		if !slices.Contains(cells, at.Add(step)) {
			sum, count = sum.Add(at), count+1
		}
	}
	return pointOf(sum).times(1 / count).plus(point{0.5, 0.5})
}
