package lessons

import (
	"slices"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

func (t task) park() step {
	_, last := t.pair()
	s, _ := t.carry(last, t.inside(t.at, last, 1), message.New("learn.step.park", "Tile", last, "Side", side(t.inward)))
	s.movesHomeTiles = true
	return s
}

// manoeuvre returns the steps of 123 + 4 that back so many tiles off, and a board on which they begin.
func (t task) manoeuvre(backed int) (tiles.Position, []step) {
	_, last := t.pair()
	backingOff := t.tiles[len(t.tiles)-1-backed : len(t.tiles)-1]
	p, _ := tiles.Ordered(t.at.Columns(), t.at.Rows())
	p = p.Swap(last, p.Cells()[t.inside(p, last, 1)])
	p = p.Swap(tiles.Blank, p.Cells()[t.inside(p, backingOff[0], 1)])

	in, out, on, back := t.inward, t.inward.Opposite(), t.along, t.along.Opposite()
	say := func(id string) message.Message {
		return message.New("learn.step."+id, "Tile", last, "First", backingOff[0], "Side", side(in),
			"In", way(in), "Out", way(out), "On", way(on), "Back", way(back))
	}
	gap := []int{home(backingOff[backed-1])}
	waitingCells := append([]int{t.inside(p, backingOff[0], 1)}, homes(backingOff[:backed-1])...)
	return p, []step{
		{say("back-off"), pointAt(backingOff, waitingCells), append(tiles.Line{in}, slices.Repeat(tiles.Line{back}, backed-1)...), true},
		{say("vacate"), pointAt([]int{tiles.Blank}, []int{home(last)}), tiles.Line{back}, true},
		{say("lift"), pointAt([]int{last}, []int{home(last)}), tiles.Line{out}, true},
		{say("clear"), pointAt([]int{tiles.Blank}, gap), tiles.Line{on, in}, true},
		{say("return"), pointAt(backingOff, homes(backingOff)), append(slices.Repeat(tiles.Line{on}, backed-1), out), true},
	}
}

// lift goes on with the manoeuvre if the strip's tiles stand as they do at some moment of it. Only
// if asked does it begin one, and then with the whole row.
func (t task) lift(begin bool) (best step, found bool) {
	t.still = slices.Concat(t.still, t.tiles)
	nearest := 0
	for backed := len(t.tiles) - 1; backed >= 2; backed-- {
		model, steps := t.manoeuvre(backed)
		for i, whole := range steps {
			for done, move := range whole.line {
				expected, opening := model, i == 0 && done == 0
				model, _ = model.Apply(move)
				if opening && (!begin || backed < len(t.tiles)-1) || !t.matches(expected) {
					continue
				}
				approach, ok := t.bringBlank(cellOf(expected, tiles.Blank), opening)
				if !ok || found && len(approach.line) > nearest {
					continue
				}
				best, found, nearest = approach, true, len(approach.line)
				if nearest == 0 {
					best = whole
					best.line = whole.line[done:]
				}
			}
		}
	}
	return best, found
}

// bringBlank takes the blank to where the manoeuvre opens, or back to where it was left.
func (t task) bringBlank(cell int, opening bool) (step, bool) {
	_, last := t.pair()
	text, waiting := message.New("learn.step.resume"), t.tiles
	if opening {
		text, waiting = message.New("learn.step.ready", "Tile", last, "First", t.tiles[0], "Side", side(t.inward)), []int{last}
	}
	s, ok := t.carry(tiles.Blank, cell, text)
	s.Pieces, s.movesHomeTiles = labels(waiting), true
	return s, ok
}

func (t task) matches(expected tiles.Position) bool {
	return !slices.ContainsFunc(t.tiles, func(tile int) bool { return cellOf(t.at, tile) != cellOf(expected, tile) })
}
