package notation

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/puzzle"
)

// A short code is the rank of a hex code among all those with two gaps or more, in five digits.
const (
	shortDigits = "123456789ABCDEFGHJKMNPQRSTUVWXYZ"
	shortLength = 5
	fewestGaps  = 2
)

// isShortCode leaves out a capitalised word and a misspelt level, which are seldom meant as a code.
func (r reader) isShortCode(word string) bool {
	upper := strings.ToUpper(word)
	return len(word) == shortLength && strings.Trim(upper, shortDigits) == "" &&
		(word == upper || word == strings.ToLower(word)) &&
		r.kind != puzzle.KindTiles && (r.size == size{} || r.size == classicSize) && len(levels.Nearest(word)) == 0
}

// readShortCode finds the hex code of a rank a piece at a time, skipping the layouts that each smaller choice leads to.
func readShortCode(word string) (board, error) {
	rank := 0
	for _, digit := range strings.ToUpper(word) {
		rank = rank*len(shortDigits) + strings.IndexRune(shortDigits, digit)
	}
	counts := layoutCounts{}
	choose := func(choices []partLayout) (partLayout, bool) {
		for _, choice := range choices {
			count := counts.from(choice)
			if rank < count {
				return choice, true
			}
			rank -= count
		}
		return partLayout{}, false
	}
	at, found := choose(squarePlaces())
	if !found {
		return board{}, message.New("errors.input.short-code", "Code", word)
	}
	for !at.isComplete() {
		at, _ = choose(at.choices()) // the rank is below the count of all the choices
	}
	return readHex(fmt.Sprintf("%09X", at.code<<(32-2*at.symbols)))
}

// partLayout is the beginning of a hex code.
type partLayout struct {
	decided uint32 // a bit for each cell that is covered, or known to be a gap
	gaps    int    // counted up to fewestGaps
	code    uint64
	symbols int // how many pairs of bits follow the 2×2's cell
}

func squarePlaces() (places []partLayout) {
	for corner := range classicSize.area() {
		if place, fits := (partLayout{code: uint64(corner)}).cover(square, corner); fits {
			places = append(places, place)
		}
	}
	return places
}

func (p partLayout) isComplete() bool { return p.decided == 1<<classicSize.area()-1 }

func (p partLayout) cover(shape size, corner int) (partLayout, bool) {
	cells, fits := classicSize.cellsOf(shape, corner)
	for _, cell := range cells {
		fits = fits && p.decided>>cell&1 == 0
		p.decided |= 1 << cell
	}
	return p, fits
}

// choices lists what may stand in the first undecided cell, in the order of the code.
func (p partLayout) choices() (all []partLayout) {
	cell := bits.TrailingZeros32(^p.decided)
	for symbol, shape := range hexShapes {
		next := partLayout{p.decided, p.gaps, p.code<<2 | uint64(symbol), p.symbols + 1}
		if shape == (size{}) {
			shape, next.gaps = single, min(p.gaps+1, fewestGaps)
		}
		if next, fits := next.cover(shape, cell); fits {
			all = append(all, next)
		}
	}
	return all
}

// layoutCounts remembers in how many ways a layout can be completed, which its code does not change.
type layoutCounts map[partLayout]int

func (c layoutCounts) from(p partLayout) int {
	p.code, p.symbols = 0, 0
	if p.isComplete() {
		return p.gaps / fewestGaps
	}
	count, known := c[p]
	if !known {
		for _, next := range p.choices() {
			count += c.from(next)
		}
		c[p] = count
	}
	return count
}
