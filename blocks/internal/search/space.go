package search

import (
	"context"
	"slices"
)

// MostWords is the length of the longest key.
const MostWords = 22

// Key is a layout in as few words as hold it. Go compiles the search once for each width.
type Key interface {
	comparable
	[1]uint64 | [2]uint64 | [4]uint64 | [MostWords]uint64
}

// Space is the graph of a board's layouts. Every edge can be walked both ways. It is safe for concurrent use.
type Space[K Key] interface {
	Encode(Layout) K
	Decode(K) Layout
	// Expand appends the neighbours of each key.
	Expand(keys, neighbours []K) []K
	// FirstGoal returns the index of the first key that meets the goal, or -1.
	FirstGoal(keys []K) int
	// Folded returns the Space in which a layout and its mirror image are one key, which halves a
	// search. It returns the same Space unless the puzzle is its own mirror image.
	Folded() Space[K]
}

// Searcher runs the searches on a Space.
type Searcher[K Key] struct{ space Space[K] }

// Over returns the Searcher of a Space.
func Over[K Key](space Space[K]) Searcher[K] { return Searcher[K]{space} }

// Shortest returns the layouts on a shortest way to the goal, the start included, and its length.
// They are nil if there is no way. If a limit stops it, it returns the length that any solution is
// proven to need.
func (s Searcher[K]) Shortest(ctx context.Context, start Layout, limits Limits) ([]Layout, int, error) {
	folded := s.space.Folded()
	path, length, err := shortest(ctx, folded, folded.Encode(start), limits)
	if path == nil {
		return nil, length, err
	}
	return s.Unfold(start, path), length, nil
}

// Unfold turns a path of folded keys into layouts. Of each pair of mirror images it takes the one
// that follows on from the start.
func (s Searcher[K]) Unfold(start Layout, path []K) []Layout {
	folded, layouts, at := s.space.Folded(), []Layout{start}, s.space.Encode(start)
	var neighbours []K
	for _, next := range path[1:] {
		neighbours = s.space.Expand([]K{at}, neighbours[:0])
		if at = next; !slices.Contains(neighbours, next) {
			at = neighbours[slices.IndexFunc(neighbours, func(key K) bool { return folded.Encode(s.space.Decode(key)) == next })]
		}
		layouts = append(layouts, s.space.Decode(at))
	}
	return layouts
}

// Less orders keys, by their first words first.
func Less[K Key](a, b K) bool {
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] < b[i]
		}
	}
	return a[len(a)-1] < b[len(b)-1]
}

// hash spreads a key over all the bits of a word.
func hash[K Key](key K) uint64 {
	var h uint64
	for i := range len(key) {
		h = (h ^ key[i] ^ key[i]>>31) * 0x9E3779B97F4A7C15
		h ^= h >> 32
	}
	return h * 0xD6E8FEB86659FD93
}

func keyBytes[K Key]() int64 {
	var key K
	return 8 * int64(len(key))
}
