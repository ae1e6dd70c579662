package steps

import (
	"math/bits"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/grid/bitwise"
	"github.com/huarong/huarong/tiles/internal/store"
)

const maxGroup = 8

// numbering indexes the tables for groups of one size on one board. An entry is a placement (the cells
// that the group occupies, and the free area that the blank is in) and the order of the tiles in those cells.
type numbering struct {
	masks        grid.Masks
	size, orders int
	// stride is the number of words for one placement.
	stride     int
	placements []placement
	// areas is indexed by the occupied cells, without cell 0, which their count implies. Its top 16 bits
	// number their first placement, and below that 3 bits a cell say which free area the cell is in.
	areas *[1 << 15]uint64
	// reorder gives the order after the ith tile in reading order becomes the jth, at reorderAt[i*8+j] + order.
	reorder   []uint16
	reorderAt [maxGroup * maxGroup]uint32
}

type placement struct{ occupied, area uint16 }

// move takes a tile into the blank's area.
type move struct {
	placement uint16
	// reorder is nil if the tiles keep their order.
	reorder []uint16
}

func newNumbering(columns, rows, size int) *numbering {
	n := &numbering{masks: grid.NewMasks(columns, rows), size: size, orders: factorial(size)}
	n.stride = (n.orders + 63) / 64
	n.areas = new([1 << 15]uint64)
	for occupied := range n.masks.All + 1 {
		if bits.OnesCount64(occupied) != size {
			continue
		}
		n.areas[occupied>>1] = uint64(len(n.placements)) << 48
		for free, number := n.masks.All&^occupied, uint64(0); free != 0; number++ {
			area := n.masks.Flood(bitwise.Lowest(free), free)
			for cells := area; cells != 0; cells = bitwise.WithoutLowest(cells) {
				n.areas[occupied>>1] |= number << (3 * bits.TrailingZeros64(cells))
			}
			n.placements, free = append(n.placements, placement{uint16(occupied), uint16(area)}), free&^area
		}
	}
	n.fillReorders(max(columns, rows) - 1)
	return n
}

func (n *numbering) placementAt(occupied uint16, blank uint8) uint16 {
	areas := n.areas[occupied>>1]
	return uint16(areas>>48 + areas>>(3*blank&63)&7)
}

// fillReorders tabulates moves past up to reach tiles, each as a shorter move and one more swap.
func (n *numbering) fillReorders(reach int) {
	add := func(i, j int, after func(order int) uint16) {
		n.reorderAt[i*maxGroup+j] = uint32(len(n.reorder))
		for order := range n.orders {
			n.reorder = append(n.reorder, after(order))
		}
	}
	n.reorder = store.Allocate[uint16](n.orders * (1 + 2*min(reach, n.size)*n.size))[:0]
	add(0, 0, func(order int) uint16 { return uint16(order) })
	for i := range n.size - 1 {
		// Swapping neighbours changes only their two digits of the order's Lehmer code.
		low, radix := uint32(factorial(n.size-2-i)), uint32(n.size-1-i)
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
		n.reorderAt[(i+1)*maxGroup+i] = n.reorderAt[i*maxGroup+i+1]
	}
	compose := func(i, via, j int) {
		before, swap := n.reorder[n.reorderAt[i*maxGroup+via]:], n.reorder[n.reorderAt[via*maxGroup+j]:]
		add(i, j, func(order int) uint16 { return swap[before[order]] })
	}
	for distance := 2; distance <= reach; distance++ {
		for i, j := 0, distance; j < n.size; i, j = i+1, j+1 {
			compose(i, j-1, j)
			compose(j, i+1, i)
		}
	}
}

// moves appends every move out of a placement.
func (n *numbering) moves(from placement, moves []move) []move {
	occupied := uint64(from.occupied)
	for tiles := n.masks.Around(uint64(from.area)) & occupied; tiles != 0; tiles = bitwise.WithoutLowest(tiles) {
		tile := bitwise.Lowest(tiles)
		for targets := n.masks.Around(tile) & uint64(from.area); targets != 0; targets = bitwise.WithoutLowest(targets) {
			target, others := bitwise.Lowest(targets), occupied^tile
			next := move{placement: n.placementAt(uint16(others|target), uint8(bits.TrailingZeros64(tile)))}
			if i, j := bits.OnesCount64(bitwise.Below(others, tile)), bits.OnesCount64(bitwise.Below(others, target)); i != j {
				next.reorder = n.reorder[n.reorderAt[i*maxGroup+j]:][:n.orders]
			}
			moves = append(moves, next)
		}
	}
	return moves
}

// orderOf returns the Lehmer code of distinct numbers, which is 0 if they rise.
func orderOf(numbers []int) (order int) {
	for i, value := range numbers {
		order *= len(numbers) - i
		for _, later := range numbers[i+1:] {
			if later < value {
				order++
			}
		}
	}
	return order
}

func factorial(value int) int {
	product := 1
	for ; value > 1; value-- {
		product *= value
	}
	return product
}
