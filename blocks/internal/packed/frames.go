package packed

import (
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/internal/grid"
)

// Mix is a number of upright and flat dominoes beside the 2×2. No move leads from one to another.
type Mix struct {
	Uprights, Flats int
	// frames lists the ways to lay those pieces out. Singles may stand on any of the cells left free.
	frames []uint64
}

// Mixes lists every mix that leaves room for two gaps, the largest first.
func Mixes() []Mix {
	var frames [8][8][]uint64
	var lay func(key, undecided uint64, uprights, flats int)
	lay = func(key, undecided uint64, uprights, flats int) {
		cell := bitwise.Lowest(undecided)
		switch {
		case uprights+flats >= len(frames):
		case cell == 0:
			frames[uprights][flats] = append(frames[uprights][flats], key)
		default:
			lay(key, undecided^cell, uprights, flats)
			if cell&room(upright, undecided) != 0 {
				lay(key|cell<<(upright*cells), undecided^cell*shapes[upright], uprights+1, flats)
			}
			if cell&room(flat, undecided) != 0 {
				lay(key|cell<<(flat*cells), undecided^cell*shapes[flat], uprights, flats+1)
			}
		}
	}
	for places := room(square, board); places != 0; places = bitwise.WithoutLowest(places) {
		lay(uint64(bits.TrailingZeros64(places))<<squareShift, board^bitwise.Lowest(places)*shapes[square], 0, 0)
	}
	var mixes []Mix
	for uprights := range frames {
		for flats, keys := range frames[uprights] {
			if len(keys) > 0 {
				mixes = append(mixes, Mix{uprights, flats, keys})
			}
		}
	}
	slices.SortFunc(mixes, func(a, b Mix) int { return b.Layouts() - a.Layouts() })
	return mixes
}

func (m Mix) freeCells() int { return cells - 4 - 2*(m.Uprights+m.Flats) }

// Layouts counts the mix's layouts with any singles and at least two gaps.
func (m Mix) Layouts() int { return len(m.frames) * (1<<m.freeCells() - m.freeCells() - 1) }

// frame is a layout without its singles. A set of singles is numbered by a bit for each free cell.
type frame struct {
	key uint64
	// owner is the frame that keeps this one's sets: itself, or its mirror image.
	owner     int32
	symmetric bool
	// number turns each row's singles into their part of the set's number in the owner.
	number [rows][1 << columns]uint16
}

// frameIndex finds a frame by its key.
type frameIndex struct {
	frames []frame
	slots  [1 << 16]uint16
}

func newFrameIndex(keys []uint64) *frameIndex {
	index := &frameIndex{frames: make([]frame, len(keys)+1)}
	for i, key := range keys {
		*index.slot(key), index.frames[i+1].key = uint16(i+1), key
	}
	for i, key := range keys {
		f, owner := &index.frames[i+1], min(key, mirror(key))
		f.owner, f.symmetric = int32(*index.slot(owner)), key == mirror(key)
		for free, bit := board&^occupied(owner), uint16(1); free != 0; free, bit = bitwise.WithoutLowest(free), bit<<1 {
			cell := bits.TrailingZeros64(free)
			if owner != key {
				cell ^= columns - 1
			}
			for singles := range f.number[cell/columns] {
				f.number[cell/columns][singles] |= bit * uint16(singles>>(cell%columns)&1)
			}
		}
	}
	return index
}

func (x *frameIndex) slot(key uint64) *uint16 {
	at := uint16(key >> cells * 0x9E3779B97F4A7C15 >> 48)
	for x.slots[at] != 0 && x.frames[x.slots[at]].key != key {
		at++
	}
	return &x.slots[at]
}

// set returns the number of a layout's singles.
func (f *frame) set(key uint64) uint16 {
	return f.number[0][key&15] | f.number[1][key>>4&15] | f.number[2][key>>8&15] | f.number[3][key>>12&15] | f.number[4][key>>16&15]
}

// Draw returns a layout as twenty letters.
func Draw(key uint64) string {
	var forms []grid.Form
	var bodies []uint64
	for cell := range cells {
		for kind, form := range [...]grid.Form{single: grid.Single, upright: grid.Upright, flat: grid.Flat, square: grid.Square} {
			if piecesOf(key, kind)>>cell&1 != 0 {
				forms, bodies = append(forms, form), append(bodies, shapes[kind]<<cell)
			}
		}
	}
	letters, text := make([]byte, len(forms)), slices.Repeat([]byte{'.'}, cells)
	grid.GiveLetters(forms, letters)
	for i, body := range bodies {
		for ; body != 0; body = bitwise.WithoutLowest(body) {
			text[bits.TrailingZeros64(body)] = letters[i]
		}
	}
	return string(text)
}
