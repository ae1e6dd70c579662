package steps

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/huarong/huarong/internal/grid/bitwise"
	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/store"
)

// table is a group's table: one bit an entry, the second bit of its distance.
type table struct {
	*numbering
	// homes holds the cells of the group's tiles at the goal, and goal their placement there.
	homes, goal uint16
	bits        []uint64
}

func (t *table) spec(name string) store.Spec {
	words := len(t.placements) * t.stride
	return store.Spec{
		Name: fmt.Sprintf("%s-%04x", name, t.homes), Words: words, BuildBytes: 4 * 8 * int64(words), Build: t.build,
	}
}

// build searches outward from the goal, a placement at a time, with all its orders as one set of bits.
// A move that keeps the order, as every sideways one does, is then an OR of whole words.
func (t *table) build(ctx context.Context, secondBits []uint64, progress func(float64)) error {
	seen, now, next := store.Allocate[uint64](len(secondBits)), store.Allocate[uint64](len(secondBits)), store.Allocate[uint64](len(secondBits))
	nowLive, nextLive := make([]bool, len(t.placements)), make([]bool, len(t.placements))
	now[int(t.goal)*t.stride], nowLive[t.goal] = 1, true
	var moves []move
	orders := make([]uint16, t.stride*64)
	for depth, done, before := 0, 0, -1; done > before; depth++ {
		before = done
		for p, live := range nowLive {
			if !live {
				continue
			}
			if p%256 == 0 {
				progress(float64(done) / float64(len(t.placements)*t.orders))
				if err := timeslice.Err(ctx); err != nil {
					return err
				}
			}
			first, last := p*t.stride, (p+1)*t.stride
			fresh := now[first:last]
			count := keepNew(fresh, seen[first:last], orders)
			if count > 0 {
				if depth&2 != 0 {
					merge(secondBits[first:last], fresh)
				}
				moves = t.moves(t.placements[p], moves[:0])
				for _, m := range moves {
					m.markReached(fresh, orders[:count], next[int(m.placement)*t.stride:][:t.stride])
					nextLive[m.placement] = true
				}
				clear(fresh)
			}
			done, nowLive[p] = done+count, false
		}
		now, next, nowLive, nextLive = next, now, nextLive, nowLive
	}
	return timeslice.Err(ctx)
}

// keepNew keeps the orders that are new, marks them seen, lists them, and counts them.
func keepNew(fresh, seen []uint64, orders []uint16) (count int) {
	for i, word := range fresh {
		word &^= seen[i]
		fresh[i], seen[i] = word, seen[i]|word
		for ; word != 0; word = bitwise.WithoutLowest(word) {
			orders[count] = uint16(i<<6 + bits.TrailingZeros64(word))
			count++
		}
	}
	return count
}

// markReached marks in target where the move takes the orders, which are given as a set and as a list.
func (m move) markReached(set []uint64, list []uint16, target []uint64) {
	if m.reorder == nil {
		merge(target, set)
		return
	}
	for _, order := range list {
		after := m.reorder[order]
		target[after>>6] |= 1 << (after & 63)
	}
}

func merge(target, set []uint64) {
	for i, word := range set[:len(target)] {
		target[i] |= word
	}
}

func (t *table) bit(placement uint16, order int) int {
	return int(t.bits[int(placement)*t.stride+order>>6] >> (order & 63) & 1)
}

// distance counts the steps of the walk to the goal that always takes a nearer entry. odd is its lowest bit, which is that of
// the tiles' summed distances from home.
func (t *table) distance(placement uint16, order, odd int) (steps int) {
	var moves []move
	for ; placement != t.goal || order != 0; steps, odd = steps+1, odd^1 {
		// Going down from an even number flips its second bit; from an odd one it does not.
		nearerBit := t.bit(placement, order) ^ odd ^ 1
		moves = t.moves(t.placements[placement], moves[:0])
		for _, m := range moves {
			after := order
			if m.reorder != nil {
				after = int(m.reorder[order])
			}
			if t.bit(m.placement, after) == nearerBit {
				placement, order = m.placement, after
				break
			}
		}
	}
	return steps
}
