package search

import (
	"context"
	"slices"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// keptLayer is a layer that a proof keeps, to find its way back to the start.
type keptLayer[K Key] struct {
	depth  int
	chunks [][]K
}

const (
	// The gap between kept layers grows by one for every so many keys visited. Walking back over a
	// gap then costs little beside the search, and a small search keeps every layer.
	keysPerGap = 200_000
	longestGap = 12
)

func (s *layers[K]) keep(old layer[K], depth int) {
	if depth >= 0 {
		s.kept = append(s.kept, keptLayer[K]{depth, old.chunks()})
	}
}

// retire drops a layer that the search has left behind, unless it is time to keep one.
func (s *layers[K]) retire(old layer[K], depth, visited int) {
	if depth <= 0 || depth-s.kept[len(s.kept)-1].depth > min(visited/keysPerGap, longestGap-1) {
		s.keep(old, depth)
	} else {
		old.release(&s.pool)
	}
}

// shortOfGoal is a Space that goes on from no key beside a goal. The way back passes none, and
// beyond them a board is often much more open: its largest piece has left.
type shortOfGoal[K Key] struct{ Space[K] }

func (s shortOfGoal[K]) Expand(keys, neighbours []K) []K {
	for i := range keys {
		known := len(neighbours)
		neighbours = s.Space.Expand(keys[i:i+1], neighbours)
		if s.FirstGoal(neighbours[known:]) >= 0 {
			neighbours = neighbours[:known]
		}
	}
	return neighbours
}

// walkBack returns the keys from the start to a goal at some depth. From the key that it has
// reached, it searches the few moves back to the last layer that was kept, and goes on from a key
// that both have.
func (s *layers[K]) walkBack(ctx context.Context, goal K, depth int) ([]K, error) {
	path := []K{goal}
	around := tree[K]{space: s.space, limits: Limits{Memory: s.limits.Memory}}
	for _, kept := range slices.Backward(s.kept) {
		if depth-kept.depth > 1 {
			around.space = shortOfGoal[K]{s.space}
		}
		if err := around.grow(ctx, path[len(path)-1:], depth-kept.depth); err != nil {
			return nil, err
		}
		var met *K
		for _, chunk := range kept.chunks {
			if err := timeslice.Err(ctx); err != nil {
				return nil, err
			}
			for _, key := range chunk {
				if *around.slot(key) != 0 {
					met = least(met, key)
				}
			}
		}
		stretch := []K{*met}
		for len(stretch) < depth-kept.depth {
			stretch = append(stretch, around.nearer(stretch[len(stretch)-1])[0])
		}
		slices.Reverse(stretch)
		path, depth = append(path, stretch...), kept.depth
	}
	slices.Reverse(path)
	return path, nil
}
