// Package guided finds some solution where a proof is out of reach, and then shortens it.
//
// The search always goes on from the layout with the lowest score. Three things add to a score:
//
//	. . T .     distance  the steps from the goal piece G to its target T on a bare board: 2
//	a b c d     effort    how far the gaps must travel to clear G's next step. For cell g that is
//	e f g _               1, from the gap at its right
//	h i G j     habit     how often the piece that has just moved has stood like this before
//
// Distance and effort alone lead into dead ends, and habit leads out of them. The search counts,
// for each place of the goal piece, how often it has seen each pair of pieces on each pair of cells.
// A move that makes a pair never seen before has no habit, and each doubling of the count of its
// rarest pair adds as much as one step of distance.
package guided

import (
	"context"
	"math"
	"math/bits"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/platform/timeslice"
)

// stepWeight is the score of one step of distance, in cells of effort.
const stepWeight = 4

// walker visits layouts in the order of a queue.
type walker struct {
	*search.Mover
	marks   marks
	memory  int64
	seen    hashSet
	visited tree
	open    queue
}

func newWalker(g *search.Geometry, memory int64) *walker {
	return &walker{Mover: g.NewMover(), marks: newMarks(g), memory: memory}
}

// walk goes on from the roots, and returns the way to the first goal that it takes up, if it looks
// for one. Score gives the priority of each new layout, or a negative one to pass over it. It sees
// the layout after the move, and so do the Mover's cells.
func (w *walker) walk(ctx context.Context, roots []search.Layout, untilGoal bool, score func(hash uint64, piece int, layout search.Layout) int) ([]search.Layout, error) {
	for _, root := range roots {
		w.seen.add(w.marks.hash(root))
		w.visited.addRoot(root)
	}
	for number := int32(0); int(number) < len(roots) || w.open.size > 0; number++ {
		if number%64 == 0 && timeslice.Err(ctx) != nil {
			return nil, ctx.Err()
		}
		if w.seen.bytes()+w.visited.bytes()+w.open.bytes() > w.memory {
			return nil, search.ErrMemory
		}
		if int(number) >= len(roots) {
			w.visited.take(w.open.pop())
		}
		if untilGoal && w.Solved(w.visited.layout(number)) {
			return w.visited.path(number), nil
		}
		w.expand(number, score)
	}
	return nil, nil
}

func (w *walker) expand(number int32, score func(uint64, int, search.Layout) int) {
	layout := w.visited.layout(number)
	w.Set(layout)
	hash := w.marks.hash(layout)
	for piece, from := range layout {
		for _, to := range w.Reach(piece) {
			next := hash ^ w.marks[piece][from] ^ w.marks[piece][to]
			if !w.seen.add(next) {
				continue
			}
			w.Move(piece, to)
			if priority := score(next, piece, layout); priority >= 0 {
				w.open.push(step{number, to, uint8(piece)}, priority)
			}
			w.Move(piece, from)
		}
	}
}

// Find returns the layouts on some way to the goal, the start included, or nil if it finds none within its limits.
func Find(ctx context.Context, g *search.Geometry, start search.Layout, memory int64) []search.Layout {
	const mostCounts = 16 << 20
	seen := make(counts, max(min(memory/8, mostCounts), 1))
	w := newWalker(g, memory-int64(len(seen)))
	judge := newEstimator(w.Mover).judge
	way, _ := w.walk(ctx, []search.Layout{start}, true, func(_ uint64, piece int, layout search.Layout) int {
		estimate := judge(layout)
		// Counting starts afresh wherever the goal piece stands, and for each cell of its way that has been cleared.
		moved := estimate.places + uint64(estimate.blocked)*0xD6E8FEB86659FD93 + w.marks[piece][layout[piece]]
		rarest := uint8(math.MaxUint8)
		for other, place := range layout {
			if other != piece {
				rarest = min(rarest, seen.add(moved+w.marks[other][place]))
			}
		}
		habit := bits.Len8(rarest) + int(min(seen.add(moved), 1))
		return stepWeight*(estimate.distance+habit) + estimate.effort
	})
	return way
}

// counts says how often each hash has been seen, up to 255. Hashes may share a count, which only blurs a score.
type counts []uint8

// add returns the count from before.
func (c counts) add(hash uint64) uint8 {
	at, _ := bits.Mul64(hash*0x9E3779B97F4A7C15, uint64(len(c)))
	before := c[at]
	if before < math.MaxUint8 {
		c[at]++
	}
	return before
}
