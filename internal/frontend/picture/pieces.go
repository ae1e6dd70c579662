package picture

import (
	"slices"

	"github.com/huarong/huarong/internal/puzzle"
)

const (
	pieceGap    = 2.6
	pieceRadius = 13
)

// manner is how a piece is drawn.
type manner struct {
	held bool
	// captioned puts the English name below the Chinese one, where English is read.
	captioned bool
}

type faceKey struct {
	id string
	manner
}

// piece draws a piece where it stands.
func (a *artist) piece(p piece, how manner) placed {
	key := faceKey{p.id, how}
	if _, known := a.faces[key]; !known {
		a.faces[key] = a.face(p, how)
	}
	return a.faces[key].moved(a.onBoard(pointOf(p.box.Min)))
}

func (a *artist) face(p piece, how manner) placed {
	paints, shape, height := a.toneOf(p), outline(p.shape, pieceGap, pieceRadius), float64(p.box.Dy()*cell)
	if how.held {
		paints = blue
	}
	squeezed := func(top, bottom float64) path {
		return shape.mapped(func(q point) point { return point{q.x, top + q.y*(1-(top+bottom)/height)} })
	}
	parts := []placed{
		filled(shape, flat(mix(paints.deep, black, 0.2))),
		filled(squeezed(0, 8), flat(mix(paints.light, white, 0.38))),
		filled(squeezed(1.8, 4.2), paint{paints.light, paints.deep}),
	}
	// A pale rim, so that blue is not the only sign, and shows in a grey print too.
	if how.held {
		parts = append(parts, filled(band(p.shape, 1, 4, pieceRadius+1), flat(heldRim)))
	}
	return group(append(parts, a.inscription(p, paints, how).moved(p.middle().times(cell).minus(point{0, 2})))...)
}

// toneOf makes the blocks of the goal stand out, and paints the others by size.
func (a *artist) toneOf(p piece) tone {
	switch rank := slices.IndexFunc(a.goal, func(wanted piece) bool { return wanted.id == p.id }); {
	case a.drawsTiles():
		return rowTone(a.goal[rank].box.Min.Y)
	case rank >= 0:
		return goalTones[rank%len(goalTones)]
	case a.roles[p.id] == puzzle.Guan:
		return green
	case len(p.shape) == 1:
		return pale
	}
	return wood
}

// inscription is a piece's name, letter or number, around the origin.
func (a *artist) inscription(p piece, paints tone, how manner) placed {
	role := a.roles[p.id]
	if role == "" {
		return bold(a.write(p.id, 48, paints.lettering).within(74).centred(point{}))
	}
	size, stride := 44.0, point{0, 54}
	switch {
	case role == puzzle.Cao:
		size, stride = 70, point{70, 0}
	case p.box.Dx() > 1:
		stride = point{56, 0}
	}
	name := []rune(nameIn(a.chinese, p.id, role))
	first := stride.times(-float64(len(name)-1) / 2)
	var parts []placed
	for i, character := range name {
		parts = append(parts, a.write(string(character), size, paints.lettering).centred(first.plus(stride.times(float64(i)))))
	}
	if !how.captioned || a.words == a.chinese || role == puzzle.Soldier {
		return group(parts...)
	}
	caption := a.write(a.name(p.id), 9+size/8, paints.lettering).within(float64(p.box.Dx())*cell - 18)
	return group(append(parts, caption.centred(point{0, size/2 - first.y + 14}))...).moved(point{0, -9})
}
