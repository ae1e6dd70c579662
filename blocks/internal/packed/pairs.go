package packed

import (
	"math/bits"

	"github.com/huarong/huarong/internal/grid/bitwise"
)

// pairTable lists the moves into every pair of gaps. With two gaps a piece has at most two places
// to go, so a layout's moves come from one AND and a look-up for each piece that can move.
type pairTable struct {
	pairs [cells * (cells - 1) / 2]pairMoves
	// number is by the hash of the gaps.
	number [1 << pairHashBits]uint8
	// bits describes each bit of the key.
	bits [64]keyBit
}

type keyBit struct {
	bit, imageBit uint64
	index         [2]uint8
}

type pairMoves struct {
	// movable holds the key's bits for the small pieces that could move, twice those with two
	// places to go, and squares the cells from which the 2×2 could.
	movable, twice, squares uint64
	// to holds, by bit of the key, the bits that a piece can move to: the same twice if just one.
	to       [64][2]uint8
	squareTo [16]uint8
}

const (
	// pairHash sends the 190 pairs of gaps to different slots, which a test confirms.
	pairHash     = 0x83868a29
	pairHashBits = 11
)

func pairSlot(gaps uint64) uint32 { return uint32(gaps) * pairHash >> (32 - pairHashBits) }

func (s *Space) newPairTable() *pairTable {
	t := new(pairTable)
	for i := range squareShift {
		image := mirror(1<<i) << 4 >> 4
		t.bits[i] = keyBit{1 << i, image, [2]uint8{uint8(i), uint8(bits.TrailingZeros64(image))}}
	}
	for high, number := 1, 0; high < cells; high++ {
		for low := 0; low < high; low, number = low+1, number+1 {
			gaps, entry := uint64(1)<<high|1<<low, &t.pairs[number]
			t.number[pairSlot(gaps)] = uint8(number)
			for kind, movable := range movers(gaps) {
				for places := movable & room(kind, board&^gaps); places != 0; places = bitwise.WithoutLowest(places) {
					from, to := bits.TrailingZeros64(places), s.reach(kind, bitwise.Lowest(places), gaps)
					if kind == square {
						entry.squares |= 1 << from
						entry.squareTo[from] = uint8(bits.TrailingZeros64(to))
						continue
					}
					field := kind * cells
					entry.movable |= 1 << (field + from)
					entry.twice |= uint64(bits.OnesCount64(to)-1) << (field + from)
					entry.to[field+from] = [2]uint8{uint8(field + bits.TrailingZeros64(to)), uint8(field + bits.Len64(to) - 1)}
				}
			}
		}
	}
	return t
}
