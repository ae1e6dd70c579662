package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/frontend/palette"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// From this height of a cell on, numbers are drawn large.
const largeNumbers = 5

var arrows = map[grid.Direction]string{grid.Up: "↑", grid.Down: "↓", grid.Left: "←", grid.Right: "→"}

// markedBoard is a board with all that is marked on it.
type markedBoard struct {
	layout
	blind  bool
	held   string
	cursor *image.Point
	hinted string
	// path is that of the hinted piece, once the hint shows it.
	path []grid.Direction
	// shifts holds how many characters a piece in motion is from its place.
	shifts map[string]image.Point
}

func (p markedBoard) highlighted(piece puzzle.Piece) bool {
	return piece.ID == p.held || p.Numbered && piece.ID == p.hinted
}

func (m *model) drawPreview(s *canvas, area image.Rectangle, view *puzzle.View) {
	if view != nil {
		m.drawFitted(s, area, markedBoard{layout: layout{*view}})
	}
}

// drawFitted draws a board as large as fits an area, or not at all.
func (m *model) drawFitted(s *canvas, area image.Rectangle, p markedBoard) {
	if cell, fits := m.fit(p.layout, area.Size()); fits {
		size := p.framed(cell)
		m.drawBoard(s, placement{centred(area, size.X, size.Y).Min.Add(frameInset), cell}, p)
	}
}

func (m *model) drawBoard(s *canvas, at placement, p markedBoard) {
	s.drawFrame(at, p.layout)
	if p.MarksGoal {
		for _, home := range p.Goal {
			tone := m.toneOf(markedBoard{layout: p.layout}, home)
			style := s.outlineStyle(tone)
			if s.hasColours() {
				style.colour = palette.Of(tone).Light
			}
			s.outline(at.region(home, !s.hasColours()), dashed, style)
		}
	}
	whole := s.clip
	s.clip.Max.Y = min(whole.Max.Y, at.origin.Y+p.Size.Y*at.cell.Y+1) // a piece that leaves by the exit is cut off at the frame
	for _, piece := range p.Pieces {
		m.drawPiece(s, placement{at.origin.Add(p.shifts[piece.ID]), at.cell}, p, piece)
	}
	s.clip = whole
	if p.cursor != nil {
		if _, taken := p.PieceAt(*p.cursor); !taken {
			s.outline(at.region(puzzle.Piece{Cells: []image.Point{*p.cursor}}, !s.hasColours()), s.cursorStroke(), s.marker)
		}
	}
	drawPath(s, at, p)
}

func (s *canvas) cursorStroke() stroke {
	if s.hasColours() {
		return heavy
	}
	return double
}

func (m *model) drawPiece(s *canvas, at placement, p markedBoard, piece puzzle.Piece) {
	tone := m.toneOf(p, piece)
	// In a line drawing the piece that is selected is solid, and so are tiles too low for an outline.
	solid := s.hasColours() || p.highlighted(piece) || p.Numbered && at.cell.Y < 3
	style, area := s.outlineStyle(tone), at.region(piece, !solid)
	if solid {
		style = s.drawSolid(at, piece, tone)
	} else {
		s.outline(area, thin, style)
	}
	if solid && area.bounds.Dy() == 2 {
		area.bounds.Min.Y++ // a box would run through the name, so it gets brackets
	}
	switch {
	case p.cursor != nil && piece.Covers(*p.cursor):
		s.outline(area, s.cursorStroke(), style)
	case piece.ID == p.hinted && solid:
		s.outline(area, dashed, style.inBold())
	case piece.ID == p.hinted:
		s.outline(area, heavy, style.inBold())
	}

	if !solid {
		style = s.text // few of 16 colours can be read on every background
	}
	face := at.face(piece.Bounds())
	if !piece.Rectangular() {
		middle := piece.Cells[len(piece.Cells)/2]
		face = at.face(box(middle.X, middle.Y, 1, 1))
	}
	switch digits := largeText(piece.ID, 1+at.cell.Y/9); {
	case p.blind:
	case !p.Numbered:
		room := face.Size()
		if !s.hasColours() {
			room = image.Pt(room.X-2, max(room.Y-1, 1)) // within the outline
		}
		lines := m.label(piece.ID, piece.Role, room)
		for i, line := range lines {
			if widthOf(line) == face.Dx()-1 {
				lines[i] += " " // so the text covers the cursor's outline on both sides, not on one
			}
		}
		s.writeCentred(face, style.inBold(), lines...)
	case s.hasColours() && at.cell.Y >= largeNumbers && len(p.Pieces) < 100:
		s.drawBitmap(face.Min.X+(face.Dx()-digits.width())/2, 2*face.Min.Y+(2*face.Dy()+1-len(digits))/2, digits, style)
	default:
		s.writeCentred(face, style.inBold(), piece.ID)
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

// toneOf is the tone that the view gives a piece, unless a selection or a setting overrides it.
func (m *model) toneOf(p markedBoard, piece puzzle.Piece) puzzle.Tone {
	switch {
	case p.highlighted(piece):
		return palette.Selected
	case !p.Numbered && m.settings.PieceStyle == "plain":
		return palette.Plain
	case p.Numbered && (p.blind || m.settings.TileColours == "none"):
		return puzzle.Pale
	case p.Numbered && m.settings.TileColours != "rows":
		return piece.FringeTone
	}
	return piece.Tone
}

// drawPath puts an arrow on each empty cell that the hinted piece would enter.
func drawPath(s *canvas, at placement, p markedBoard) {
	piece, _ := p.Piece(p.hinted)
	var travelled image.Point
	marked := map[image.Point]bool{}
	for _, d := range p.path {
		travelled = travelled.Add(offset(d))
		for _, cell := range piece.Cells {
			cell = cell.Add(travelled)
			if p.contains(cell) && p.empty(cell) && !marked[cell] {
				marked[cell] = true
				s.writeCentred(at.face(box(cell.X, cell.Y, 1, 1)), s.marker.inBold(), arrows[d])
			}
		}
	}
}
