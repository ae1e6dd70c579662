package guided

import (
	"context"

	"github.com/huarong/huarong/blocks/internal/search"
)

// Shorten improves a way to the goal until it has so few moves that it needs no improving, or until
// a limit stops it. Each round gathers the layouts nearest to the way, and takes the shortest way
// through those. A round that gains little makes the next one gather twice as many.
func Shorten(ctx context.Context, g *search.Geometry, way []search.Layout, enough int, memory int64) []search.Layout {
	for gather := 16 * len(way); len(way)-1 > enough; {
		near := hashSet{}
		around := newWalker(g, memory/2)
		for _, layout := range way {
			near.add(around.marks.hash(layout))
		}
		_, err := around.walk(ctx, way, false, func(hash uint64, _ int, _ search.Layout) int {
			if near.size >= gather {
				around.open = queue{}
				return -1
			}
			near.add(hash)
			return 0
		})
		if err != nil {
			break
		}
		shorter, err := newWalker(g, memory/2).walk(ctx, way[:1], true, func(hash uint64, _ int, _ search.Layout) int {
			if near.has(hash) {
				return 0
			}
			return -1
		})
		if err != nil || shorter == nil {
			break
		}
		if near.size < gather { // it holds every layout that there is
			return shorter
		}
		if 50*len(shorter) > 49*len(way) {
			gather *= 2
		}
		way = shorter
	}
	return way
}
