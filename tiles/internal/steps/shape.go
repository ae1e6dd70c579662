// Package steps proves shortest solutions in steps, with additive pattern tables.
//
// The tiles are split into groups. A group's table holds, for every place of its tiles and every
// pocket of free cells that the blank may be in, how many steps those tiles need if all others move
// for nothing. One step changes that number by exactly one, so a table keeps only its second bit:
// that tells up from down.
package steps

import (
	"math/bits"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/tiles/internal/store"
)

const maxGroup = 8

// shape numbers the entries of the tables for groups of one size on one board. An entry is a zone
// (the cells that the group occupies, and the blank's pocket) and the order of the tiles in them.
type shape struct {
	masks        grid.Masks
	size, orders int
	// stride is the words for one zone.
	stride int
	zones  []zone
	// pockets is by occupied cells, less the first, which their count implies. It holds the number
	// of their first zone in its top 16 bits, and below that each cell's pocket in 3 bits.
	pockets *[1 << 15]uint64
	// reorder gives the order after the tile at place i moves to place j, at reorderAt[i*8+j] + order.
	reorder   []uint16
	reorderAt [maxGroup * maxGroup]uint32
}

type zone struct{ occupied, pocket uint16 }

// move takes a tile into the blank's pocket.
type move struct {
	zone uint16
	// reorder is nil if the tiles keep their order.
	reorder []uint16
}

func newShape(columns, rows, size int) *shape {
	s := &shape{masks: grid.NewMasks(columns, rows), size: size, orders: factorial(size)}
	s.stride = (s.orders + 63) / 64
	s.pockets = new([1 << 15]uint64)
	for occupied := range s.masks.All + 1 {
		if bits.OnesCount64(occupied) != size {
			continue
		}
		s.pockets[occupied>>1] = uint64(len(s.zones)) << 48
		for free, number := s.masks.All&^occupied, uint64(0); free != 0; number++ {
			pocket := s.masks.Flood(free&-free, free)
			for cells := pocket; cells != 0; cells &= cells - 1 {
				s.pockets[occupied>>1] |= number << (3 * bits.TrailingZeros64(cells))
			}
			s.zones, free = append(s.zones, zone{uint16(occupied), uint16(pocket)}), free&^pocket
		}
	}
	s.fillReorders(max(columns, rows) - 1)
	return s
}

func (s *shape) zoneAt(occupied uint16, blank uint8) uint16 {
	pockets := s.pockets[occupied>>1]
	return uint16(pockets>>48 + pockets>>(3*blank&63)&7)
}

// fillReorders tabulates moves past up to reach tiles, each as a shorter move and one more swap.
func (s *shape) fillReorders(reach int) {
	add := func(i, j int, after func(order int) uint16) {
		s.reorderAt[i*maxGroup+j] = uint32(len(s.reorder))
		for order := range s.orders {
			s.reorder = append(s.reorder, after(order))
		}
	}
	s.reorder = store.Allocate[uint16](s.orders * (1 + 2*min(reach, s.size)*s.size))[:0]
	add(0, 0, func(order int) uint16 { return uint16(order) })
	for i := range s.size - 1 {
		// Swapping neighbours changes only their two digits of the order's Lehmer code.
		low, radix := uint32(factorial(s.size-2-i)), uint32(s.size-1-i)
		add(i, i+1, func(order int) uint16 {
			digits := uint32(order) / low % (radix * (radix + 1))
			first, second := digits/radix, digits%radix
			if first > second {
				first, second = second, first-1
			} else {
				first, second = second+1, first
			}
			return uint16(uint32(order) + (first*radix+second-digits)*low)
		})
		s.reorderAt[(i+1)*maxGroup+i] = s.reorderAt[i*maxGroup+i+1]
	}
	compose := func(i, via, j int) {
		before, swap := s.reorder[s.reorderAt[i*maxGroup+via]:], s.reorder[s.reorderAt[via*maxGroup+j]:]
		add(i, j, func(order int) uint16 { return swap[before[order]] })
	}
	for distance := 2; distance <= reach; distance++ {
		for i, j := 0, distance; j < s.size; i, j = i+1, j+1 {
			compose(i, j-1, j)
			compose(j, i+1, i)
		}
	}
}

// moves appends every move out of a zone.
func (s *shape) moves(from zone, moves []move) []move {
	occupied := uint64(from.occupied)
	for tiles := s.masks.Around(uint64(from.pocket)) & occupied; tiles != 0; tiles &= tiles - 1 {
		tile := tiles & -tiles
		for targets := s.masks.Around(tile) & uint64(from.pocket); targets != 0; targets &= targets - 1 {
			target, others := targets&-targets, occupied^tile
			next := move{zone: s.zoneAt(uint16(others|target), uint8(bits.TrailingZeros64(tile)))}
			if i, j := bits.OnesCount64(others&(tile-1)), bits.OnesCount64(others&(target-1)); i != j {
				next.reorder = s.reorder[s.reorderAt[i*maxGroup+j]:][:s.orders]
			}
			moves = append(moves, next)
		}
	}
	return moves
}

// orderOf returns the Lehmer code of distinct numbers, which is 0 if they rise.
func orderOf(numbers []int) (order int) {
	for i, n := range numbers {
		order *= len(numbers) - i
		for _, later := range numbers[i+1:] {
			if later < n {
				order++
			}
		}
	}
	return order
}

func factorial(n int) int {
	product := 1
	for ; n > 1; n-- {
		product *= n
	}
	return product
}
