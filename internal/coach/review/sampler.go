package review

import (
	"context"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/puzzle"
)

const (
	// estimateSamples is how many positions share the time where proof is out of reach.
	estimateSamples = 17
	// maxRemembered bounds the memory of proven distances.
	maxRemembered = 1 << 17
	unmeasured    = -1
)

// sampler solves a game's positions from coarse to fine, halving the gaps between those it knows, so
// that whenever time runs out it has samples of the whole game. Most need no solving: a move changes
// the distance by one at most, and a shortest solution gives the distance of each position on it.
type sampler struct {
	reviewer
	distances  []int
	proven     []bool
	remembered map[puzzle.Puzzle]int
	solves     int
	// bound is the lower bound that was proven for the start.
	bound      int
	deadline   time.Time
	unsolvable bool
}

func newSampler(r reviewer) *sampler {
	positions := len(r.replay.moves) + 1
	return &sampler{
		reviewer: r, remembered: map[puzzle.Puzzle]int{},
		distances: slices.Repeat([]int{unmeasured}, positions), proven: make([]bool, positions),
	}
}

func (s *sampler) run(ctx context.Context) (measurement, error) {
	last := len(s.replay.moves)
	err := s.sample(ctx, 0)
	if s.unsolvable {
		return measurement{solvable: new(false), exact: true}, nil
	}
	if err == nil && last > 0 {
		err = s.sample(ctx, last)
	}
	for gaps := [][2]int{{0, last}}; err == nil && len(gaps) > 0 && s.hasBudget(); gaps = gaps[1:] {
		from, to := gaps[0][0], gaps[0][1]
		if to-from > 1 && !s.fillMonotonic(from, to) {
			middle := (from + to) / 2
			gaps, err = append(gaps, [2]int{from, middle}, [2]int{middle, to}), s.sample(ctx, middle)
		}
	}
	if err != nil {
		return measurement{}, err
	}
	return s.estimateRest(ctx), ctx.Err()
}

func (s *sampler) wantsProof() bool {
	return !s.replay.start().Kind().Traits().Explorable && puzzle.Provable(s.replay.start())
}

func (s *sampler) hasBudget() bool {
	return time.Now().Before(s.deadline) && (s.wantsProof() || s.solves < estimateSamples)
}

// fillMonotonic fills in a gap whose ends differ by its length, since every move in it then went one way.
func (s *sampler) fillMonotonic(from, to int) bool {
	rise := s.distances[to] - s.distances[from]
	if !s.proven[from] || !s.proven[to] || max(rise, -rise) != to-from {
		return false
	}
	for count := from + 1; count < to; count++ {
		s.distances[count], s.proven[count] = s.distances[count-1]+rise/(to-from), true
	}
	return true
}

// sample measures the position after so many moves, if it can in its share of the time.
func (s *sampler) sample(ctx context.Context, count int) error {
	at := s.replay.after(count)
	if distance, known := s.remembered[at]; known {
		s.distances[count], s.proven[count] = distance, true
		return timeslice.Err(ctx)
	}
	options := s.options
	options.Optimal = s.wantsProof()
	switch {
	case !options.Optimal:
		options.Time /= sampleShare
	case s.solves == 0:
		options.Time /= 2 // one hard position must leave time for the rest
	default:
		options.Time = time.Until(s.deadline) / 2
	}
	options.Time = max(options.Time, time.Millisecond)
	best, err := s.solve(ctx, at, options)
	if err != nil {
		return err
	}
	s.solves++
	if s.solves == 1 {
		s.bound = best.LowerBound
		s.deadline = time.Now().Add(s.options.Time - best.Elapsed) // building tables is not counted
	}
	s.unsolvable = best.Solvable != nil && !*best.Solvable
	if best.Found {
		s.distances[count], s.proven[count] = best.Length, best.Optimal
	}
	if best.Optimal {
		s.remember(at, best.Moves.Counted(options.Metric))
	}
	return timeslice.Err(ctx)
}

// remember keeps the first positions of a shortest solution. A player who leaves it seldom meets it again.
func (s *sampler) remember(at puzzle.Puzzle, shortest puzzle.Line) {
	const kept = 16
	if len(s.remembered) > maxRemembered {
		clear(s.remembered)
	}
	line := replay{shortest[:min(len(shortest), kept)], []puzzle.Puzzle{at}}
	for count, position := range line.positions {
		s.remembered[position] = len(shortest) - count
	}
}
