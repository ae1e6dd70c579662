// Package narrow packs and moves the layouts of a board whose pieces stay within 64 cells, so that
// a set of cells is one word.
//
// A key has a field for each class. Look-alike pieces need no sorting, because the field numbers the
// whole set of places that they take. With four places and two pieces:
//
//	places  3 2 1 0    field
//	        . . x x      0
//	        . x . x      1      The lower piece, on place a, and the higher, on place b,
//	        . x x .      2      give choose(a, 1) + choose(b, 2).
//	        x . . x      3
//	        x . x .      4
//	        x x . .      5
package narrow

import (
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

const mostCells = 64

type space[K search.Key] struct {
	frame   frame
	columns uint
	classes []class
	targets []target
	// A key can meet the goal only if its bits under goalMask equal goal. That settles the targets of single pieces.
	goalMask, goal K
	// symmetric says that the puzzle is its own mirror image, and fold that this Space makes use of it.
	symmetric, fold bool
}

// target is a search.Target with its cell as a bit of the frame, and only the classes that can get there.
type target struct {
	bit     int
	classes []int
}

// Words returns how many words the board's keys need, or 0 if the board is too large for this package.
func Words(board *search.Board) int {
	if f := frameOf(board); f.Dx()*f.Dy() > mostCells {
		return 0
	}
	_, words := arrange(board)
	return words
}

// New returns the Space of a board, whose keys must fit K.
func New[K search.Key](board *search.Board) search.Space[K] {
	s := &space[K]{frame: frameOf(board)}
	s.columns = uint(s.frame.Dx())
	s.classes, _ = arrange(board)
	for i := range s.classes {
		s.classes[i].describe(s.frame, &board.Classes[i])
	}
	for _, from := range board.Targets {
		t := target{s.frame.bitOf(from.Cell) & 63, slices.DeleteFunc(slices.Clone(from.Classes), func(class int) bool {
			return !slices.Contains(board.Classes[class].Places, from.Cell)
		})}
		s.targets = append(s.targets, t)
		if len(t.classes) == 1 && board.Classes[t.classes[0]].Count == 1 {
			c := &s.classes[t.classes[0]]
			s.goalMask[c.word] |= c.field << c.shift
			s.goal[c.word] |= c.encode(1 << t.bit)
		}
	}
	s.symmetric = s.pairImages()
	return s
}

func (s *space[K]) Folded() search.Space[K] {
	folded := *s
	folded.fold = s.symmetric
	return &folded
}

func (s *space[K]) Encode(layout search.Layout) K {
	var key, image K
	for i := range s.classes {
		c, set := &s.classes[i], uint64(0)
		for _, cell := range layout[:len(c.ranks)] {
			set |= 1 << s.frame.bitOf(int(cell))
		}
		layout = layout[len(c.ranks):]
		key[c.word] |= c.encode(set)
		if s.fold {
			image[c.image.word] |= c.image.encode(c.mirrored(set))
		}
	}
	if s.fold && search.Less(image, key) {
		return image
	}
	return key
}

func (s *space[K]) Decode(key K) (layout search.Layout) {
	for i := range s.classes {
		for set := s.classes[i].decode(key[s.classes[i].word]); set != 0; set = bitwise.WithoutLowest(set) {
			layout = append(layout, uint16(s.frame.cellOf(bits.TrailingZeros64(set))))
		}
	}
	return layout
}

func (s *space[K]) FirstGoal(keys []K) int {
	for i, key := range keys {
		for w := 0; w < len(key); w++ {
			key[w] &= s.goalMask[w]
		}
		if key == s.goal && s.meetsTargets(keys[i]) {
			return i
		}
	}
	return -1
}

func (s *space[K]) meetsTargets(key K) bool {
	for _, t := range s.targets {
		var covered uint64
		for _, class := range t.classes {
			covered |= s.classes[class].decode(key[s.classes[class].word])
		}
		if covered>>t.bit&1 == 0 {
			return false
		}
	}
	return true
}

func (s *space[K]) Expand(keys, neighbours []K) []K {
	var sets, imageSets [mostCells]uint64
	for _, key := range keys {
		var image K
		empty := ^uint64(0)
		for i := range s.classes {
			c := &s.classes[i]
			sets[i&63] = c.decode(key[c.word])
			// Pieces never overlap, so one product lays down all of a class.
			empty &^= sets[i&63] * c.body
			if s.fold {
				imageSets[i&63] = c.mirrored(sets[i&63])
				image[c.image.word] |= c.image.encode(imageSets[i&63])
			}
		}
		for i := range s.classes {
			c, set := &s.classes[i], sets[i&63]
			for pieces := set & c.mayMove(empty); pieces != 0; pieces = bitwise.WithoutLowest(pieces) {
				from := bitwise.Lowest(pieces)
				for places := s.reach(c, from, c.room(empty|from*c.body)); places != 0; places = bitwise.WithoutLowest(places) {
					next := key
					next[c.word] = key[c.word]&^(c.field<<(c.shift&63)) | c.encode(set^from^bitwise.Lowest(places))
					if s.fold {
						twin, other := c.image, image
						moved := imageSets[i&63] ^ c.imageCell[bits.TrailingZeros64(from)&63] ^ c.imageCell[bits.TrailingZeros64(places)&63]
						other[twin.word] = image[twin.word]&^(twin.field<<(twin.shift&63)) | twin.encode(moved)
						if search.Less(other, next) {
							next = other
						}
					}
					neighbours = append(neighbours, next)
				}
			}
		}
	}
	return neighbours
}

// reach returns the open places that a piece can get to in one unit of the metric.
func (s *space[K]) reach(c *class, from, open uint64) uint64 {
	columns := s.columns & 63
	reached := from
	if s.frame.Metric == grid.Slides {
		for up, down, left, right := from, from, from, from; up|down|left|right != 0; reached |= up | down | left | right {
			up, down = up&c.steps[0]>>columns&open, down&c.steps[1]<<columns&open
			left, right = left&c.steps[2]>>1&open, right&c.steps[3]<<1&open
		}
		return reached ^ from
	}
	for once := s.frame.Metric == grid.Steps; ; {
		grown := reached | (reached&c.steps[0]>>columns|reached&c.steps[1]<<columns|reached&c.steps[2]>>1|reached&c.steps[3]<<1)&open
		if grown == reached || once {
			return grown ^ from
		}
		reached = grown
	}
}
