package slides

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/huarong/huarong/internal/grid/bitwise"
	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/store"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// table holds the distance, modulo 4, of every painted board: a slide changes it by one at most.
// An entry is a sequence (the tiles' colours in reading order) and the blank's cell, so a sideways
// slide stays within 32 bits.
type table struct {
	board tileboard.Board
	// goal is the painted goal: two bits a cell, and 0 for the blank.
	goal uint32
	// A sequence's number is high[its bits from 14 up] + low[its other bits].
	high      [1 << 16]uint32
	low       [1 << lowBits]uint16
	sequences int
	// lows lists the low halves by their countColours.
	lows map[uint32][]uint16
	// pushes lists the slides from each cell: the sideways ones, then the vertical ones.
	pushes  [16][2][]push
	entries []uint64
}

const lowBits = 14

// push is a slide, as what it does to a board of two bits a cell.
type push struct {
	moved  uint32
	rotate int8
	to     uint8
}

func (p push) apply(painted uint32) uint32 {
	return painted&^p.moved | bits.RotateLeft32(painted&p.moved, int(p.rotate))
}

func (t *table) colour(home int) uint32 {
	if home == t.board.Blank {
		return 0
	}
	return uint32(home * 4 / len(t.board.Cells))
}

func newTable(board tileboard.Board) *table {
	t := &table{board: board, lows: map[uint32][]uint16{}}
	for blank := range board.Cells {
		t.goal |= t.colour(blank) << (2 * blank)
		for direction, next := range board.Neighbours(blank) {
			slide := push{rotate: int8(2 * (blank - next))}
			for ; next >= 0; next = board.Neighbours(next)[direction] {
				slide.moved, slide.to = slide.moved|3<<(2*next), uint8(next)
				t.pushes[blank][1-direction/2] = append(t.pushes[blank][1-direction/2], slide)
			}
		}
	}
	for low := range uint32(1) << min(lowBits, 2*(len(board.Cells)-1)) {
		key := countColours(low)
		t.low[low], t.lows[key] = uint16(len(t.lows[key])), append(t.lows[key], uint16(low))
	}
	for high := range t.highs() {
		t.high[high] = uint32(t.sequences)
		t.sequences += len(t.lowsFor(high))
	}
	return t
}

func (t *table) highs() uint32 { return 1 << max(2*(len(t.board.Cells)-1)-lowBits, 0) }

func (t *table) lowsFor(high uint32) []uint16 { return t.lows[countColours(t.goal)-countColours(high)] }

// countColours counts the colours 1, 2 and 3, in a byte each.
func countColours(colours uint32) uint32 {
	odd, upper := colours&0x55555555, colours>>1&0x55555555
	return uint32(bits.OnesCount32(odd&^upper) | bits.OnesCount32(upper&^odd)<<8 | bits.OnesCount32(odd&upper)<<16)
}

// number returns the number of a painted board's sequence.
func (t *table) number(painted uint32, blank uint8) uint32 {
	before := uint32(1)<<(2*blank&31) - 1
	sequence := painted&before | painted>>2&^before
	return t.high[uint16(sequence>>lowBits)] + uint32(t.low[sequence%(1<<lowBits)])
}

func (t *table) entry(painted uint32, blank uint8) uint32 {
	return t.number(painted, blank)<<4 | uint32(blank)
}

func (t *table) distanceMod4(entry uint32) uint8 { return uint8(t.entries[entry>>5]>>(2*entry&63)) & 3 }

// distance counts the slides of the walk to the goal that always takes a nearer entry.
func (t *table) distance(painted uint32, blank uint8) (slides uint8) {
	for ; painted != t.goal || int(blank) != t.board.Blank; slides++ {
		from, nearer := painted, (t.distanceMod4(t.entry(painted, blank))-1)&3
		for _, axis := range t.pushes[blank] {
			for _, slide := range axis {
				if after := slide.apply(from); t.distanceMod4(t.entry(after, slide.to)) == nearer {
					painted, blank = after, slide.to
				}
			}
		}
	}
	return slides
}

func (t *table) spec() store.Spec {
	return store.Spec{
		Name:  fmt.Sprintf("slides-%dx%d-%d", t.board.Columns, t.board.Rows, t.board.Blank),
		Words: (t.sequences + 1) / 2, BuildBytes: 10 * int64(t.sequences), Build: t.build,
	}
}

// build searches outward from the goal, with a sequence's 16 places of the blank as one set of bits.
func (t *table) build(ctx context.Context, entries []uint64, progress func(float64)) error {
	seen, now, next := store.Allocate[uint16](t.sequences), store.Allocate[uint16](t.sequences), store.Allocate[uint16](t.sequences)
	now[t.number(t.goal, uint8(t.board.Blank))] = 1 << t.board.Blank
	var rowOf [16]uint16
	for cell := range t.board.Cells {
		rowOf[cell] = (1<<t.board.Columns - 1) << (cell - cell%t.board.Columns)
	}
	var reached []uint32
	for depth, done, before := uint64(0), 0, -1; done > before; depth++ {
		before = done
		for high := range t.highs() {
			if high%1024 == 0 {
				progress(float64(done) / float64(t.sequences*len(t.board.Cells)))
				if err := timeslice.Err(ctx); err != nil {
					return err
				}
			}
			reached = reached[:0]
			for i, low := range t.lowsFor(high) {
				number, sequence := t.high[high]+uint32(i), high<<lowBits|uint32(low)
				fresh := now[number] &^ seen[number]
				now[number], seen[number] = 0, seen[number]|fresh
				for ; fresh != 0; fresh = bitwise.WithoutLowest(fresh) {
					blank := bits.TrailingZeros16(fresh) & 15
					entries[number>>1] |= depth & 3 << (32*(number&1) + 2*uint32(blank))
					next[number] |= rowOf[blank]
					before := uint32(1)<<(2*blank) - 1
					for _, slide := range t.pushes[blank][1] {
						reached = append(reached, t.entry(slide.apply(sequence&before|sequence&^before<<2), slide.to))
					}
					done++
				}
			}
			// Marking them apart from finding them lets the cache misses overlap.
			for _, entry := range reached {
				next[entry>>4] |= 1 << (entry & 15)
			}
		}
		now, next = next, now
	}
	return nil
}
