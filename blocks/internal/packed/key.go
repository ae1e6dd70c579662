// Package packed searches the 4×5 board of Huarong Dao, where a layout is one word.
//
// The word marks the top left cell of each piece, in a field for each shape, so two soldiers that
// change places give the same word. The classic opening is:
//
//	            singles   uprights   flats     the 2×2
//	F C C Z     . . . .   x . . x    . . . .   cell 1
//	F C C Z     . . . .   . . . .    . . . .
//	M G G H     . . . .   x . . x    . x . .
//	M b c H     . x x .   . . . .    . . . .
//	a . . d     x . . x   . . . .    . . . .
//
// A move clears one bit and sets another. With exactly two gaps, a table of all 190 pairs of gaps
// says which bits could move and where to, and one AND with the word picks those that are there.
package packed

// Key holds the top left cells of the singles, the upright dominoes and the flat dominoes in 20 bits
// each, then the number of the 2×2's top left cell. Look-alike pieces need no sorting.
type Key = [1]uint64

// The kinds of piece, in the order of their fields.
const (
	single = iota
	upright
	flat
	square
)

const (
	columns, rows = 4, 5
	cells         = columns * rows
	board         = 1<<cells - 1
	squareShift   = square * cells
	// exit is the 2×2's cell at the bottom centre.
	exit = 13
)

// shapes holds the cells of each kind at the top left corner.
var shapes = [4]uint64{0x1, 0x11, 0x3, 0x33}

func occupied(key uint64) uint64 {
	return key&board | key>>cells&board*0x11 | key>>(2*cells)&board*0x3 | 0x33<<(key>>squareShift)
}

// room returns where the top left cell of a piece may be, among free cells.
func room(kind int, free uint64) uint64 {
	if kind >= flat {
		free &= free >> 1 & 0x77777
	}
	if kind&1 == 1 {
		free &= free >> columns
	}
	return free
}

// mirror flips a layout from left to right.
func mirror(key uint64) uint64 {
	const narrow, flats = 1<<(2*cells) - 1, 0x77777 << (2 * cells)
	flipped := key&0x5555555555555555<<1 | key>>1&0x5555555555555555
	flipped = flipped&0x3333333333333333<<2 | flipped>>2&0x3333333333333333
	// A wide piece's left cell lands on its right one; the 2×2's columns 0 and 2 change places.
	return flipped&narrow | flipped>>1&flats | key&(15<<squareShift) ^ (^key&(1<<squareShift))<<1
}
