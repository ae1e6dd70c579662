package tui

import (
	"image"
	"image/color"
	"slices"

	"charm.land/lipgloss/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/rivo/uniseg"

	"github.com/huarong/huarong/internal/i18n/message"
)

// textStyle is how text is written. Without a background it keeps the one that is there.
type textStyle struct {
	colour, background color.Color
	bold, reverse      bool
}

func (i textStyle) inBold() textStyle {
	i.bold = true
	return i
}

// canvas is one frame: the window's characters, and the places in it that take a click.
type canvas struct {
	*lipgloss.Canvas
	*theme
	// clip is where drawing shows.
	clip    image.Rectangle
	targets []target
	// caret is where typing goes, which an input method needs to know.
	caret *image.Point
}

type target struct {
	area image.Rectangle
	// label tells apart the buttons that follow each other in one place.
	label string
	do    func()
}

func newCanvas(size image.Point, look *theme) *canvas {
	s := &canvas{Canvas: lipgloss.NewCanvas(size.X, size.Y), theme: look, clip: image.Rectangle{Max: size}}
	s.fill(s.clip, " ", textStyle{background: look.paper})
	return s
}

func box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// centred places a size in the middle of an area, cut down to it.
func centred(area image.Rectangle, width, height int) image.Rectangle {
	width, height = min(width, area.Dx()), min(height, area.Dy())
	return box(area.Min.X+(area.Dx()-width)/2, area.Min.Y+(area.Dy()-height)/2, width, height)
}

func (s *canvas) put(x, y int, character string, width int, style textStyle) {
	if width == 0 || !box(x, y, width, 1).In(s.clip) {
		return
	}
	cell := uv.Style{Fg: style.colour, Bg: style.background}
	// The second half of a double-width character has its style in the first.
	for left := x; cell.Bg == nil && left >= max(x-1, 0); left-- {
		cell.Bg = s.CellAt(left, y).Style.Bg
	}
	if style.bold {
		cell.Attrs |= uv.AttrBold
	}
	if style.reverse {
		cell.Attrs |= uv.AttrReverse
	}
	s.SetCell(x, y, &uv.Cell{Content: character, Width: width, Style: cell})
}

func (s *canvas) fill(area image.Rectangle, character string, style textStyle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s.put(x, y, character, 1, style)
		}
	}
}

// write sets text from a place on, and returns the column after it.
func (s *canvas) write(x, y int, text string, style textStyle) int {
	for characters := uniseg.NewGraphemes(message.Printable(text)); characters.Next(); {
		width := widthOf(characters.Str())
		s.put(x, y, characters.Str(), width, style)
		x += width
	}
	return x
}

// writeRight sets text so that it ends before column x.
func (s *canvas) writeRight(x, y int, text string, style textStyle) {
	s.write(x-widthOf(text), y, text, style)
}

// writeCentred sets lines in the middle of an area.
func (s *canvas) writeCentred(area image.Rectangle, style textStyle, lines ...string) {
	top := area.Min.Y + (area.Dy()-len(lines)+1)/2
	for i, line := range lines {
		s.write(area.Min.X+(area.Dx()-widthOf(line))/2, top+i, line, style)
	}
}

// paragraph wraps text into the top of an area, and shrinks the area by it.
func (s *canvas) paragraph(area *image.Rectangle, text string, style textStyle) {
	for _, line := range wrap(text, area.Dx()) {
		if area.Dy() > 0 {
			s.write(area.Min.X, area.Min.Y, line, style)
			area.Min.Y++
		}
	}
}

// line is paragraph for text that is cut short instead.
func (s *canvas) line(area *image.Rectangle, text string, style textStyle) {
	if area.Dy() > 0 {
		s.write(area.Min.X, area.Min.Y, shorten(text, area.Dx()), style)
		area.Min.Y++
	}
}

func (s *canvas) onClick(area image.Rectangle, do func()) {
	s.targets = append(s.targets, target{area: area, do: do})
}

// targetAt finds what was drawn last at a place.
func (s *canvas) targetAt(at image.Point) (target, bool) {
	for _, drawn := range slices.Backward(s.targets) {
		if at.In(drawn.area) {
			return drawn, true
		}
	}
	return target{}, false
}
