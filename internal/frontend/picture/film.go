package picture

import (
	"context"
	"image/color"
	"io"
	"strconv"

	"github.com/huarong/huarong/internal/grid"
)

// Times are in hundredths of a second.
const (
	glideTime    = 3
	restTime     = 22
	openingTime  = 120
	closingTime  = 250
	leavingShots = 10
)

// film slides each turn along its path, and at a win lets the piece out through the gate.
func (a *artist) film(ctx context.Context, w io.Writer, tale story) error {
	p := a.poster(tale)
	p.blank.pixels = 1
	if len(tale.turns) == 0 {
		still := p.still()
		return newReel(still).shoot(still, 0).write(w)
	}
	counter := func(text string, colour color.NRGBA) placed {
		return a.write(text, 36, colour).within(counterWidth).upTo(point{p.blank.size.x - posterMargin - 2, 46})
	}
	shot := func(t turn, shift point, held bool, reading placed) page {
		return p.with(append(p.pieces(t.from, t, shift, held), reading)...)
	}
	first, last := tale.turns[0], turn{from: tale.end}
	reading, ending := counter("0", ink), counter(a.ending(tale), redInk)
	film := newReel(shot(first, point{}, false, reading), shot(first, point{}, !a.drawsTiles(), ending))
	film.shoot(shot(first, point{}, false, reading), openingTime)
	for _, t := range tale.turns {
		if err := ctx.Err(); err != nil {
			return err
		}
		shots := 2 + 3*len(t.path)
		for i := 1; i <= shots; i++ {
			// As in the page, a block is blue until it is let go, and a tile never.
			film.shoot(shot(t, along(t.path, ease(float64(i)/float64(shots))), i < shots && !a.drawsTiles(), reading), glideTime)
		}
		reading = counter(strconv.Itoa(t.after), ink)
		film.shoot(shot(t, along(t.path, 1), false, reading), restTime)
	}
	film.hold(restTime).shoot(shot(last, point{}, false, ending), restTime)
	if exit, open := a.gate(); open && tale.end.Solved() {
		last.movers = []string{exit.id}
		way := (p.blank.size.y - p.set(a.piece(exit, manner{})).covers().min.y + 2) / (cell * p.scale)
		for i := 1.0; i <= leavingShots; i++ {
			film.shoot(shot(last, point{0, way * i * i / (leavingShots * leavingShots)}, false, ending), 2*glideTime)
		}
	}
	return film.hold(closingTime).write(w)
}

func ease(share float64) float64 { return share * share * (3 - 2*share) }

// along is how far a piece has come, in cells, after a share of its path.
func along(path []grid.Direction, share float64) (shift point) {
	left := share * float64(len(path))
	for _, d := range path {
		shift, left = shift.plus(pointOf(stepOf(d)).times(min(left, 1))), max(left-1, 0)
	}
	return shift
}
