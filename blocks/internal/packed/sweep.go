package packed

import (
	"math/bits"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/internal/grid"
)

// Sweep searches back from all the solved layouts of a mix, a move at a time. It keeps one bit for
// each layout, so that the singles, which make most of the moves, move in 64 layouts at once.
//
// A frame is the place of every larger piece. Its free cells are numbered, and a set of singles is a
// number with one bit for each of them. That number is in turn the place of one bit in the frame's words:
//
//	F C C Z     F C C Z
//	F C C Z     F C C Z     The singles stand on free cells 0, 1, 2 and 5, so their
//	M G G H     M G G H     set is 1 + 2 + 4 + 32 = 39, and bit 39 of the frame's
//	M 0 1 H     M a b H     first word says whether this layout has been reached.
//	2 3 4 5     c . . d
//
// Moving a single from cell 2 to cell 3 adds 8 - 4 to the number of any set that allows it. One mask
// and one shift therefore make that move in every layout of a word.
type Sweep struct {
	space *Space
	index *frameIndex
	// free is the number of a frame's free cells, and stride the words for its sets of singles.
	free, stride    int
	seen, now, next []uint64
	// live lists the frames with a layout in now, and reached marks those with one in next.
	live    []int
	reached []bool
	moved   []Key
}

// leavesEmpty holds, for each of the first six free cells, the sets in a word that leave it empty.
var leavesEmpty = [6]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF,
}

// NewSweep returns a Sweep that stands before the solved layouts.
func NewSweep(mix Mix) *Sweep {
	s := &Sweep{
		space: &Space{metric: grid.Moves}, index: newFrameIndex(mix.frames),
		free: mix.freeCells(), stride: (1<<mix.freeCells() + 63) / 64, reached: make([]bool, len(mix.frames)+1),
	}
	words := len(s.reached) * s.stride
	s.seen, s.now, s.next = make([]uint64, words), make([]uint64, words), make([]uint64, words)
	solved := make([]uint64, s.stride)
	for set := range 1 << s.free {
		if bits.OnesCount(uint(set)) <= s.free-2 {
			solved[set>>6] |= 1 << (set & 63)
		}
	}
	for _, f := range s.index.frames {
		if f.key>>squareShift == exit {
			copy(s.sets(s.next, int(f.owner)), solved)
			s.reached[f.owner] = true
		}
	}
	return s
}

func (s *Sweep) sets(all []uint64, frame int) []uint64 { return all[frame*s.stride:][:s.stride] }

// Advance goes on to the layouts that take one move more, and counts them. At 0 the sweep is over.
func (s *Sweep) Advance() (layouts int) {
	for _, frame := range s.live {
		s.moveSingles(frame)
		s.moveOthers(frame)
		clear(s.sets(s.now, frame))
	}
	s.now, s.next, s.live = s.next, s.now, s.live[:0]
	for frame, reached := range s.reached {
		if !reached {
			continue
		}
		now, seen, count := s.sets(s.now, frame), s.sets(s.seen, frame), 0
		for i := range now {
			now[i] &^= seen[i]
			seen[i] |= now[i]
			count += bits.OnesCount64(now[i])
		}
		s.reached[frame] = false
		if count > 0 {
			s.live = append(s.live, frame)
		}
		if !s.index.frames[frame].symmetric {
			count *= 2
		}
		layouts += count
	}
	return layouts
}

// Layouts lists those that Advance last counted.
func (s *Sweep) Layouts() (keys []uint64) {
	for _, frame := range s.live {
		s.each(frame, func(key uint64) {
			if keys = append(keys, key); !s.index.frames[frame].symmetric {
				keys = append(keys, mirror(key))
			}
		})
	}
	return keys
}

// freeCells returns a frame's free cells, a bit each.
func (s *Sweep) freeCells(frame int) (list [16]uint64) {
	for i, free := 0, board&^occupied(s.index.frames[frame].key); free != 0; i, free = i+1, bitwise.WithoutLowest(free) {
		list[i] = bitwise.Lowest(free)
	}
	return list
}

func (s *Sweep) each(frame int, visit func(key uint64)) {
	free := s.freeCells(frame)
	var low, middle [8]uint64
	for set := 1; set < 8; set++ {
		first := bits.TrailingZeros(uint(set))
		low[set], middle[set] = low[set&(set-1)]|free[first], middle[set&(set-1)]|free[3+first]
	}
	for i, word := range s.sets(s.now, frame) {
		key := s.index.frames[frame].key
		for high := uint64(i); high != 0 && word != 0; high = bitwise.WithoutLowest(high) {
			key |= free[(6+bits.TrailingZeros64(high))&15]
		}
		for ; word != 0; word = bitwise.WithoutLowest(word) {
			set := bits.TrailingZeros64(word)
			visit(key | low[set&7] | middle[set>>3&7])
		}
	}
}

func (s *Sweep) moveOthers(frame int) {
	s.moved = s.moved[:0]
	s.each(frame, func(key uint64) { s.moved = s.space.expandOne(key, upright, s.moved) })
	for _, key := range s.moved {
		// A frame that is its own mirror image keeps both images of its sets.
		if f := s.mark(key[0]); f.symmetric {
			s.mark(mirror(key[0]))
		}
	}
}

func (s *Sweep) mark(key uint64) *frame {
	f := &s.index.frames[*s.index.slot(key &^ board)]
	set := f.set(key)
	s.next[int(f.owner)*s.stride+int(set>>6)] |= 1 << (set & 63)
	s.reached[f.owner] = true
	return f
}

// moveSingles lifts a single from each cell in turn, lets it flow over the empty cells, and puts it down.
func (s *Sweep) moveSingles(frame int) {
	free := s.freeCells(frame)
	sides := make([][2]uint8, 0, 31)
	for i := range s.free {
		for j := i + 1; j < min(i+columns+1, s.free); j++ {
			if free[j] == free[i]<<columns || free[j] == free[i]&0x77777<<1 {
				sides = append(sides, [2]uint8{uint8(i), uint8(j)})
			}
		}
	}
	now, next, inWord := s.sets(s.now, frame), s.sets(s.next, frame), min(s.free, len(leavesEmpty))
	// held[i] marks the sets of the other singles with which the lifted one can stand on cell i.
	var held, empty [16]uint64
	copy(empty[:], leavesEmpty[:])
	for word := range now {
		var anyHeld uint64
		for i := range inWord {
			held[i] = now[word] >> (1 << i) & empty[i]
			anyHeld |= held[i]
		}
		for i := inWord; i < s.free; i++ {
			empty[i] = uint64(word>>(i-inWord)&1) - 1
			held[i] = now[word|1<<(i-inWord)] & empty[i]
			anyHeld |= held[i]
		}
		if anyHeld == 0 {
			continue
		}
		flow(&held, &empty, sides)
		for i := range inWord {
			next[word] |= held[i] << (1 << i)
		}
		for i := inWord; i < s.free; i++ {
			next[word|1<<(i-inWord)] |= held[i]
		}
		s.reached[frame] = true
	}
}

func flow(held, empty *[16]uint64, sides [][2]uint8) {
	for gained := uint64(1); gained != 0; {
		gained = 0
		for _, side := range sides {
			i, j := side[0]&15, side[1]&15
			oneOnly := (held[i] ^ held[j]) & empty[i] & empty[j]
			held[i], held[j], gained = held[i]|oneOnly, held[j]|oneOnly, gained|oneOnly
		}
	}
}
