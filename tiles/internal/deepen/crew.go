package deepen

import (
	"context"
	"slices"
	"sync"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// crew shares one iteration among workers: one with nodes to spare gives some to one that has none.
type crew[N any] struct {
	space   Space[N]
	workers []*worker[N]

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

// batchSize starts small, since a wide batch wastes nodes on a way that leads straight to the goal.
func batchSize(batches int) int {
	if batches < 512 {
		return Batch / 4
	}
	return Batch
}

// worker is one goroutine's memory, which is kept between searches since most are very short.
type worker[N any] struct {
	expander Expander[N]
	stack    []N
	leads    leads[N]
}

var restingWorkers sync.Pool

func newCrew[N any](space Space[N], workers int) *crew[N] {
	c := &crew[N]{space: space}
	c.changed.L = &c.mutex
	for range workers {
		w, found := restingWorkers.Get().(*worker[N])
		if !found {
			w = new(worker[N])
		}
		w.leads.clear()
		c.workers = append(c.workers, w)
	}
	return c
}

func (c *crew[N]) release() {
	for _, w := range c.workers {
		if w.expander != nil {
			w.expander.Release()
		}
		w.expander = nil
		restingWorkers.Put(w)
	}
}

// firstStack moves the leads onto the root, with the best on top.
func (c *crew[N]) firstStack(root N) []N {
	stack, expanded := c.workers[0].stack[:0], 0
	for estimate := range estimates {
		for _, w := range c.workers {
			stack = append(stack, w.leads.at(estimate)...)
		}
	}
	for _, w := range c.workers {
		expanded += w.leads.offered
		w.leads.clear()
	}
	stack = append(stack[:min(len(stack), expanded/nodesPerLead)], root)
	slices.Reverse(stack)
	return stack
}

func (c *crew[N]) search(ctx context.Context, root N, limit int) *Trail {
	c.gifts, c.started, c.idle, c.over = nil, 1, 0, false
	var others sync.WaitGroup
	c.work(ctx, c.workers[0], c.firstStack(root), limit, func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		for ; c.started < len(c.workers); c.started++ {
			w := c.workers[c.started]
			others.Go(func() { c.work(ctx, w, w.stack[:0], limit, func() {}) })
		}
	})
	others.Wait()
	return c.found
}

func (c *crew[N]) work(ctx context.Context, w *worker[N], stack []N, limit int, callOthers func()) {
	if w.expander == nil {
		w.expander = c.space.Expander()
	}
	var found *Trail
	for batches, going := 1, true; going; batches++ {
		if count := min(len(stack), batchSize(batches)); count > 0 {
			w.leads.offer(c.space, stack[len(stack)-count:])
			stack, found = w.expander.Expand(stack, count, limit)
		}
		if batches == batchesAlone {
			callOthers()
		}
		if len(stack) == 0 || found != nil || batches%batchesBetweenMeetings == 0 {
			stack, going = c.meet(stack, found, timeslice.Err(ctx) != nil)
		}
	}
	w.stack = stack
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
