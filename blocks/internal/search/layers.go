package search

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// A proof goes outward from the start, one depth, or layer, at a time. Every move can be undone, so a
// neighbour of layer 7 is in layer 6, 7 or 8, and the earlier layers are not needed to tell what is new:
//
//	depth    0   1   2   3   4   5   6        7        8
//	         *   -   -   *   -   -   before   now  ->  next       * kept, - dropped
//
// Making a layer takes two phases, in which the workers share nothing:
//
//  1. Each expands a part of "now", and sorts the neighbours into shards by their hashes.
//  2. Each takes whole shards. It puts a shard's keys of all three layers into a table that is
//     small enough for the processor's cache, and adds to "next" the neighbours that the table lacks.
//
// Where memory is short, the phases take turns, a part of "now" at a time. Every few layers one is
// kept, and walkBack finds the moves between those.
type layers[K Key] struct {
	space             Space[K]
	limits            Limits
	pool              pool[K]
	before, now, next layer[K]
	workers           []*worker[K]
	kept              []keptLayer[K]
	// found is set once a worker has seen a goal.
	found atomic.Bool
}

type worker[K Key] struct {
	neighbours layer[K]
	buffer     []K
	table      table[K]
	// goal is the least of the goals that it has seen, so that the answer does not depend on who sees which.
	goal *K
}

const (
	// shardKeys is about the most keys that one layer has in a shard.
	shardKeys  = 4 << 10
	mostShards = 4 << 10
)

// shortest returns the keys on a shortest way to a goal and its length, or with a limit the proven bound.
func shortest[K Key](ctx context.Context, space Space[K], root K, limits Limits) ([]K, int, error) {
	if space.FirstGoal([]K{root}) == 0 {
		return []K{root}, 0, nil
	}
	s := &layers[K]{space: space, limits: limits, before: make(layer[K], 1), now: make(layer[K], 1)}
	s.now.add([]K{root}, &s.pool)
	for depth, visited := 0, 0; s.now.size() > 0; depth++ {
		visited += s.now.size()
		if limits.Progress != nil {
			limits.Progress(depth, visited)
		}
		if err := s.advance(ctx); err != nil {
			return nil, depth + 1, err
		}
		if goal, found := s.leastGoal(); found {
			s.keep(s.before, depth-1)
			s.keep(s.now, depth)
			s.next, s.workers, s.pool.free = nil, nil, nil
			path, err := s.walkBack(ctx, goal, depth+1)
			return path, depth + 1, err
		}
		s.retire(s.before, depth-1, visited)
		s.before, s.now = s.now, s.next
	}
	return nil, 0, nil
}

// advance makes the next layer, or stops filling it once a goal is seen.
func (s *layers[K]) advance(ctx context.Context) error {
	s.prepare()
	chunks, known := s.now.chunks(), s.before.size()+s.now.size()
	for len(chunks) > 0 {
		// A turn pays for its tables, so one that is much smaller than the layers would take for ever.
		room := s.room()
		if room <= known/32 {
			return ErrMemory
		}
		chunks = chunks[s.expand(ctx, chunks, min(room, 2*known+shardKeys)):]
		if !s.found.Load() {
			s.eachAtOnce(ctx, len(s.next), s.merge)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// prepare gives a growing search more shards and more workers.
func (s *layers[K]) prepare() {
	if shards := len(s.now); s.now.size() > shards*shardKeys && shards < mostShards {
		shards = min(1<<bits.Len(uint(s.now.size()/shardKeys)), mostShards)
		s.before, s.now = s.before.split(shards, &s.pool), s.now.split(shards, &s.pool)
	}
	s.next = make(layer[K], len(s.now))
	for len(s.workers) < min(max(s.limits.Workers, 1), len(s.now)) {
		s.workers = append(s.workers, &worker[K]{})
	}
	for _, w := range s.workers {
		if len(w.neighbours) != len(s.now) {
			w.neighbours = make(layer[K], len(s.now))
		}
	}
}

// room is how many more keys fit the memory, if each list ends in a chunk that is nearly empty.
func (s *layers[K]) room() int {
	const listedBytes = chunkBytes + 128 // a chunk, and its place in the lists that hold it
	free := s.limits.Memory - (s.pool.inUse+int64(len(s.now)*(len(s.workers)+1)))*listedBytes
	for _, w := range s.workers {
		free -= 2 * keyBytes[K]() * int64(cap(w.buffer)+cap(w.table.slots))
	}
	return int(min(free/listedBytes*chunkBytes/keyBytes[K](), 1<<30))
}

// eachAtOnce shares the numbers below count among the workers until work reports false, and returns how many they took.
func (s *layers[K]) eachAtOnce(ctx context.Context, count int, work func(w *worker[K], number int) (more bool)) int {
	var taken atomic.Int64
	run := func(w *worker[K]) {
		for more := true; more && timeslice.Err(ctx) == nil; {
			number := int(taken.Add(1)) - 1
			more = number < count && work(w, number)
		}
	}
	var group sync.WaitGroup
	for _, w := range s.workers[1:] {
		group.Go(func() { run(w) })
	}
	run(s.workers[0])
	group.Wait()
	return min(int(taken.Load()), count)
}

// expand is the first phase. It goes on until it has about so many neighbours, and returns how many chunks it has done.
func (s *layers[K]) expand(ctx context.Context, chunks [][]K, wanted int) int {
	var listed atomic.Int64
	return s.eachAtOnce(ctx, len(chunks), func(w *worker[K], number int) bool {
		for keys := range slices.Chunk(chunks[number], batch) {
			w.buffer = s.space.Expand(keys, w.buffer[:0])
			eachGoal(s.space, w.buffer, func(goal K) {
				s.found.Store(true)
				w.goal = least(w.goal, goal)
			})
			if !s.found.Load() {
				w.neighbours.add(w.buffer, &s.pool)
				listed.Add(int64(len(w.buffer)))
			}
		}
		return s.found.Load() || listed.Load() < int64(wanted)
	})
}

// merge is the second phase, for one shard.
func (s *layers[K]) merge(w *worker[K], shard int) bool {
	known := []*list[K]{&s.before[shard], &s.now[shard], &s.next[shard]}
	most := known[0].size() + known[1].size() + known[2].size()
	for _, from := range s.workers {
		most += from.neighbours[shard].size()
	}
	w.table.reset(most)
	for _, keys := range known {
		for _, chunk := range keys.chunks() {
			w.buffer = w.table.add(chunk, w.buffer[:0])
		}
	}
	w.buffer = w.buffer[:0]
	for _, from := range s.workers {
		for _, chunk := range from.neighbours[shard].chunks() {
			w.buffer = w.table.add(chunk, w.buffer)
		}
		from.neighbours[shard].release(&s.pool)
	}
	for _, key := range w.buffer {
		s.next[shard].add(key, &s.pool)
	}
	return true
}

func (s *layers[K]) leastGoal() (goal K, found bool) {
	var best *K
	for _, w := range s.workers {
		if w.goal != nil {
			best = least(best, *w.goal)
		}
	}
	if best == nil {
		return goal, false
	}
	return *best, true
}

// least returns the lesser of two keys, of which the first may be missing.
func least[K Key](known *K, key K) *K {
	if known != nil && Less(*known, key) {
		return known
	}
	return &key
}
