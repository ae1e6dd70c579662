package steps

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/store"
)

// table is a group's table: one bit an entry, the second bit of its distance.
type table struct {
	*shape
	// homes holds the cells of the group's tiles at the goal, and goal their zone there.
	homes, goal uint16
	bits        []uint64
}

func (t *table) recipe(name string) store.Recipe {
	words := len(t.zones) * t.stride
	return store.Recipe{
		Name: fmt.Sprintf("%s-%04x", name, t.homes), Words: words, BuildBytes: 4 * 8 * int64(words), Build: t.build,
	}
}

// build searches outward from the goal, a zone at a time, with all its orders as one set of bits.
// A move that keeps the order, as every sideways one does, is then an OR of whole words.
func (t *table) build(ctx context.Context, secondBits []uint64, progress func(float64)) error {
	seen, now, next := store.Allocate[uint64](len(secondBits)), store.Allocate[uint64](len(secondBits)), store.Allocate[uint64](len(secondBits))
	nowLive, nextLive := make([]bool, len(t.zones)), make([]bool, len(t.zones))
	now[int(t.goal)*t.stride], nowLive[t.goal] = 1, true
	var moves []move
	orders := make([]uint16, t.stride*64)
	for depth, done, before := 0, 0, -1; done > before; depth++ {
		before = done
		for z, live := range nowLive {
			if !live {
				continue
			}
			if z%256 == 0 {
				progress(float64(done) / float64(len(t.zones)*t.orders))
				if err := timeslice.Err(ctx); err != nil {
					return err
				}
			}
			first, last := z*t.stride, (z+1)*t.stride
			fresh := now[first:last]
			count := settle(fresh, seen[first:last], orders)
			if count > 0 {
				if depth&2 != 0 {
					merge(secondBits[first:last], fresh)
				}
				moves = t.moves(t.zones[z], moves[:0])
				for _, m := range moves {
					m.spread(fresh, orders[:count], next[int(m.zone)*t.stride:][:t.stride])
					nextLive[m.zone] = true
				}
				clear(fresh)
			}
			done, nowLive[z] = done+count, false
		}
		now, next, nowLive, nextLive = next, now, nextLive, nowLive
	}
	return timeslice.Err(ctx)
}

// settle keeps the orders that are new, marks them seen, lists them, and counts them.
func settle(fresh, seen []uint64, orders []uint16) (count int) {
	for i, word := range fresh {
		word &^= seen[i]
		fresh[i], seen[i] = word, seen[i]|word
		for ; word != 0; word &= word - 1 {
			orders[count] = uint16(i<<6 + bits.TrailingZeros64(word))
			count++
		}
	}
	return count
}

// spread marks in target where the move takes the orders, which are given as a set and as a list.
func (m move) spread(set []uint64, list []uint16, target []uint64) {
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

func (t *table) bit(zone uint16, order int) int {
	return int(t.bits[int(zone)*t.stride+order>>6] >> (order & 63) & 1)
}

// distance counts the steps of a walk downhill to the goal. odd is its first bit, which is that of
// the tiles' summed distances from home.
func (t *table) distance(zone uint16, order, odd int) (steps int) {
	var moves []move
	for ; zone != t.goal || order != 0; steps, odd = steps+1, odd^1 {
		// Going down from an even number flips its second bit; from an odd one it does not.
		downhill := t.bit(zone, order) ^ odd ^ 1
		moves = t.moves(t.zones[zone], moves[:0])
		for _, m := range moves {
			after := order
			if m.reorder != nil {
				after = int(m.reorder[order])
			}
			if t.bit(m.zone, after) == downhill {
				zone, order = m.zone, after
				break
			}
		}
	}
	return steps
}
