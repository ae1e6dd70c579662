package lessons

import (
	"slices"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

func (t task) pair() (first, second int) { return t.tiles[len(t.tiles)-2], t.tiles[len(t.tiles)-1] }

// linePairUp puts the first tile in the second's home, and the second behind it.
func (t task) linePairUp() step {
	first, second := t.pair()
	corner, behind := home(second), t.inside(t.at, second, 1)
	args := []any{"Tile", first, "Second", second, "Side", side(t.inward)}
	if cellOf(t.at, first) == corner {
		held := t
		held.still = append(slices.Clone(t.still), first)
		if s, ok := held.carry(second, behind, message.New("learn.step.pair-second", args...)); ok {
			s.Pieces = labels([]int{first, second})
			return s
		}
	} else if s, _ := t.carry(first, corner, message.New("learn.step.pair-first", args...)); !t.traps(len(s.line)) {
		return s
	}
	s, _ := t.carry(second, t.inside(t.at, second, 2), message.New("learn.step.pair-out", args...))
	return s
}

// traps reports whether any way that takes the first tile to the corner in so many steps leaves the
// second stuck: in the first's home, or just inward of that home with the blank in it. Every shortest way counts,
// since the player may take any of them.
func (t task) traps(steps int) bool {
	first, second := t.pair()
	pair := []int{first, second, tiles.Blank}
	_, inside := route{follow: pair[:2], to: []int{home(second), home(first)}, still: t.still, within: steps}.from(t.at)
	_, justOutside := route{follow: pair, to: []int{home(second), t.inside(t.at, first, 1), home(first)}, still: t.still, within: steps}.from(t.at)
	return inside || justOutside
}

// turnPair takes a pair that is lined up into its homes.
func (t task) turnPair() (step, bool) {
	first, second := t.pair()
	linedUp := cellOf(t.at, first) == home(second) && cellOf(t.at, second) == t.inside(t.at, second, 1)
	if !linedUp || len(atHome(t.at, t.walked())) < len(t.walked()) {
		return step{}, false
	}
	if cellOf(t.at, tiles.Blank) != home(first) {
		t.still = slices.Concat(t.still, t.tiles)
		s, ok := t.carry(tiles.Blank, home(first), message.New("learn.step.pair-blank", "Tile", first, "Second", second))
		s.Pieces = labels([]int{first, second})
		return s, ok
	}
	line, both := tiles.Line{t.along.Opposite(), t.inward.Opposite()}, []int{first, second}
	text := message.New("learn.step.pair-turn", "Tile", first, "Way", way(line[0]), "Second", second, "Then", way(line[1]))
	return step{text: text, Pointers: pointAt(both, homes(both)), line: line}, true
}
