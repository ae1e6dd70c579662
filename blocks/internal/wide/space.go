// Package wide packs the layouts of any board, however large, as lists of cells.
package wide

import (
	"slices"
	"sync"

	"github.com/huarong/huarong/blocks/internal/search"
)

const (
	cellBits   = 10
	cellsAWord = 64 / cellBits
)

// Words returns how many words the board's keys need.
func Words(board *search.Board) int {
	pieces := 0
	for _, class := range board.Classes {
		pieces += class.Count
	}
	return (pieces + cellsAWord - 1) / cellsAWord
}

type space[K search.Key] struct {
	*search.Geometry
	movers *sync.Pool
}

// New returns the Space of a board, whose keys must fit K.
func New[K search.Key](board *search.Board) search.Space[K] {
	geometry := search.NewGeometry(board)
	return space[K]{geometry, &sync.Pool{New: func() any { return geometry.NewMover() }}}
}

func (s space[K]) Folded() search.Space[K] { return s }

func (space[K]) Encode(layout search.Layout) (key K) {
	for i, cell := range layout {
		key[i/cellsAWord] |= uint64(cell) << (i % cellsAWord * cellBits)
	}
	return key
}

func (s space[K]) Decode(key K) search.Layout { return s.decode(key, nil) }

func (s space[K]) decode(key K, layout search.Layout) search.Layout {
	for i := range s.ClassOf {
		layout = append(layout, uint16(key[i/cellsAWord]>>(i%cellsAWord*cellBits)&(1<<cellBits-1)))
	}
	return layout
}

func (s space[K]) FirstGoal(keys []K) int {
	var layout search.Layout
	return slices.IndexFunc(keys, func(key K) bool {
		layout = s.decode(key, layout[:0])
		return s.Solved(layout)
	})
}

func (s space[K]) Expand(keys, neighbours []K) []K {
	mover := s.movers.Get().(*search.Mover)
	defer s.movers.Put(mover)
	var layout, next search.Layout
	for _, key := range keys {
		layout = s.decode(key, layout[:0])
		mover.Set(layout)
		for piece := range layout {
			for _, to := range mover.Reach(piece) {
				next = append(next[:0], layout...)
				next[piece] = to
				s.Resort(next, piece)
				neighbours = append(neighbours, s.Encode(next))
			}
		}
	}
	return neighbours
}
