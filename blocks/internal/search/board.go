package search

import (
	"context"

	"github.com/huarong/huarong/internal/grid"
)

// Board is a puzzle without its letters. Sets of cells have one bit a cell, in reading order.
type Board struct {
	Columns, Rows int
	Walls         uint64
	Classes       []Class
	Metric        grid.Metric
}

// Class is a group of pieces that can stand in for each other.
type Class struct {
	// Shape holds the cells of one piece, moved to the board's top left corner.
	Shape uint64
	Count int
	// Home is the cell that the goal wants the piece's first cell in; a class without one has none.
	Home uint64
}

// Layout holds, for each class, the first cell of each of its pieces.
type Layout []uint64

// Coder is a Space that can translate its keys.
type Coder[K Key] interface {
	Space[K]
	Encode(Layout) K
	// Decode turns a path of keys into layouts that follow on from the start.
	Decode(start Layout, path []K) []Layout
}

// Shortest returns the layouts on a shortest way to the goal, the start included, or nil if there
// is no way. If a limit stops it, it returns the length that any solution is proven to need.
func Shortest[K Key](ctx context.Context, space Coder[K], start Layout, limits Limits) ([]Layout, int, error) {
	tree := NewTree[K](limits)
	goal, err := tree.Grow(ctx, space, []K{space.Encode(start)}, true)
	if goal < 0 {
		return nil, len(tree.Starts), err
	}
	return space.Decode(start, tree.Path(space, goal)), len(tree.Starts), nil
}

// Family is every layout that a start can reach.
type Family struct {
	Size int
	// Distance reports false for a layout outside the family, and for all where none is the goal.
	Distance func(Layout) (int, bool)
}

// Explore lists a start's family, then searches back from all its goals at once.
func Explore[K Key](ctx context.Context, space Coder[K], start Layout, limits Limits) (Family, error) {
	tree := NewTree[K](limits)
	if _, err := tree.Grow(ctx, space, []K{space.Encode(start)}, false); err != nil {
		return Family{}, err
	}
	size := len(tree.Keys)
	var goals []K
	for rest := tree.Keys; ; {
		next := space.FirstGoal(rest)
		if next < 0 {
			break
		}
		goals, rest = append(goals, rest[next]), rest[next+1:]
	}
	if _, err := tree.Grow(ctx, space, goals, false); err != nil {
		return Family{}, err
	}
	return Family{Size: size, Distance: func(l Layout) (int, bool) { return tree.Depth(space.Encode(l)) }}, nil
}
