package tui

import (
	"image"
	"strings"

	"github.com/huarong/huarong/internal/frontend/palette"
	"github.com/huarong/huarong/internal/puzzle"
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

// region gives the characters of a piece of any shape: its cells, and the gaps between them. It may
// include the line below too, where a solid piece has its edge.
func (p placement) region(piece puzzle.Piece, withEdge bool) region {
	bounds := p.face(piece.Bounds())
	if withEdge && p.cell.Y > 1 {
		bounds.Max.Y++
	}
	return region{bounds, func(x, y int) bool {
		if !image.Pt(x, y).In(bounds) {
			return false
		}
		// A character in a gap belongs to the piece if the cells on all sides of that gap do.
		right, below := x+1, y+1
		if withEdge || p.cell.Y == 1 {
			below = y
		}
		for _, at := range [...]image.Point{{x, y}, {right, y}, {x, below}, {right, below}} {
			if !piece.Covers(p.cellAt(at)) {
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
func (s *canvas) outline(r region, line stroke, style textStyle) {
	if r.bounds.Dy() == 1 {
		s.put(r.bounds.Min.X, r.bounds.Min.Y, "[", 1, style)
		s.put(r.bounds.Max.X-1, r.bounds.Min.Y, "]", 1, style)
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
			s.put(x, y, line[joins], 1, style)
		}
	})
}

// drawSolid draws a piece with a shaded face on a darker edge, and returns the style for its label.
func (s *canvas) drawSolid(at placement, piece puzzle.Piece, tone puzzle.Tone) textStyle {
	face := at.region(piece, false)
	rows, edge := s.solidStyles(tone, face.bounds.Dy())
	if at.cell.Y == 2 && s.hasColours() {
		edge.colour = rows[len(rows)-1].background // a darker edge would take a third of such a low piece
	}
	at.region(piece, true).each(func(x, y int) {
		if face.has(x, y) {
			s.put(x, y, " ", 1, rows[y-face.bounds.Min.Y])
		} else {
			s.put(x, y, "▀", 1, edge)
		}
	})
	return textStyle{colour: rows[0].colour, reverse: rows[0].reverse}
}

// opening is the gap in the frame of a board that has an exit.
func (p placement) opening(l layout) image.Rectangle {
	face := p.face(l.Goal[0].Bounds())
	if l.Exit.OnRight() {
		return box(face.Max.X+1, face.Min.Y, 2, face.Dy())
	}
	return box(face.Min.X, p.origin.Y+l.Size.Y*p.cell.Y, face.Dx(), 1)
}

// drawFrame draws the frame, the floor, the walls and the gates, with a gap at the exit.
func (s *canvas) drawFrame(at placement, l layout) {
	corner, size := at.origin.Sub(frameInset), l.framed(at.cell)
	all := image.Rectangle{corner, corner.Add(size)}
	walls := puzzle.Piece{Cells: l.Walls}
	var opening image.Rectangle
	if l.Exit != nil {
		opening = at.opening(l)
	}
	drawGates := func(style textStyle) {
		at.region(puzzle.Piece{Cells: l.Gates}, !s.hasColours()).each(func(x, y int) { s.put(x, y, "░", 1, style) })
	}
	if !s.hasColours() {
		lines := image.Rectangle{all.Min.Add(image.Pt(1, 1)), all.Max.Sub(image.Pt(1, 0))}
		s.outline(region{lines, func(x, y int) bool { return image.Pt(x, y).In(lines) }}, heavy, textStyle{})
		if l.Exit != nil && l.Exit.OnRight() && at.cell.Y > 1 {
			opening.Max.Y++ // an outline takes the line below as well
		}
		s.fill(opening, " ", textStyle{})
		at.region(walls, true).each(func(x, y int) { s.put(x, y, "▒", 1, textStyle{}) })
		drawGates(s.outlineStyle(puzzle.Red))
		return
	}
	frame := textStyle{colour: s.frame}
	s.fill(box(all.Min.X+1, all.Min.Y, size.X-2, 1), "▄", frame)
	s.fill(box(all.Min.X, all.Min.Y+1, size.X, size.Y-2), " ", textStyle{background: s.frame})
	s.fill(box(all.Min.X, all.Max.Y-1, size.X, 1), "▀", frame)
	s.fill(box(all.Min.X+1, all.Max.Y-1, size.X-2, 1), " ", textStyle{background: s.frame})
	s.fill(box(all.Min.X+2, all.Min.Y+1, size.X-4, size.Y-2), " ", textStyle{background: s.floor})
	s.fill(box(all.Min.X+2, all.Min.Y+1, size.X-4, 1), "▀", frame)
	if l.Exit != nil && l.Exit.OnRight() {
		s.fill(opening, " ", textStyle{background: s.floor})
	} else {
		s.fill(opening, "▀", textStyle{colour: s.floor, background: s.paper})
	}
	drawGates(textStyle{colour: palette.Of(puzzle.Red).Light})
	at.region(walls, true).each(func(x, y int) { s.put(x, y, "▀", 1, frame) })
	at.region(walls, false).each(func(x, y int) { s.put(x, y, "╳", 1, textStyle{colour: s.floor, background: s.frame}) })
}
