package picture

import (
	"image"
	"image/gif"
	"io"
)

// gifWriter makes a GIF of pages. It paints and keeps only what differs from the page before.
type gifWriter struct {
	gif     gif.GIF
	colours *gifPalette
	canvas  *image.RGBA
	screen  *image.Paletted // what a viewer shows by now
	shown   map[placed]bool
}

// newGIFWriter takes its colours from pages that together have every colour of the animation.
func newGIFWriter(samples ...page) *gifWriter {
	g := &gifWriter{colours: newGIFPalette(samples), canvas: samples[0].canvas()}
	g.screen = image.NewPaletted(g.canvas.Rect, g.colours.all)
	g.gif.Config = image.Config{ColorModel: g.colours.all, Width: g.canvas.Rect.Dx(), Height: g.canvas.Rect.Dy()}
	return g
}

func (g *gifWriter) addFrame(next page, time int) *gifWriter {
	area := g.changedArea(next)
	if area.Empty() {
		return g.extendLastFrame(time)
	}
	next.repaint(g.canvas.SubImage(area).(*image.RGBA))
	frame := image.NewPaletted(area, g.colours.all)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if index := g.colours.nearest(g.canvas.RGBAAt(x, y)); index != g.screen.ColorIndexAt(x, y) {
				g.screen.SetColorIndex(x, y, index)
				frame.SetColorIndex(x, y, index)
			}
		}
	}
	g.gif.Image, g.gif.Delay = append(g.gif.Image, frame), append(g.gif.Delay, time)
	g.gif.Disposal = append(g.gif.Disposal, gif.DisposalNone)
	return g
}

// changedArea covers the parts that have come or gone, and notes the new ones as shown.
func (g *gifWriter) changedArea(next page) (area image.Rectangle) {
	gone := g.shown
	if gone == nil {
		area = g.canvas.Rect
	}
	g.shown = map[placed]bool{}
	for _, part := range next.parts {
		g.shown[part] = true
		if !gone[part] {
			area = area.Union(pixelsOf(part.scaled(next.pixels)))
		}
	}
	for part := range gone {
		if !g.shown[part] {
			area = area.Union(pixelsOf(part.scaled(next.pixels)))
		}
	}
	return area.Intersect(g.canvas.Rect)
}

// extendLastFrame shows the last page for longer.
func (g *gifWriter) extendLastFrame(time int) *gifWriter {
	g.gif.Delay[len(g.gif.Delay)-1] += time
	return g
}

func (g *gifWriter) write(w io.Writer) error { return gif.EncodeAll(w, &g.gif) }
