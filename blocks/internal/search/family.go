package search

import (
	"context"
	"math"
	"math/big"
)

// Family is every layout that a start can reach.
type Family interface {
	Size() int
	// At returns the layout with an index, and its distance from the goal or -1. The nearest come first.
	At(index int) (Layout, int)
	ByDistance() []int
	// Distance reports false for a layout outside the family, and for all where none is the goal.
	Distance(Layout) (int, bool)
	// Nearer returns a neighbour that is one move nearer to the goal, of a layout whose distance is above 0.
	Nearer(Layout) Layout
	// Solutions counts the shortest ways to the goal from a layout that has a distance.
	Solutions(Layout) *big.Int
}

// family is a tree whose roots are the goals, or if it has none, the start.
type family[K Key] struct {
	tree[K]
	solvable bool
}

// Explore lists a start's family, then searches back from all its goals at once.
func (s Searcher[K]) Explore(ctx context.Context, start Layout, limits Limits) (Family, error) {
	f := &family[K]{tree: tree[K]{space: s.space, limits: limits}}
	if err := f.grow(ctx, []K{s.space.Encode(start)}, math.MaxInt); err != nil {
		return nil, err
	}
	var goals []K
	for i, page := range f.pages {
		eachGoal(s.space, page[:min(pageKeys, f.size-i*pageKeys)], func(goal K) { goals = append(goals, goal) })
	}
	if len(goals) == 0 {
		return f, nil
	}
	f.solvable = true
	return f, f.grow(ctx, goals, math.MaxInt)
}

func eachGoal[K Key](space Space[K], keys []K, visit func(K)) {
	for next := space.FirstGoal(keys); next >= 0; next = space.FirstGoal(keys) {
		visit(keys[next])
		keys = keys[next+1:]
	}
}

func (f *family[K]) Size() int { return f.size }

func (f *family[K]) At(index int) (Layout, int) {
	distance := -1
	if f.solvable {
		distance, _ = f.depth(f.key(index))
	}
	return f.space.Decode(f.key(index)), distance
}

func (f *family[K]) ByDistance() []int {
	counts := []int{}
	for depth := 0; f.solvable && depth < len(f.starts); depth++ {
		end := f.size
		if depth+1 < len(f.starts) {
			end = f.starts[depth+1]
		}
		counts = append(counts, end-f.starts[depth])
	}
	return counts
}

func (f *family[K]) Distance(layout Layout) (int, bool) {
	distance, visited := f.depth(f.space.Encode(layout))
	return distance, visited && f.solvable
}

func (f *family[K]) Nearer(layout Layout) Layout {
	return f.space.Decode(f.nearer(f.space.Encode(layout))[0])
}

func (f *family[K]) Solutions(layout Layout) *big.Int {
	distance, _ := f.Distance(layout)
	ways := map[K]*big.Int{f.space.Encode(layout): big.NewInt(1)}
	for range distance {
		next := map[K]*big.Int{}
		for key, count := range ways {
			for _, neighbour := range f.nearer(key) {
				if next[neighbour] == nil {
					next[neighbour] = new(big.Int)
				}
				next[neighbour].Add(next[neighbour], count)
			}
		}
		ways = next
	}
	total := new(big.Int)
	for _, count := range ways {
		total.Add(total, count)
	}
	return total
}
