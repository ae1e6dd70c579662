// Package deepen is iterative deepening (IDA*) on boards of up to 16 cells, on several cores.
//
// It expands nodes a batch at a time from the top of a stack, not one by one. The look-ups of a
// batch do not depend on each other, so their cache misses overlap, and no branch waits on them.
package deepen

import (
	"context"
	"sync"

	"github.com/huarong/huarong/internal/pace"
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
		if trail = crew.search(ctx, root, length); trail != nil || pace.Err(ctx) != nil {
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

// crew shares one iteration among workers: one with nodes to spare gives some to one that has none.
type crew[N any] struct {
	space     Space[N]
	expanders []Expander[N]
	stacks    [][]N

	mutex         sync.Mutex
	changed       sync.Cond
	gifts         [][]N
	started, idle int
	over          bool
	found         *Trail
}

// batchesAlone is how long the first worker goes on before others are worth starting, and
// batchesBetweenMeetings how often each looks up from its work.
const (
	batchesAlone           = 64
	batchesBetweenMeetings = 8
)

func newCrew[N any](space Space[N], workers int) *crew[N] {
	c := &crew[N]{space: space, expanders: make([]Expander[N], workers), stacks: make([][]N, workers)}
	c.changed.L = &c.mutex
	return c
}

func (c *crew[N]) release() {
	for _, expander := range c.expanders {
		if expander != nil {
			expander.Release()
		}
	}
}

func (c *crew[N]) search(ctx context.Context, root N, limit int) *Trail {
	c.gifts, c.started, c.idle, c.over = [][]N{{root}}, 1, 0, false
	var others sync.WaitGroup
	c.work(ctx, 0, limit, func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		for ; c.started < len(c.expanders); c.started++ {
			worker := c.started
			others.Go(func() { c.work(ctx, worker, limit, func() {}) })
		}
	})
	others.Wait()
	return c.found
}

func (c *crew[N]) work(ctx context.Context, worker, limit int, callOthers func()) {
	if c.expanders[worker] == nil {
		c.expanders[worker] = c.space.Expander()
	}
	stack := c.stacks[worker][:0]
	var found *Trail
	for batches, going := 1, true; going; batches++ {
		if len(stack) > 0 {
			stack, found = c.expanders[worker].Expand(stack, min(len(stack), Batch), limit)
		}
		if batches == batchesAlone {
			callOthers()
		}
		if len(stack) == 0 || found != nil || batches%batchesBetweenMeetings == 0 {
			stack, going = c.meet(stack, found, pace.Err(ctx) != nil)
		}
	}
	c.stacks[worker] = stack
}

// meet reports a find, gives nodes to an idle worker or waits for some, and says whether to go on.
func (c *crew[N]) meet(stack []N, found *Trail, cancelled bool) ([]N, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if found != nil && c.found == nil {
		c.found = found
	}
	c.over = c.over || found != nil || cancelled
	if c.idle > len(c.gifts) && len(stack) > 1 {
		// Every other node, so that both halves get their share of the shallow ones, which hold the work.
		gift, kept := make([]N, 0, len(stack)/2), stack[:0]
		for i, node := range stack {
			if i%2 == 1 {
				gift = append(gift, node)
			} else {
				kept = append(kept, node)
			}
		}
		stack, c.gifts = kept, append(c.gifts, gift)
		c.changed.Signal()
	}
	for len(stack) == 0 && !c.over {
		if last := len(c.gifts) - 1; last >= 0 {
			stack, c.gifts = append(stack, c.gifts[last]...), c.gifts[:last]
		} else if c.over = c.idle+1 == c.started; !c.over {
			c.idle++
			c.changed.Wait()
			c.idle--
		}
	}
	if c.over {
		c.changed.Broadcast()
	}
	return stack, !c.over
}
