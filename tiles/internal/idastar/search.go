package idastar

import (
	"context"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// MaxCells is the size of the largest board: four bits a cell fill a word.
const MaxCells = 16

// Batch is the most nodes that are expanded at once.
const Batch = 128

// Space is a metric with its tables.
type Space[N any] interface {
	// Root returns the node of a board and its estimate, which is 0 only at the goal.
	Root(tileboard.Board) (root N, estimate int)
	// Estimate is what the tables say of a node's distance.
	Estimate(*N) int
	// LengthStep is the least difference between the lengths of two solutions.
	LengthStep() int
	// Expander returns scratch space for one goroutine and one board.
	Expander() Expander[N]
}

// Expander makes children.
type Expander[N any] interface {
	// Expand replaces the top count nodes of the stack with those children that may still reach the
	// goal within the limit. If a child is the goal, it returns that child's prefix.
	Expand(stack []N, count, limit int) ([]N, *Prefix)
	// Release hands the scratch space back.
	Release()
}

// Prefix holds the blank's cell after each of the first 16 moves. A node has no room for more, so
// the rest of a solution comes from a second search, which is tiny, from where the prefix ends.
type Prefix uint64

// PrefixMoves is how many moves a Prefix holds.
const PrefixMoves = 16

// With returns the prefix with the move that is made at a depth.
func (p Prefix) With(depth, cell uint8) Prefix { return p | Prefix(cell)<<(4*uint(depth)) }

// Solve returns a shortest path and its length. If the context ends first, it returns nil and the
// length that any solution is proven to need.
func Solve[N any](ctx context.Context, space Space[N], board tileboard.Board, workers int) (tileboard.Path, int) {
	root, length := space.Root(board)
	path := tileboard.Path{board.BlankCell()}
	if length == 0 {
		return path, 0
	}
	parallel := newParallelSearch(space, workers)
	var prefix *Prefix
	for ; ; length += space.LengthStep() {
		if prefix = parallel.search(ctx, root, length); prefix != nil || timeslice.Err(ctx) != nil {
			break
		}
	}
	parallel.release()
	if prefix == nil {
		return nil, length
	}
	board = board.Clone()
	for left := length; ; {
		part := prefix.path(path[len(path)-1], min(left, PrefixMoves), board.Columns)
		board.Walk(part)
		if path, left = path.Then(part), left-PrefixMoves; left <= 0 {
			return path, length
		}
		root, _ = space.Root(board)
		parallel = newParallelSearch(space, 1)
		prefix = parallel.search(context.WithoutCancel(ctx), root, left)
		parallel.release()
	}
}

func (p Prefix) path(blank, moves, columns int) tileboard.Path {
	path := tileboard.Path{blank}
	for range moves {
		to, step := int(p&15), 1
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
		p >>= 4
	}
	return path
}
