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

// floors returns a quick lower bound for each position: 0 where there is none. It works from coarse
// to fine, and draws straight lines between the bounds that it had time for.
func (s *survey) floors(ctx context.Context) []int {
	floors, last := make([]int, len(s.distances)), len(s.course.moves)
	if last > mostDetailedMoves {
		return floors
	}
	bound := func(count int) { floors[count] = s.course.after(count).LowerBound(s.options.Metric) }
	bound(0)
	bound(last)
	deadline := time.Now().Add(s.options.Time / floorsShare)
	for gaps := [][2]int{{0, last}}; len(gaps) > 0; gaps = gaps[1:] {
		from, to := gaps[0][0], gaps[0][1]
		if middle := (from + to) / 2; middle > from && time.Now().Before(deadline) && timeslice.Err(ctx) == nil {
			bound(middle)
			gaps = append(gaps, [2]int{from, middle}, [2]int{middle, to})
			continue
		}
		for count := from + 1; count < to; count++ {
			floors[count] = floors[from] + (floors[to]-floors[from])*(count-from)/(to-from)
		}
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
