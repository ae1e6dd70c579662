package packed

import (
	"context"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// Space is the graph of 4×5 layouts whose goal is a place for the 2×2.
type Space struct {
	masks  grid.Masks
	metric grid.Metric
	home   uint64
	// fold makes a layout and its mirror image one key, which halves the search.
	fold bool
	// kinds and counts hold the kind and the size of each of the board's classes.
	kinds, counts []int
	gaps          int
}

// New returns the Space of a board, or nil if the board is not of this kind.
func New(b *search.Board) *Space {
	if b.Columns != columns || b.Rows != rows || len(b.Targets) != 1 {
		return nil
	}
	s := &Space{masks: grid.NewMasks(columns, rows), metric: b.Metric, gaps: cells, home: uint64(b.Targets[0].Cell)}
	for number, class := range b.Classes {
		var shape uint64
		for _, cell := range class.Shape {
			shape |= 1 << b.Cell(cell)
		}
		kind := slices.Index(shapes[:], shape)
		if kind < 0 || slices.Contains(s.kinds, kind) || (kind == square) != slices.Contains(b.Targets[0].Classes, number) {
			return nil
		}
		// A wall, a gate or an axis shows as a place or a direction that the class lacks.
		free := len(class.Places) == bits.OnesCount64(room(kind, board)) && !slices.Contains(class.Moves[:], false)
		if !free || kind == square && class.Count > 1 {
			return nil
		}
		s.kinds = append(s.kinds, kind)
		s.gaps -= class.Count * len(class.Shape)
		s.counts = append(s.counts, class.Count)
	}
	return s
}

// Folded implements search.Space.
func (s *Space) Folded() search.Space[Key] {
	folded := *s
	folded.fold = s.isSymmetric()
	return &folded
}

func (s *Space) isSymmetric() bool { return s.home%columns == 1 }

// Explore is that of search.Searcher.
func (s *Space) Explore(ctx context.Context, start search.Layout, limits search.Limits) (search.Family, error) {
	return search.Over(s).Explore(ctx, start, limits)
}

func (s *Space) canonical(key uint64) uint64 {
	if s.fold {
		return min(key, mirror(key))
	}
	return key
}

// Encode implements search.Space.
func (s *Space) Encode(layout search.Layout) Key {
	var key uint64
	for class, kind := range s.kinds {
		for _, cell := range layout[:s.counts[class]] {
			if kind == square {
				key |= uint64(cell) << squareShift
			} else {
				key |= 1 << (kind*cells + int(cell))
			}
		}
		layout = layout[s.counts[class]:]
	}
	return Key{s.canonical(key)}
}

// Decode implements search.Space.
func (s *Space) Decode(key Key) search.Layout {
	layout := make(search.Layout, 0, cells/2)
	for _, kind := range s.kinds {
		for pieces := piecesOf(key[0], kind); pieces != 0; pieces = bitwise.WithoutLowest(pieces) {
			layout = append(layout, uint16(bits.TrailingZeros64(pieces)))
		}
	}
	return layout
}

// piecesOf returns the top left cells of the pieces of a kind.
func piecesOf(key uint64, kind int) uint64 {
	if kind == square {
		return 1 << (key >> squareShift)
	}
	return key >> (kind * cells) & board
}

// FirstGoal implements search.Space.
func (s *Space) FirstGoal(keys []Key) int {
	for i, key := range keys {
		if key[0]>>squareShift == s.home {
			return i
		}
	}
	return -1
}

// Expand implements search.Space.
func (s *Space) Expand(keys, neighbours []Key) []Key {
	known := len(neighbours)
	for _, key := range keys {
		neighbours = s.expandOne(key[0], single, neighbours)
	}
	for i := known; i < len(neighbours); i++ {
		neighbours[i][0] = s.canonical(neighbours[i][0])
	}
	return neighbours
}

// expandOne moves the pieces of the first kind and those after it.
func (s *Space) expandOne(key uint64, first int, neighbours []Key) []Key {
	empty := board &^ occupied(key)
	movable := movers(empty)
	for kind := first; kind <= square; kind++ {
		for pieces := piecesOf(key, kind) & movable[kind]; pieces != 0; pieces = bitwise.WithoutLowest(pieces) {
			from := bitwise.Lowest(pieces)
			for to := s.reach(kind, from, empty); to != 0; to = bitwise.WithoutLowest(to) {
				next := key ^ (from|bitwise.Lowest(to))<<(kind*cells&63)
				if kind == square {
					next = key<<4>>4 | uint64(bits.TrailingZeros64(to))<<squareShift
				}
				neighbours = append(neighbours, Key{next})
			}
		}
	}
	return neighbours
}

// movers returns, for each kind, the top left cells from which a piece has a step into the gaps.
func movers(empty uint64) [4]uint64 {
	tall, wide := room(upright, empty), room(flat, empty)
	return [4]uint64{
		single:  empty>>1&0x77777 | empty<<1&0xEEEEE | empty>>4 | empty<<4,
		upright: tall>>1&0x77777 | tall<<1&0xEEEEE | empty>>8 | empty<<4,
		flat:    empty>>2&0x33333 | empty<<1&0xEEEEE | wide>>4 | wide<<4,
		square:  tall>>2&0x33333 | tall<<1&0xEEEEE | wide>>8 | wide<<4,
	}
}

// reach returns where the piece with its top left cell at from can go in one unit of the metric.
func (s *Space) reach(kind int, from, empty uint64) uint64 {
	open := room(kind, empty|from*shapes[kind&3])
	if s.metric != grid.Moves {
		return s.masks.Reach(from, open, s.metric)
	}
	// The census spends its time here, so the flood has the board's masks as constants.
	for reached := from; ; {
		grown := (reached | reached>>1&0x77777 | reached<<1&0xEEEEE | reached>>4 | reached<<4) & open
		if grown == reached {
			return reached ^ from
		}
		reached = grown
	}
}
