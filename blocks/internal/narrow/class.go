package narrow

import (
	"image"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// class is a search.Class with its sets of cells as bits.
type class struct {
	// body holds a piece's cells, with the first at bit 0.
	body uint64
	// steps holds, for each direction, the places from which a piece could step that way on a bare board.
	steps [4]uint64
	// fronts holds, for each direction, the first and the last cell that such a step enters, as differences
	// from the piece's first cell.
	fronts [4][2]int
	places []int

	// The class's field of the key.
	word, shift uint
	field       uint64
	// ranks holds, for the lowest piece, the next and so on, what its cell adds to the field.
	ranks [][64]uint64
	// sets holds the cells for each value of the field, unless there are too many values.
	sets []uint64

	// image is the class that the mirror turns this one into, and imageCell the place that it turns each place into.
	image     *class
	imageCell [64]uint64
}

// mostListedSets keeps the lists of sets small enough for the processor's cache.
const mostListedSets = 1 << 16

// choose[n][k] is the number of ways to choose k of n.
var choose = func() (ways [65][65]uint64) {
	for n := range ways {
		ways[n][0] = 1
		for k := 1; k <= n; k++ {
			ways[n][k] = ways[n-1][k-1] + ways[n-1][k]
		}
	}
	return ways
}()

// frame is the part of the board that pieces can cover. Its cells are numbered from 0, one bit each.
type frame struct {
	*search.Board
	image.Rectangle
}

func frameOf(board *search.Board) frame {
	f := frame{Board: board}
	for _, c := range board.Classes {
		for _, place := range c.Places {
			for _, cell := range c.Shape {
				f.Rectangle = f.Union(image.Rect(0, 0, 1, 1).Add(board.Point(place).Add(cell)))
			}
		}
	}
	return f
}

func (f frame) bitOf(cell int) int { return f.offset(f.Point(cell).Sub(f.Min)) }

func (f frame) cellOf(bit int) int { return f.Cell(image.Pt(bit%f.Dx(), bit/f.Dx()).Add(f.Min)) }

func (f frame) offset(shift image.Point) int { return shift.Y*f.Dx() + shift.X }

// arrange gives each class a field, and returns how many words they take.
func arrange(board *search.Board) (classes []class, words int) {
	classes = make([]class, len(board.Classes))
	var word, used uint
	for i, c := range board.Classes {
		width := uint(bits.Len64(choose[len(c.Places)][c.Count] - 1))
		if used+width > 64 {
			word, used = word+1, 0
		}
		classes[i] = class{word: word, shift: used % 64, field: 1<<width - 1}
		used += width
	}
	return classes, int(word) + 1
}

func (c *class) describe(f frame, from *search.Class) {
	for _, cell := range from.Shape {
		c.body |= 1 << f.offset(cell)
	}
	c.ranks = make([][64]uint64, from.Count)
	for number, place := range from.Places {
		c.places = append(c.places, f.bitOf(place))
		for piece := range c.ranks {
			c.ranks[piece][f.bitOf(place)] = choose[number][piece+1] << c.shift
		}
	}
	for direction := range grid.Directions {
		front := from.Front(direction)
		c.fronts[direction] = [2]int{f.offset(front[0]), f.offset(front[len(front)-1])}
		for _, place := range from.Places {
			if _, possible := f.Step(from, place, direction); possible {
				c.steps[direction] |= 1 << f.bitOf(place)
			}
		}
	}
	if choose[len(c.places)][from.Count] <= mostListedSets {
		c.listSets(0, from.Count, len(c.places))
	}
}

// listSets adds, in the order of their ranks, every way to put so many more pieces on the lowest places.
func (c *class) listSets(set uint64, pieces, places int) {
	if pieces == 0 {
		c.sets = append(c.sets, set)
	}
	for highest := pieces - 1; pieces > 0 && highest < places; highest++ {
		c.listSets(set|1<<c.places[highest], pieces-1, highest)
	}
}

// encode returns the field for a set of cells, in its place in the word.
func (c *class) encode(set uint64) (field uint64) {
	for piece := range c.ranks {
		field += c.ranks[piece][bits.TrailingZeros64(set)&63]
		set = bitwise.WithoutLowest(set)
	}
	return field
}

// decode returns the set of cells in a word's field.
func (c *class) decode(word uint64) uint64 {
	rank := word >> (c.shift & 63) & c.field
	if rank < uint64(len(c.sets)) {
		return c.sets[rank]
	}
	return c.unrank(rank)
}

func (c *class) unrank(rank uint64) (set uint64) {
	pieces := len(c.ranks)
	for number, place := range slices.Backward(c.places) {
		if pieces > 0 && choose[number][pieces] <= rank {
			set, rank, pieces = set|1<<place, rank-choose[number][pieces], pieces-1
		}
	}
	return set
}

// mirrored returns the set of the class's image that the mirror turns a set into.
func (c *class) mirrored(set uint64) (image uint64) {
	for range c.ranks {
		image |= c.imageCell[bits.TrailingZeros64(set)&63]
		set = bitwise.WithoutLowest(set)
	}
	return image
}

// mayMove returns the places from which a piece may have a step into the empty cells. It looks only
// at the two ends of each front, which rules out most pieces without a loop.
func (c *class) mayMove(empty uint64) uint64 {
	return c.steps[0]&c.frontIsIn(0, empty) | c.steps[1]&c.frontIsIn(1, empty) |
		c.steps[2]&c.frontIsIn(2, empty) | c.steps[3]&c.frontIsIn(3, empty)
}

func (c *class) frontIsIn(direction int, cells uint64) uint64 {
	return bits.RotateLeft64(cells, -c.fronts[direction][0]) & bits.RotateLeft64(cells, -c.fronts[direction][1])
}

// room returns where a piece's first cell may be, if it is to cover only free cells.
func (c *class) room(free uint64) uint64 {
	places := free
	for body := bitwise.WithoutLowest(c.body); body != 0; body = bitwise.WithoutLowest(body) {
		places &= free >> (bits.TrailingZeros64(body) & 63)
	}
	return places
}
