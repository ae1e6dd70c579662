package idastar

import "github.com/huarong/huarong/tiles/internal/store"

// Seen remembers recent boards with the moves that they had left. It forgets freely, but never
// takes one board for another, so a proof that skips what it has seen is still a proof.
type Seen struct {
	// An entry is the board's hash less its slot, then the generation, a spare bit, and the moves left.
	entries    *[1 << seenBits]uint64
	generation uint64
	fresh      [8 * Batch]uint16
}

const (
	seenBits       = 18
	generationUnit = 1 << 9
)

// Clear forgets everything, mostly by starting a new generation. It must come before the first KeepNew.
func (s *Seen) Clear() {
	if s.entries == nil {
		s.entries = (*[1 << seenBits]uint64)(store.Allocate[uint64](1 << seenBits))
	}
	s.generation += generationUnit
	if s.generation == 1<<seenBits {
		clear(s.entries[:])
		s.generation = generationUnit
	}
}

// KeepNew records some boards, and lists the indices of those not seen before with as many moves left.
func (s *Seen) KeepNew(boards []uint64, movesLeft []uint8) []uint16 {
	count := 0
	for base := 0; base < len(boards); base += 64 {
		var known uint64
		end := min(base+64, len(boards))
		for i := end - 1; i >= base; i-- {
			// Both steps can be undone, so the slot and the bits kept in it are the whole board.
			mixed := (boards[i] ^ boards[i]>>32) * 0x9E3779B97F4A7C15
			slot, entry := &s.entries[mixed>>(64-seenBits)], mixed<<seenBits|s.generation|uint64(movesLeft[i])
			known = known<<1 | covers(*slot, entry)
			*slot = entry
		}
		count = ListZeroBits(known, base, end-base, s.fresh[:], count)
	}
	return s.fresh[:count]
}

// covers is 1 if two entries are of one board and generation, and the stored one has no fewer moves left.
func covers(stored, entry uint64) uint64 { return ((stored-entry)>>8 - 1) >> 63 }

// ListZeroBits writes, from list[count] on, base plus the index of each zero bit among the first
// length bits of marks, and returns the new count.
func ListZeroBits(marks uint64, base, length int, list []uint16, count int) int {
	for i := base; i < base+length; i++ {
		list[count] = uint16(i)
		count += int(^marks & 1)
		marks >>= 1
	}
	return count
}

// Pack returns a board's cells as four bits each.
func Pack(cells []int) (board uint64) {
	for cell, tile := range cells {
		board |= uint64(tile) << (4 * cell)
	}
	return board
}
