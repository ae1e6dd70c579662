package tui

import (
	"image"

	"github.com/huarong/huarong/internal/puzzle"
)

// drawAxis puts an arrowhead at each end of a piece that moves one way only, and gives a car its windows where there is room.
func (s *canvas) drawAxis(face image.Rectangle, piece puzzle.Piece, style textStyle, solid bool) {
	middle, last := face.Min.Add(image.Pt((face.Dx()-1)/2, face.Dy()/2)), face.Max.Sub(image.Pt(1, 1))
	if !solid && face.Dy() > 1 {
		last.Y++ // an outline takes the line below as well
	}
	windows := piece.Car && s.hasColours() && min(face.Dx(), 2*face.Dy()) >= 4
	glass := textStyle{colour: s.floor}
	switch piece.Axis {
	case puzzle.Horizontal:
		if windows {
			margin := (face.Dy() - 1) / 3
			for _, x := range []int{face.Min.X + face.Dx()/4, last.X - face.Dx()/4} {
				s.fill(box(x, face.Min.Y+margin, 1, face.Dy()-2*margin), "▒", glass)
			}
		}
		// The outermost columns are the cursor's. The narrowest piece has room for only one arrowhead.
		if face.Dx() > 2 {
			s.put(face.Min.X+1, middle.Y, "◂", 1, style)
		}
		s.put(max(last.X-1, face.Min.X), middle.Y, "▸", 1, style)
	case puzzle.Vertical:
		if windows && face.Dy() >= 5 {
			for _, y := range []int{face.Min.Y + face.Dy()/4, last.Y - face.Dy()/4} {
				s.fill(box(face.Min.X+1, y, face.Dx()-2, 1), "▒", glass)
			}
		}
		s.put(middle.X, face.Min.Y, "▴", 1, style)
		s.put(middle.X, last.Y, "▾", 1, style)
	}
}

// partLowPiece rules a piece off from the one below, where cells are one line high and leave no gap.
// Without colours all such pieces are solid, so the selected one is chequered.
func (s *canvas) partLowPiece(area region, style textStyle, selected bool) {
	if s.hasColours() {
		style.colour = s.floor
	}
	area.each(func(x, y int) {
		if selected && !s.hasColours() {
			s.put(x, y, "▚", 1, style)
		} else if !area.has(x, y+1) {
			s.put(x, y, "▁", 1, style)
		}
	})
}
