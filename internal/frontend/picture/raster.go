package picture

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

func (p page) canvas() *image.RGBA {
	size := p.size.times(p.pixels)
	return image.NewRGBA(image.Rect(0, 0, int(math.Round(size.x)), int(math.Round(size.y))))
}

func (p page) painted() *image.RGBA {
	canvas := p.canvas()
	p.repaint(canvas)
	return canvas
}

// repaint draws as much of the page as lies on the canvas.
func (p page) repaint(canvas *image.RGBA) {
	draw.Draw(canvas, canvas.Rect, image.NewUniform(p.background), image.Point{}, draw.Src)
	(&painter{canvas: canvas}).paint(group(p.parts...).scaled(p.pixels))
}

func pixelsOf(p placed) image.Rectangle {
	b := p.covers()
	return image.Rect(int(math.Floor(b.min.x)), int(math.Floor(b.min.y)), int(math.Ceil(b.max.x)), int(math.Ceil(b.max.y)))
}

type painter struct {
	canvas *image.RGBA
	filler vector.Rasterizer
}

func (r *painter) paint(p placed) {
	area := pixelsOf(p).Intersect(r.canvas.Rect)
	if area.Empty() {
		return
	}
	for _, part := range p.parts {
		r.paint(part.scaled(p.scale).moved(p.at))
	}
	if len(p.shape) == 0 {
		return
	}
	mask, whole := r.mask(p, area), p.covers()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		depth := min(max((float64(y)+0.5-whole.min.y)/(whole.max.y-whole.min.y), 0), 1)
		row := image.Rect(area.Min.X, y, area.Max.X, y+1)
		draw.DrawMask(r.canvas, row, image.NewUniform(mix(p.paint.top, p.paint.bottom, depth)), image.Point{}, mask, row.Min.Sub(area.Min), draw.Over)
	}
}

// mask says how much of each pixel of the area the shape covers.
func (r *painter) mask(p placed, area image.Rectangle) *image.Alpha {
	r.filler.Reset(area.Dx(), area.Dy())
	r.filler.DrawOp = draw.Src
	locate := func(q point) (x, y float32) {
		q = p.locate(q).minus(pointOf(area.Min))
		return float32(q.x), float32(q.y)
	}
	for _, s := range p.shape {
		switch x, y := locate(s.to); s.kind {
		case moveTo:
			r.filler.ClosePath()
			r.filler.MoveTo(x, y)
		case lineTo:
			r.filler.LineTo(x, y)
		case curveTo:
			viaX, viaY := locate(s.via)
			r.filler.QuadTo(viaX, viaY, x, y)
		}
	}
	r.filler.ClosePath()
	mask := image.NewAlpha(r.filler.Bounds())
	r.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
