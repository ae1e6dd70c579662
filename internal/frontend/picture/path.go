package picture

import (
	"image"
	"math"
)

type point struct{ x, y float64 }

func pointOf(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) unit() point           { return p.times(1 / math.Hypot(p.x, p.y)) }
func (p point) turnedRight() point    { return point{-p.y, p.x} }

// box is an upright rectangle. The zero box holds nothing.
type box struct{ min, max point }

func (b box) join(c box) box {
	switch {
	case b == box{}:
		return c
	case c == box{}:
		return b
	}
	return box{point{min(b.min.x, c.min.x), min(b.min.y, c.min.y)}, point{max(b.max.x, c.max.x), max(b.max.y, c.max.y)}}
}

// The kinds of segment, by their letters in SVG.
const (
	moveTo  = 'M'
	lineTo  = 'L'
	curveTo = 'Q'
)

type segment struct {
	kind    byte
	via, to point // via steers a curve, and is otherwise the same as to
}

// path is closed loops. A loop that runs against the one around it is a hole.
type path []segment

func (p path) mapped(change func(point) point) path {
	changed := make(path, len(p))
	for i, s := range p {
		changed[i] = segment{s.kind, change(s.via), change(s.to)}
	}
	return changed
}

func (p path) bounds() box {
	if len(p) == 0 {
		return box{}
	}
	b := box{p[0].to, p[0].to}
	for _, s := range p {
		b.min = point{min(b.min.x, s.via.x, s.to.x), min(b.min.y, s.via.y, s.to.y)}
		b.max = point{max(b.max.x, s.via.x, s.to.x), max(b.max.y, s.via.y, s.to.y)}
	}
	return b
}

// polygon rounds each corner from a distance of radius on either side.
func polygon(radius float64, corners ...point) (p path) {
	kind := byte(moveTo)
	for i, corner := range corners {
		toward := func(other int) point {
			return corner.plus(corners[other%len(corners)].minus(corner).unit().times(radius))
		}
		entry := toward(i + len(corners) - 1)
		p = append(p, segment{kind, entry, entry}, segment{curveTo, corner, toward(i + 1)})
		kind = lineTo
	}
	return p
}

func rectangle(b box, radius float64) path {
	return polygon(radius, b.min, point{b.max.x, b.min.y}, b.max, point{b.min.x, b.max.y})
}

// arrow is a line through the points with a head beyond the last.
func arrow(width float64, points ...point) (p path) {
	var along, across point
	for i, to := range points[1:] {
		along = to.minus(points[i]).unit().times(width / 2)
		across = along.turnedRight()
		tail, nose := points[i].minus(along), to.plus(along)
		p = append(p, polygon(width/2, tail.minus(across), nose.minus(across), nose.plus(across), tail.plus(across))...)
	}
	neck := points[len(points)-1]
	return append(p, polygon(width/4, neck.minus(across.times(3.8)), neck.plus(along.times(5.2)), neck.plus(across.times(3.8)))...)
}
