package deepen

// Seen remembers recent boards with the moves that they had left. It forgets freely, but never
// takes one board for another, so a proof that skips what it has seen is still a proof.
type Seen [1 << seenBits]uint64

const seenBits = 16

// Add notes a board, and reports 0 if it has been here with as many moves left, and otherwise 1.
func (s *Seen) Add(board uint64, movesLeft uint8) int {
	// Both steps can be undone, so the slot and the bits kept in it are the whole board.
	mixed := (board ^ board>>32) * 0x9E3779B97F4A7C15
	slot, entry := &s[mixed>>(64-seenBits)], mixed<<seenBits|uint64(movesLeft)
	fresh := 0
	if *slot-entry >= 1<<8 {
		fresh = 1
	}
	*slot = entry
	return fresh
}

// Pack returns a board's cells as four bits each.
func Pack(cells []int) (board uint64) {
	for cell, tile := range cells {
		board |= uint64(tile) << (4 * cell)
	}
	return board
}
