package search

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// tree keeps every key that a breadth-first search visits, in the order of the visits, and so sorted by depth.
type tree[K Key] struct {
	space  Space[K]
	limits Limits
	// pages holds the keys. Unlike one long list, it grows without being copied.
	pages [][]K
	size  int
	// starts holds the index of the first key at each depth.
	starts []int
	// slots is an open-addressed table of the keys' indices, plus one.
	slots []uint32
}

const (
	pageKeys = 1 << 10
	// batch is how many keys are expanded at once: enough to hide the call, few enough to stay in cache.
	batch = 128
)

func (t *tree[K]) key(index int) K { return t.pages[index/pageKeys][index%pageKeys] }

// grow visits every key within so many moves of the roots. It forgets any earlier search, but reuses its memory.
func (t *tree[K]) grow(ctx context.Context, roots []K, moves int) error {
	t.size, t.starts = 0, t.starts[:0]
	clear(t.slots)
	if err := t.add(ctx, roots); err != nil {
		return err
	}
	var neighbours []K
	for next := 0; next < t.size; {
		t.starts = append(t.starts, next)
		if len(t.starts) > moves {
			break
		}
		if t.limits.Progress != nil {
			t.limits.Progress(len(t.starts)-1, t.size)
		}
		for depthEnd := t.size; next < depthEnd; {
			keys := t.pages[next/pageKeys][next%pageKeys:]
			keys = keys[:min(batch, depthEnd-next, len(keys))]
			neighbours, next = t.space.Expand(keys, neighbours[:0]), next+len(keys)
			if err := t.add(ctx, neighbours); err != nil {
				return err
			}
		}
	}
	return nil
}

// add inserts the candidates that are new, unless a limit is reached.
func (t *tree[K]) add(ctx context.Context, candidates []K) error {
	if err := t.reserve(ctx, t.size+len(candidates)); err != nil {
		return err
	}
	for _, key := range candidates {
		slot := t.slot(key)
		if *slot != 0 {
			continue
		}
		if t.size == len(t.pages)*pageKeys {
			t.pages = append(t.pages, make([]K, pageKeys))
		}
		t.pages[t.size/pageKeys][t.size%pageKeys] = key
		t.size++
		*slot = uint32(t.size)
	}
	return nil
}

// slot returns the slot that holds a key, or the empty one where it belongs.
func (t *tree[K]) slot(key K) *uint32 {
	at, _ := bits.Mul64(hash(key), uint64(len(t.slots))) // the hash, scaled to the table
	for t.slots[at] != 0 && t.key(int(t.slots[at]-1)) != key {
		if at++; at == uint64(len(t.slots)) {
			at = 0
		}
	}
	return &t.slots[at]
}

// reserve makes room for so many keys, with two slots for each.
func (t *tree[K]) reserve(ctx context.Context, keys int) error {
	if err := timeslice.Err(ctx); err != nil || 2*keys <= len(t.slots) {
		return err
	}
	// The table before the last is counted too, since it may not have been collected. It is at most a quarter as large.
	const slotBytes = 2*4 + 2
	most := int(min(t.limits.Memory/(keyBytes[K]()+slotBytes), math.MaxInt32/2))
	if keys > most {
		return ErrMemory
	}
	capacity := max(2*keys, pageKeys)
	if 4*capacity > most {
		capacity = most
	}
	t.slots = make([]uint32, 2*capacity)
	for i := range t.size {
		if i%(16*pageKeys) == 0 && timeslice.Err(ctx) != nil {
			return ctx.Err()
		}
		*t.slot(t.key(i)) = uint32(i + 1)
	}
	return nil
}

// depth returns how far a key is from the nearest root, and false if it was not visited.
func (t *tree[K]) depth(key K) (int, bool) {
	number := int(*t.slot(key))
	return sort.SearchInts(t.starts, number) - 1, number > 0
}

// nearer lists the neighbours of a visited key that are one move nearer to a root. Thanks to it, no
// key needs to remember its parent.
func (t *tree[K]) nearer(key K) []K {
	own, _ := t.depth(key)
	return slices.DeleteFunc(t.space.Expand([]K{key}, nil), func(neighbour K) bool {
		depth, visited := t.depth(neighbour)
		return !visited || depth >= own
	})
}
