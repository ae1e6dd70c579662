package coach

import (
	"context"
	"math"
	"slices"

	"github.com/huarong/huarong/internal/pace"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// mostDetailedMoves is the longest game whose estimates follow each move. No graph shows more.
const mostDetailedMoves = 10_000

// conclude estimates the distances that were not measured.
func (s *survey) conclude(ctx context.Context) measurement {
	if !slices.Contains(s.proven, false) {
		return measurement{new(true), s.distances, true}
	}
	if slices.Max(s.distances) == unmeasured {
		return measurement{}
	}
	floors := s.floors(ctx)
	previous := unmeasured
	for count, distance := range s.distances {
		if distance == unmeasured {
			continue
		}
		// Between samples, the distance keeps the shape of its lower bound.
		for between := previous + 1; previous != unmeasured && between < count; between++ {
			before, after := s.distances[previous]-floors[previous], distance-floors[count]
			since, until := between-previous, count-between
			shaped := floors[between] + (before*until+after*since)/(since+until)
			s.distances[between] = max(shaped, s.distances[previous]-since, distance-until, 1)
		}
		previous = count
	}
	level(s.distances)
	return measurement{new(true), s.distances, false}
}

// floors returns a quick lower bound for each position: 0 where there is none.
func (s *survey) floors(ctx context.Context) []int {
	floors := make([]int, len(s.distances))
	if s.course.start().Kind() != puzzle.KindTiles || len(s.course.moves) > mostDetailedMoves {
		return floors
	}
	for count, at := range s.course.positions {
		if pace.Err(ctx) != nil {
			break
		}
		board := at.(puzzle.Tiles)
		floors[count], _ = tiles.LowerBound(board.At, board.Target, s.options.Metric) // it was solved, so it is solvable
	}
	return floors
}

// level lowers each distance to at most one more than its neighbours', as the move between them allows.
func level(distances []int) {
	for range 2 {
		ceiling := math.MaxInt32
		for i, distance := range distances {
			if distance == unmeasured || distance > ceiling {
				distances[i] = ceiling
			}
			ceiling = min(distances[i], math.MaxInt32-1) + 1
		}
		slices.Reverse(distances)
	}
}
