package tui

import (
	"image"
	"strings"

	"github.com/huarong/huarong/internal/shapes"
)

// A stroke holds the characters of a line, by the neighbours that it joins: 1 up, 2 down, 4 left, 8 right.
type stroke []string

var (
	thin   = stroke(strings.Split(" │││─╯╮┤─╰╭├─┴┬┼", ""))
	heavy  = stroke(strings.Split(" ┃┃┃━┛┓┫━┗┏┣━┻┳╋", ""))
	double = stroke(strings.Split(" ║║║═╝╗╣═╚╔╠═╩╦╬", ""))
	dashed = stroke(strings.Split(" ┆┆┆┄╯╮┤┄╰╭├┄┴┬┼", ""))
)

// region is a set of characters within some bounds.
type region struct {
	bounds image.Rectangle
	has    func(x, y int) bool
}

// region gives the characters of a piece of any shape: its cells, and the gaps between them. With
// foot it takes in the line below too, where a solid piece has its edge.
func (p placing) region(shape shapes.Piece, foot bool) region {
	bounds := p.face(shape.Bounds())
	if foot && p.cell.Y > 1 {
		bounds.Max.Y++
	}
	return region{bounds, func(x, y int) bool {
		if !image.Pt(x, y).In(bounds) {
			return false
		}
		// A character in a gap belongs to the piece if the cells on all sides of that gap do.
		right, below := x+1, y+1
		if foot || p.cell.Y == 1 {
			below = y
		}
		for _, at := range [...]image.Point{{x, y}, {right, y}, {x, below}, {right, below}} {
			if !shape.Covers(p.cellAt(at)) {
				return false
			}
		}
		return true
	}}
}

func (r region) each(visit func(x, y int)) {
	for y := r.bounds.Min.Y; y < r.bounds.Max.Y; y++ {
		for x := r.bounds.Min.X; x < r.bounds.Max.X; x++ {
			if r.has(x, y) {
				visit(x, y)
			}
		}
	}
}

// outline draws round the inside of a region. One that is a single line high gets brackets.
func (s *sheet) outline(r region, line stroke, with ink) {
	if r.bounds.Dy() == 1 {
		s.put(r.bounds.Min.X, r.bounds.Min.Y, "[", 1, with)
		s.put(r.bounds.Max.X-1, r.bounds.Min.Y, "]", 1, with)
		return
	}
	r.each(func(x, y int) {
		joins := 0
		for bit, way := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			// The line goes on to a neighbour if the outside runs along one side of the two.
			along := func(side int) bool {
				return !r.has(x+side*way.Y, y+side*way.X) || !r.has(x+way.X+side*way.Y, y+way.Y+side*way.X)
			}
			if r.has(x+way.X, y+way.Y) && (along(1) || along(-1)) {
				joins |= 1 << bit
			}
		}
		if joins != 0 {
			s.put(x, y, line[joins], 1, with)
		}
	})
}

// solid draws a piece with a shaded face on a darker edge, and returns the ink to letter it with.
func (s *sheet) solid(at placing, shape shapes.Piece, coat paint) ink {
	face := at.region(shape, false)
	rows, edge := s.faces(coat, face.bounds.Dy())
	if at.cell.Y == 2 && s.painted() {
		edge.colour = rows[len(rows)-1].ground // so low a piece would be one third edge
	}
	at.region(shape, true).each(func(x, y int) {
		if face.has(x, y) {
			s.put(x, y, " ", 1, rows[y-face.bounds.Min.Y])
		} else {
			s.put(x, y, "▀", 1, edge)
		}
	})
	return ink{colour: rows[0].colour, reverse: rows[0].reverse}
}

// drawFrame draws the tray of a board, open at the gate.
func (s *sheet) drawFrame(at placing, l layout) {
	corner, size := at.origin.Sub(frameInset), l.framed(at.cell)
	all := image.Rectangle{corner, corner.Add(size)}
	var opening image.Rectangle
	if gate, open := l.gate(); open {
		face := at.face(gate.Bounds())
		opening = box(face.Min.X, all.Max.Y-1, face.Dx(), 1)
	}
	if !s.painted() {
		lines := image.Rectangle{all.Min.Add(image.Pt(1, 1)), all.Max.Sub(image.Pt(1, 0))}
		s.outline(region{lines, func(x, y int) bool { return image.Pt(x, y).In(lines) }}, heavy, ink{})
		s.fill(opening, " ", ink{})
		at.region(l.walls, true).each(func(x, y int) { s.put(x, y, "▒", 1, ink{}) })
		return
	}
	frame := ink{colour: s.frame}
	s.fill(box(all.Min.X+1, all.Min.Y, size.X-2, 1), "▄", frame)
	s.fill(box(all.Min.X, all.Min.Y+1, size.X, size.Y-2), " ", ink{ground: s.frame})
	s.fill(box(all.Min.X, all.Max.Y-1, size.X, 1), "▀", frame)
	s.fill(box(all.Min.X+1, all.Max.Y-1, size.X-2, 1), " ", ink{ground: s.frame})
	s.fill(box(all.Min.X+2, all.Min.Y+1, size.X-4, size.Y-2), " ", ink{ground: s.floor})
	s.fill(box(all.Min.X+2, all.Min.Y+1, size.X-4, 1), "▀", frame)
	s.fill(opening, "▀", ink{colour: s.floor, ground: s.paper})
	at.region(l.walls, true).each(func(x, y int) { s.put(x, y, "▀", 1, frame) })
	at.region(l.walls, false).each(func(x, y int) { s.put(x, y, "╳", 1, ink{colour: s.floor, ground: s.frame}) })
}
