// Package general searches any block board of up to 64 cells.
package general

import (
	"math/bits"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// Space packs each class into a field of the key: the cell's number for a lone piece, and a set of
// cells for several, so that look-alike pieces need no sorting.
type Space[K search.Key] struct {
	masks   grid.Masks
	metric  grid.Metric
	floor   uint64
	classes []class
	// A key meets the goal if its bits under goalMask equal goal.
	goalMask, goal K
}

type class struct {
	// body holds a piece's cells with the first at bit 0; fits holds where that first cell may be.
	body, fits  uint64
	lone        bool
	word, shift uint
	field       uint64
}

// Words returns how many words the board's keys need.
func Words(board search.Board) int {
	classes := arrange(board)
	return int(classes[len(classes)-1].word) + 1
}

func arrange(board search.Board) []class {
	masks, cells := grid.NewMasks(board.Columns, board.Rows), uint(board.Columns*board.Rows)
	classes := make([]class, len(board.Classes))
	var word, used uint
	for i, c := range board.Classes {
		width := cells
		if c.Count == 1 {
			width = uint(bits.Len(cells))
		}
		if used+width > 64 {
			word, used = word+1, 0
		}
		classes[i] = class{
			body: c.Shape >> bits.TrailingZeros64(c.Shape), fits: placements(&masks, c.Shape),
			lone: c.Count == 1, word: word, shift: used, field: ^uint64(0) >> (64 - width),
		}
		used += width
	}
	return classes
}

// placements returns the first cell of every place on the bare board where a shape fits.
func placements(masks *grid.Masks, shape uint64) uint64 {
	var cells uint64
	size := bits.OnesCount64(shape)
	for ; bits.OnesCount64(shape) == size; shape = masks.Shift(shape, grid.Down) {
		for at := shape; bits.OnesCount64(at) == size; at = masks.Shift(at, grid.Right) {
			cells |= bitwise.Lowest(at)
		}
	}
	return cells
}

// New returns the Space of a board, whose keys must fit K.
func New[K search.Key](board search.Board) *Space[K] {
	s := &Space[K]{masks: grid.NewMasks(board.Columns, board.Rows), metric: board.Metric, classes: arrange(board)}
	s.floor = s.masks.All &^ board.Walls
	for i := range s.classes {
		if c, home := &s.classes[i], board.Classes[i].Home; home != 0 {
			s.goalMask[c.word] |= c.field << c.shift
			s.goal[c.word] |= c.encode(home)
		}
	}
	return s
}

func (c *class) encode(cells uint64) uint64 {
	if c.lone {
		cells = uint64(bits.TrailingZeros64(cells))
	}
	return cells << c.shift
}

func (c *class) decode(word uint64) uint64 {
	cells := word >> c.shift & c.field
	if c.lone {
		return 1 << cells
	}
	return cells
}

// Encode implements search.Coder.
func (s *Space[K]) Encode(layout search.Layout) (key K) {
	for i := range s.classes {
		key[s.classes[i].word] |= s.classes[i].encode(layout[i])
	}
	return key
}

// Decode implements search.Coder.
func (s *Space[K]) Decode(_ search.Layout, path []K) []search.Layout {
	layouts := make([]search.Layout, len(path))
	for i, key := range path {
		for _, c := range s.classes {
			layouts[i] = append(layouts[i], c.decode(key[c.word]))
		}
	}
	return layouts
}

// FirstGoal implements search.Space.
func (s *Space[K]) FirstGoal(keys []K) int {
	for i, key := range keys {
		for w := 0; w < len(key); w++ {
			key[w] &= s.goalMask[w]
		}
		if key == s.goal {
			return i
		}
	}
	return -1
}

// Expand implements search.Space.
func (s *Space[K]) Expand(keys, neighbours []K) []K {
	for _, key := range keys {
		empty := s.floor
		for i := range s.classes {
			// Pieces never overlap, so one product lays down all of a class.
			empty &^= s.classes[i].decode(key[s.classes[i].word]) * s.classes[i].body
		}
		besideGap := s.masks.Around(empty)
		for i := range s.classes {
			c := &s.classes[i]
			for pieces := c.decode(key[c.word]); pieces != 0; pieces = bitwise.WithoutLowest(pieces) {
				from := bitwise.Lowest(pieces)
				if from*c.body&besideGap == 0 {
					continue
				}
				free, open := empty|from*c.body, c.fits
				for body := c.body; body != 0; body = bitwise.WithoutLowest(body) {
					open &= free >> bits.TrailingZeros64(body)
				}
				for to := s.masks.Reach(from, open, s.metric); to != 0; to = bitwise.WithoutLowest(to) {
					next := key
					next[c.word] ^= c.encode(from) ^ c.encode(bitwise.Lowest(to))
					neighbours = append(neighbours, next)
				}
			}
		}
	}
	return neighbours
}
