package packed

import (
	"context"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// Mix is a set of pieces beside the 2×2. No move leads from one mix to another.
type Mix struct {
	Singles, Uprights, Flats int
	// Layouts counts the ways to lay the pieces out.
	Layouts int
	// frames holds the ways to lay out all but the singles, with the 2×2 at the exit.
	frames []uint64
}

// Mixes lists every mix that leaves at least two gaps, the largest first.
func Mixes() []Mix {
	type dominoes struct{ uprights, flats int }
	counts, atExit := map[dominoes]int{}, map[dominoes][]uint64{}
	var lay func(key, undecided uint64, laid dominoes)
	lay = func(key, undecided uint64, laid dominoes) {
		if undecided == 0 {
			if counts[laid]++; key>>squareShift == exit {
				atExit[laid] = append(atExit[laid], key)
			}
			return
		}
		cell := undecided & -undecided
		lay(key, undecided^cell, laid)
		if cell&room(upright, undecided) != 0 {
			lay(key|cell<<(upright*cells), undecided^cell*shapes[upright], dominoes{laid.uprights + 1, laid.flats})
		}
		if cell&room(flat, undecided) != 0 {
			lay(key|cell<<(flat*cells), undecided^cell*shapes[flat], dominoes{laid.uprights, laid.flats + 1})
		}
	}
	for places := room(square, board); places != 0; places &= places - 1 {
		lay(uint64(bits.TrailingZeros64(places))<<squareShift, board^places&-places*shapes[square], dominoes{})
	}
	var mixes []Mix
	for laid, count := range counts {
		free := cells - 4 - 2*(laid.uprights+laid.flats)
		for singles, ways := 0, 1; singles <= free-2; singles, ways = singles+1, ways*(free-singles)/(singles+1) {
			mixes = append(mixes, Mix{singles, laid.uprights, laid.flats, count * ways, atExit[laid]})
		}
	}
	slices.SortFunc(mixes, func(a, b Mix) int { return b.Layouts - a.Layouts })
	return mixes
}

// Sweeper finds the distances of whole mixes, one after another in the same memory.
type Sweeper struct {
	twoGaps, manyGaps *Space
	goals             []Key
}

// NewSweeper returns a Sweeper for one goroutine.
func NewSweeper() *Sweeper {
	many := &Space{masks: grid.NewMasks(columns, rows), metric: grid.Moves, home: exit, fold: true}
	two := *many
	two.pairs = many.newPairTable()
	return &Sweeper{twoGaps: &two, manyGaps: many}
}

// Sweep searches back from all the solved layouts of a mix. In the tree, a key stands for its Images.
func (s *Sweeper) Sweep(ctx context.Context, mix Mix, tree *search.Tree[Key]) error {
	s.goals = s.goals[:0]
	for _, frame := range mix.frames {
		s.addSingles(frame, board&^occupied(frame), mix.Singles)
	}
	space := s.manyGaps
	if 4+mix.Singles+2*(mix.Uprights+mix.Flats) == cells-2 {
		space = s.twoGaps
	}
	_, err := tree.Grow(ctx, space, s.goals, false)
	return err
}

func (s *Sweeper) addSingles(key, free uint64, count int) {
	if count == 0 {
		if key <= mirror(key) {
			s.goals = append(s.goals, Key{key})
		}
		return
	}
	for ; bits.OnesCount64(free) >= count; free &= free - 1 {
		s.addSingles(key|free&-free, free&(free-1), count-1)
	}
}

// CountImages returns how many layouts some folded keys stand for.
func CountImages(keys []Key) (count int) {
	for _, key := range keys {
		if count++; key[0] != mirror(key[0]) {
			count++
		}
	}
	return count
}

// Images returns the layouts that some folded keys stand for, as twenty letters each.
func Images(keys []Key) []string {
	var images []string
	for _, key := range keys {
		if images = append(images, draw(key[0])); key[0] != mirror(key[0]) {
			images = append(images, draw(mirror(key[0])))
		}
	}
	return images
}

func draw(key uint64) string {
	var forms []grid.Form
	var bodies []uint64
	for cell := range cells {
		for kind, form := range [...]grid.Form{single: grid.Single, upright: grid.Upright, flat: grid.Flat, square: grid.Square} {
			if piecesOf(key, kind)>>cell&1 != 0 {
				forms, bodies = append(forms, form), append(bodies, shapes[kind]<<cell)
			}
		}
	}
	letters, text := make([]byte, len(forms)), slices.Repeat([]byte{'.'}, cells)
	grid.GiveLetters(forms, letters)
	for i, body := range bodies {
		for ; body != 0; body &= body - 1 {
			text[bits.TrailingZeros64(body)] = letters[i]
		}
	}
	return string(text)
}
