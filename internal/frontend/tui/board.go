package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/shapes"
)

// From this height of a cell on, numbers are drawn large.
const largeNumbers = 5

var arrows = map[grid.Direction]string{grid.Up: "↑", grid.Down: "↓", grid.Left: "←", grid.Right: "→"}

// picture is a board with all that is marked on it.
type picture struct {
	layout
	roles  map[string]puzzle.Role
	blind  bool
	held   string
	cursor *image.Point
	hinted string
	// way is the path of the hinted piece, once it is told.
	way []grid.Direction
	// shifts holds how many characters a piece in motion is from its place.
	shifts map[string]image.Point
}

func (p picture) picked(shape shapes.Piece) bool {
	return shape.ID == p.held || p.numbered && shape.ID == p.hinted
}

// preview is a board in a list.
type preview struct {
	position, goal string
	roles          map[string]puzzle.Role
}

func (m *model) drawPreview(s *sheet, area image.Rectangle, shown *preview) {
	if shown == nil {
		return
	}
	if at, err := puzzle.New(shown.position, shown.goal); err == nil {
		m.drawFitted(s, area, picture{layout: layoutOf(at), roles: shown.roles})
	}
}

// drawFitted draws a board as large as fits an area, or not at all.
func (m *model) drawFitted(s *sheet, area image.Rectangle, p picture) {
	if cell, fits := m.fit(p.layout, area.Size()); fits {
		size := p.framed(cell)
		m.drawBoard(s, placing{centred(area, size.X, size.Y).Min.Add(frameInset), cell}, p)
	}
}

func (m *model) drawBoard(s *sheet, at placing, p picture) {
	s.drawFrame(at, p.layout)
	if _, open := p.gate(); !open && !p.numbered {
		for _, home := range p.goal {
			coat := m.paintOf(picture{layout: p.layout}, home)
			with := s.pen(coat)
			if s.painted() {
				with.colour = coat.light
			}
			s.outline(at.region(home, !s.painted()), dashed, with)
		}
	}
	whole := s.clip
	s.clip.Max.Y = min(whole.Max.Y, at.origin.Y+p.size.Y*at.cell.Y+1) // a piece that leaves by the gate ends there
	for _, shape := range p.pieces {
		m.drawPiece(s, placing{at.origin.Add(p.shifts[shape.ID]), at.cell}, p, shape)
	}
	s.clip = whole
	if p.cursor != nil {
		if _, taken := p.under(*p.cursor); !taken {
			s.outline(at.region(shapes.Piece{Cells: []image.Point{*p.cursor}}, !s.painted()), s.cursorStroke(), s.marker)
		}
	}
	drawWay(s, at, p)
}

func (s *sheet) cursorStroke() stroke {
	if s.painted() {
		return heavy
	}
	return double
}

func (m *model) drawPiece(s *sheet, at placing, p picture, shape shapes.Piece) {
	coat := m.paintOf(p, shape)
	// In a line drawing the piece that would be blue is the solid one, and so are tiles too low for an outline.
	solid := s.painted() || p.picked(shape) || p.numbered && at.cell.Y < 3
	with, area := s.pen(coat), at.region(shape, !solid)
	if solid {
		with = s.solid(at, shape, coat)
	} else {
		s.outline(area, thin, with)
	}
	if solid && area.bounds.Dy() == 2 {
		area.bounds.Min.Y++ // a box would run through the name, so it gets brackets
	}
	switch {
	case p.cursor != nil && shape.Covers(*p.cursor):
		s.outline(area, s.cursorStroke(), with)
	case shape.ID == p.hinted && solid:
		s.outline(area, dashed, with.strong())
	case shape.ID == p.hinted:
		s.outline(area, heavy, with.strong())
	}

	if !solid {
		with = s.text // few of 16 colours can be read on every ground
	}
	face := at.face(shape.Bounds())
	if !shape.Rectangular() {
		middle := shape.Cells[len(shape.Cells)/2]
		face = at.face(box(middle.X, middle.Y, 1, 1))
	}
	switch digits := large(shape.ID, 1+at.cell.Y/9); {
	case p.blind:
	case !p.numbered:
		room := face.Size()
		if !s.painted() {
			room = image.Pt(room.X-2, max(room.Y-1, 1)) // within the outline
		}
		lines := m.label(shape.ID, p.roles[shape.ID], room)
		for i, line := range lines {
			if widthOf(line) == face.Dx()-1 {
				lines[i] += " " // breaks a cursor on both sides alike
			}
		}
		s.writeCentred(face, with.strong(), lines...)
	case s.painted() && at.cell.Y >= largeNumbers && len(p.pieces) < 100:
		s.stamp(face.Min.X+(face.Dx()-digits.width())/2, 2*face.Min.Y+(2*face.Dy()+1-len(digits))/2, digits, with)
	default:
		s.writeCentred(face, with.strong(), shape.ID)
	}
}

// label gives the fullest name that a face has room for, written down an upright piece and along a lying one.
func (m *model) label(letter string, role puzzle.Role, room image.Point) []string {
	if role == "" {
		return []string{letter}
	}
	id := "piece." + m.settings.Cast + "." + string(role)
	name := m.T(id)
	parts := strings.Fields(name)
	choices := [][]string{{name}, parts}
	if widthOf(name) == 2*len([]rune(name)) {
		parts = strings.Split(name, "")
		choices = [][]string{{strings.Join(parts, " ")}, {name}}
	}
	if 2*room.Y > room.X+1 {
		choices = append([][]string{strings.Split(strings.Join(parts, "\n\n"), "\n"), parts}, choices...)
		if room.Y < 5 || strings.Contains(name, " ") {
			choices = choices[1:]
		}
	}
	for _, lines := range append(choices, []string{m.T(id + ".short")}) {
		if len(lines) <= room.Y && !slices.ContainsFunc(lines, func(line string) bool { return widthOf(line) > room.X }) {
			return lines
		}
	}
	if role == puzzle.Soldier {
		return []string{"兵"}
	}
	return []string{shorten(m.T(id+".short"), room.X)}
}

// paintOf paints a tile by the place where it belongs. Of blocks, those of the goal stand out.
func (m *model) paintOf(p picture, shape shapes.Piece) paint {
	home, wanted := find(p.goal, shape.ID)
	switch {
	case p.picked(shape):
		return blue
	case p.numbered && (p.blind || m.settings.TileColours == "none"):
		return pale
	case p.numbered && m.settings.TileColours == "rows":
		return bands[home.Cells[0].Y%len(bands)]
	case p.numbered:
		return bands[min(home.Cells[0].X, home.Cells[0].Y)%len(bands)]
	case m.settings.PieceStyle == "plain":
		return grey
	case wanted:
		rank := 0
		for _, other := range p.goal {
			if other.ID < shape.ID {
				rank++
			}
		}
		return goalPaints[rank%len(goalPaints)]
	case p.roles[shape.ID] == puzzle.Guan:
		return green
	case len(shape.Cells) == 1:
		return pale
	}
	return wood
}

// drawWay puts an arrow on each empty cell that the hinted piece would enter.
func drawWay(s *sheet, at placing, p picture) {
	shape, _ := find(p.pieces, p.hinted)
	var travelled image.Point
	marked := map[image.Point]bool{}
	for _, d := range p.way {
		travelled = travelled.Add(offset(d))
		for _, cell := range shape.Cells {
			if cell = cell.Add(travelled); p.contains(cell) && p.empty(cell) && !marked[cell] {
				marked[cell] = true
				s.writeCentred(at.face(box(cell.X, cell.Y, 1, 1)), s.marker.strong(), arrows[d])
			}
		}
	}
}
