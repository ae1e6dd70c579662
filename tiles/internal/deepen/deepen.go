// Package deepen is iterative deepening (IDA*) on boards of up to 16 cells, on several cores.
//
// It expands nodes a batch at a time from the top of a stack, not one by one. The look-ups of a
// batch do not depend on each other, so their cache misses overlap, and no branch waits on them.
package deepen

import (
	"context"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/plain"
)

// MaxCells is the size of the largest board: four bits a cell fill a word.
const MaxCells = 16

// Batch is the most nodes that are expanded at once.
const Batch = 128

// Space is a metric with its tables.
type Space[N any] interface {
	// Root returns the node of a board and its estimate, which is 0 only at the goal.
	Root(plain.Board) (root N, estimate int)
	// Estimate is what the tables say of a node's distance.
	Estimate(*N) int
	// Stride is the least difference between the lengths of two solutions.
	Stride() int
	// Expander returns scratch space for one goroutine and one board.
	Expander() Expander[N]
}

// Expander makes children.
type Expander[N any] interface {
	// Expand replaces the top count nodes of the stack with those children that may still reach the
	// goal within the limit. If a child is the goal, it returns that child's trail.
	Expand(stack []N, count, limit int) ([]N, *Trail)
	// Release hands the scratch space back.
	Release()
}

// Trail holds the blank's cell after each of the first 16 moves. A node has no room for more, so
// the rest of a solution comes from a second search, which is tiny, from where the trail ends.
type Trail uint64

// TrailMoves is how many moves a Trail holds.
const TrailMoves = 16

// With returns the trail with the move that is made at a depth.
func (t Trail) With(depth, cell uint8) Trail { return t | Trail(cell)<<(4*uint(depth)) }

// Solve returns a shortest path and its length. If the context ends first, it returns nil and the
// length that any solution is proven to need.
func Solve[N any](ctx context.Context, space Space[N], board plain.Board, workers int) (plain.Path, int) {
	root, length := space.Root(board)
	path := plain.Path{board.BlankCell()}
	if length == 0 {
		return path, 0
	}
	crew := newCrew(space, workers)
	var trail *Trail
	for ; ; length += space.Stride() {
		if trail = crew.search(ctx, root, length); trail != nil || timeslice.Err(ctx) != nil {
			break
		}
	}
	crew.release()
	if trail == nil {
		return nil, length
	}
	board = board.Clone()
	for left := length; ; {
		leg := trail.path(path[len(path)-1], min(left, TrailMoves), board.Columns)
		board.Walk(leg)
		if path, left = path.Then(leg), left-TrailMoves; left <= 0 {
			return path, length
		}
		root, _ = space.Root(board)
		crew = newCrew(space, 1)
		trail = crew.search(context.WithoutCancel(ctx), root, left)
		crew.release()
	}
}

func (t Trail) path(blank, moves, columns int) plain.Path {
	path := plain.Path{blank}
	for range moves {
		to, step := int(t&15), 1
		if to/columns != blank/columns {
			step = columns
		}
		if to < blank {
			step = -step
		}
		for blank != to {
			blank += step
			path = append(path, blank)
		}
		t >>= 4
	}
	return path
}
