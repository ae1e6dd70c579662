package review

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// mostDetailedMoves is the longest game whose estimates follow each move. No graph shows more.
const mostDetailedMoves = 10_000

// estimateRest estimates the distances that were not measured.
func (s *sampler) estimateRest(ctx context.Context) measurement {
	if !slices.Contains(s.proven, false) {
		return measurement{solvable: new(true), distances: s.distances, exact: true}
	}
	if slices.Max(s.distances) == unmeasured {
		return measurement{}
	}
	bounds := s.lowerBounds(ctx)
	previous := unmeasured
	for count, distance := range s.distances {
		if distance == unmeasured {
			continue
		}
		// Between samples, the distance keeps the shape of its lower bound.
		for between := previous + 1; previous != unmeasured && between < count; between++ {
			before, after := s.distances[previous]-bounds[previous], distance-bounds[count]
			since, until := between-previous, count-between
			shaped := bounds[between] + (before*until+after*since)/(since+until)
			s.distances[between] = max(shaped, s.distances[previous]-since, distance-until, 1)
		}
		previous = count
	}
	smooth(s.distances)
	return measurement{solvable: new(true), distances: s.distances, bound: s.bound}
}

// lowerBounds returns a quick lower bound for each position: 0 where there is none. It works from coarse
// to fine, and draws straight lines between the bounds that it had time for.
func (s *sampler) lowerBounds(ctx context.Context) []int {
	bounds, last := make([]int, len(s.distances)), len(s.replay.moves)
	if last > mostDetailedMoves {
		return bounds
	}
	bound := func(count int) { bounds[count] = s.replay.after(count).LowerBound(s.options.Metric) }
	bound(0)
	bound(last)
	deadline := time.Now().Add(s.options.Time / boundsShare)
	for gaps := [][2]int{{0, last}}; len(gaps) > 0; gaps = gaps[1:] {
		from, to := gaps[0][0], gaps[0][1]
		if middle := (from + to) / 2; middle > from && time.Now().Before(deadline) && timeslice.Err(ctx) == nil {
			bound(middle)
			gaps = append(gaps, [2]int{from, middle}, [2]int{middle, to})
			continue
		}
		for count := from + 1; count < to; count++ {
			bounds[count] = bounds[from] + (bounds[to]-bounds[from])*(count-from)/(to-from)
		}
	}
	return bounds
}

// smooth lowers each distance to at most one more than its neighbours', as the move between them allows.
func smooth(distances []int) {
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
