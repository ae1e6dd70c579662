package picture

import (
	"image"
	"image/gif"
	"io"
)

// reel makes a GIF of pages. It paints and keeps only what differs from the page before.
type reel struct {
	gif     gif.GIF
	colours *palette
	canvas  *image.RGBA
	screen  *image.Paletted // what a viewer shows by now
	shown   map[placed]bool
}

// newReel takes its colours from pages that between them have all that will be shown.
func newReel(samples ...page) *reel {
	r := &reel{colours: newPalette(samples), canvas: samples[0].canvas()}
	r.screen = image.NewPaletted(r.canvas.Rect, r.colours.all)
	r.gif.Config = image.Config{ColorModel: r.colours.all, Width: r.canvas.Rect.Dx(), Height: r.canvas.Rect.Dy()}
	return r
}

func (r *reel) shoot(next page, time int) *reel {
	area := r.changedArea(next)
	if area.Empty() {
		return r.hold(time)
	}
	next.repaint(r.canvas.SubImage(area).(*image.RGBA))
	frame := image.NewPaletted(area, r.colours.all)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if index := r.colours.nearest(r.canvas.RGBAAt(x, y)); index != r.screen.ColorIndexAt(x, y) {
				r.screen.SetColorIndex(x, y, index)
				frame.SetColorIndex(x, y, index)
			}
		}
	}
	r.gif.Image, r.gif.Delay = append(r.gif.Image, frame), append(r.gif.Delay, time)
	r.gif.Disposal = append(r.gif.Disposal, gif.DisposalNone)
	return r
}

// changedArea covers the parts that have come or gone, and notes the new ones as shown.
func (r *reel) changedArea(next page) (area image.Rectangle) {
	gone := r.shown
	if gone == nil {
		area = r.canvas.Rect
	}
	r.shown = map[placed]bool{}
	for _, part := range next.parts {
		if r.shown[part] = true; !gone[part] {
			area = area.Union(pixelsOf(part.scaled(next.pixels)))
		}
	}
	for part := range gone {
		if !r.shown[part] {
			area = area.Union(pixelsOf(part.scaled(next.pixels)))
		}
	}
	return area.Intersect(r.canvas.Rect)
}

// hold shows the last page for longer.
func (r *reel) hold(time int) *reel {
	r.gif.Delay[len(r.gif.Delay)-1] += time
	return r
}

func (r *reel) write(w io.Writer) error { return gif.EncodeAll(w, &r.gif) }
