package packed

import (
	"math/bits"
	"slices"
)

// pairTable lists the moves into every pair of gaps. With two gaps a piece has at most two places
// to go, so a layout's moves come from one AND and a look-up for each piece that can move.
type pairTable [cells * (cells - 1) / 2]struct {
	// movable holds the key's bits for the small pieces that could move; squares, the 2×2's cells.
	movable, squares uint64
	// to holds, by bit of the key, the bits that a piece can move to; the same twice if just one.
	to [3 * cells][2]uint8
	// squareTo is by the 2×2's cell.
	squareTo [16]uint8
}

// mostPairMoves bounds the slots that expand writes for a layout: two for each of eight neighbours.
const mostPairMoves = 17

func pairIndex(gaps uint64) int {
	high := bits.Len64(gaps) - 1
	return high*(high-1)>>1 + bits.TrailingZeros64(gaps)
}

func (s *Space) newPairTable() *pairTable {
	table := new(pairTable)
	for high := range cells {
		for low := range high {
			gaps := uint64(1)<<high | 1<<low
			entry := &table[pairIndex(gaps)]
			for kind, movable := range movers(gaps) {
				for places := movable & room(kind, board&^gaps); places != 0; places &= places - 1 {
					from, to := bits.TrailingZeros64(places), s.reach(kind, places&-places, gaps)
					if kind == square {
						entry.squares |= 1 << from
						entry.squareTo[from] = uint8(bits.TrailingZeros64(to))
						continue
					}
					field := kind * cells
					entry.movable |= 1 << (field + from)
					entry.to[field+from] = [2]uint8{uint8(field + bits.TrailingZeros64(to)), uint8(field + bits.Len64(to) - 1)}
				}
			}
		}
	}
	return table
}

func (t *pairTable) expand(keys, neighbours []Key, ends []uint32) []Key {
	count := len(neighbours)
	neighbours = slices.Grow(neighbours, len(keys)*mostPairMoves)
	neighbours = neighbours[:cap(neighbours)]
	for i := range keys {
		key := keys[i][0]
		entry := &t[pairIndex(board&^occupied(key))]
		for pieces := key & entry.movable; pieces != 0; pieces &= pieces - 1 {
			lifted, to := key^pieces&-pieces, entry.to[bits.TrailingZeros64(pieces)]
			// Writing both places and counting one or two spares a branch that cannot be predicted.
			neighbours[count][0], neighbours[count+1][0] = lifted|1<<(to[0]&63), lifted|1<<(to[1]&63)
			count += 1 + int(uint32(int32(to[0])-int32(to[1]))>>31)
		}
		if at := key >> squareShift; entry.squares>>at&1 != 0 {
			neighbours[count][0] = key<<4>>4 | uint64(entry.squareTo[at])<<squareShift
			count++
		}
		ends[i] = uint32(count)
	}
	return neighbours[:count]
}
