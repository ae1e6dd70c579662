// Package search is the breadth-first search that all block boards share. A board supplies a Space
// that turns layouts into keys and lists the neighbours of a key.
package search

import (
	"context"
	"errors"
	"math/bits"
	"sort"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// Key is a layout in as few words as hold it. Go compiles the search once for each width.
type Key interface {
	comparable
	[1]uint64 | [2]uint64 | [4]uint64 | [16]uint64
}

// Space is the graph of a board's layouts. Every edge can be walked both ways.
type Space[K Key] interface {
	// Expand appends the neighbours of each key.
	Expand(keys, neighbours []K) []K
	// FirstGoal returns the index of the first key that meets the goal, or -1.
	FirstGoal(keys []K) int
}

// ErrMemory means that the visited set would outgrow its limit.
var ErrMemory = errors.New("out of the memory allowed")

// Limits bounds a search and lets it report.
type Limits struct {
	// Memory is in bytes.
	Memory int64
	// Progress, if set, is called as each depth is completed.
	Progress func(depth, visited int)
}

// Tree is the visited set, in the order of the visits, and so sorted by depth.
type Tree[K Key] struct {
	Keys []K
	// Starts holds the index of the first key at each depth that has been completed.
	Starts []int

	limits Limits
	// slots is an open-addressed table of indices into Keys, plus one.
	slots []uint32
	shift uint
}

// batch is how many keys are expanded at once: enough to hide the call, few enough to stay in cache.
const batch = 128

// firstCapacity spares small searches all growing.
const firstCapacity = 1 << 14

// NewTree returns an empty Tree.
func NewTree[K Key](limits Limits) *Tree[K] { return &Tree[K]{limits: limits} }

// Grow searches outward from the roots. With untilGoal it returns the index of a nearest goal; it
// returns -1 once every layout is visited. It forgets any earlier search, but reuses its memory.
func (t *Tree[K]) Grow(ctx context.Context, space Space[K], roots []K, untilGoal bool) (int, error) {
	t.Keys, t.Starts = t.Keys[:0], t.Starts[:0]
	clear(t.slots)
	if err := t.reserve(ctx, len(roots)); err != nil {
		return -1, err
	}
	t.add(roots)
	if goal := space.FirstGoal(t.Keys); untilGoal && goal >= 0 {
		return goal, nil
	}
	var neighbours []K
	for next := 0; next < len(t.Keys); {
		t.Starts = append(t.Starts, next)
		if t.limits.Progress != nil {
			t.limits.Progress(len(t.Starts)-1, len(t.Keys))
		}
		for depthEnd := len(t.Keys); next < depthEnd; {
			keys := t.Keys[next:min(next+batch, depthEnd)]
			neighbours = space.Expand(keys, neighbours[:0])
			if err := t.reserve(ctx, len(neighbours)); err != nil {
				return -1, err
			}
			known := len(t.Keys)
			t.add(neighbours)
			next += len(keys)
			if untilGoal {
				if goal := space.FirstGoal(t.Keys[known:]); goal >= 0 {
					return known + goal, nil
				}
			}
		}
	}
	return -1, nil
}

// add inserts the candidates that are new.
func (t *Tree[K]) add(candidates []K) {
	for _, key := range candidates {
		if slot := t.slot(key); *slot == 0 {
			t.Keys = append(t.Keys, key)
			*slot = uint32(len(t.Keys))
		}
	}
}

// slot returns the slot that holds a key, or the empty one where it belongs.
func (t *Tree[K]) slot(key K) *uint32 {
	at := hash(key) >> t.shift
	for t.slots[at] != 0 && t.Keys[t.slots[at]-1] != key {
		at = (at + 1) & uint64(len(t.slots)-1)
	}
	return &t.slots[at]
}

// reserve makes room for more keys, unless a limit is reached.
func (t *Tree[K]) reserve(ctx context.Context, more int) error {
	needed := len(t.Keys) + more
	if err := timeslice.Err(ctx); err != nil || needed <= cap(t.Keys) {
		return err
	}
	var key K
	capacity := max(firstCapacity, 1<<bits.Len(uint(needed-1)))
	// The smaller arrays that came before may not have been collected; together they are as large.
	bytesEach := int64(2 * (8*len(key) + 8))
	for capacity/2 >= needed && int64(capacity)*bytesEach > t.limits.Memory {
		capacity /= 2
	}
	if int64(capacity)*bytesEach > t.limits.Memory || capacity > 1<<30 {
		return ErrMemory
	}
	t.Keys = append(make([]K, 0, capacity), t.Keys...)
	t.slots, t.shift = make([]uint32, 2*capacity), uint(bits.LeadingZeros64(uint64(capacity)))
	for i, key := range t.Keys {
		if i%firstCapacity == 0 && timeslice.Err(ctx) != nil {
			return timeslice.Err(ctx)
		}
		*t.slot(key) = uint32(i + 1)
	}
	return nil
}

// Depth returns how far a key is from the nearest root, and false if it was not visited.
func (t *Tree[K]) Depth(key K) (int, bool) {
	number := int(*t.slot(key))
	return sort.SearchInts(t.Starts, number) - 1, number > 0
}

// Path returns the keys from the only root to the key at an index. Each step back is to the
// neighbour that was visited first, so no key needs to remember its parent.
func (t *Tree[K]) Path(space Space[K], index int) []K {
	depth := len(t.Starts)
	path := make([]K, depth+1)
	var neighbours []K
	for path[depth] = t.Keys[index]; depth > 0; depth-- {
		neighbours = space.Expand(path[depth:depth+1], neighbours[:0])
		for _, key := range neighbours {
			if at := int(*t.slot(key)) - 1; at >= 0 && at < index {
				path[depth-1], index = key, at
			}
		}
	}
	return path
}

func hash[K Key](key K) uint64 {
	h := (key[0] ^ key[0]>>29) * 0x9E3779B97F4A7C15
	for i := 1; i < len(key); i++ {
		h = (h ^ h>>32 ^ key[i]) * 0x9E3779B97F4A7C15
	}
	return h
}
