package review

import (
	"context"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/puzzle"
)

const (
	// estimateSamples is how many positions share the time where proof is out of reach.
	estimateSamples = 17
	// mostRemembered bounds the memory of proven distances.
	mostRemembered = 1 << 17
	unmeasured     = -1
)

// survey solves a game's positions from coarse to fine, halving the gaps between those it knows, so
// that whenever time runs out it has samples of the whole game. Most need no solving: a move changes
// the distance by one at most, and a shortest solution gives the distance of each position on it.
type survey struct {
	reviewer
	distances  []int
	proven     []bool
	remembered map[puzzle.Puzzle]int
	solves     int
	deadline   time.Time
	unsolvable bool
}

func newSurvey(r reviewer) *survey {
	s := &survey{reviewer: r, remembered: map[puzzle.Puzzle]int{}}
	s.distances, s.proven = make([]int, len(r.course.moves)+1), make([]bool, len(r.course.moves)+1)
	for count := range s.distances {
		s.distances[count] = unmeasured
	}
	return s
}

func (s *survey) run(ctx context.Context) (measurement, error) {
	last := len(s.course.moves)
	err := s.sample(ctx, 0)
	if s.unsolvable {
		return measurement{solvable: new(false), exact: true}, nil
	}
	if err == nil && last > 0 {
		err = s.sample(ctx, last)
	}
	for gaps := [][2]int{{0, last}}; err == nil && len(gaps) > 0 && s.mayGoOn(); gaps = gaps[1:] {
		from, to := gaps[0][0], gaps[0][1]
		if to-from > 1 && !s.fillSlope(from, to) {
			middle := (from + to) / 2
			gaps, err = append(gaps, [2]int{from, middle}, [2]int{middle, to}), s.sample(ctx, middle)
		}
	}
	if err != nil {
		return measurement{}, err
	}
	return s.conclude(ctx), ctx.Err()
}

func (s *survey) seeksProof() bool {
	return !s.course.start().Kind().Traits().Explorable && puzzle.Provable(s.course.start())
}

func (s *survey) mayGoOn() bool {
	return time.Now().Before(s.deadline) && (s.seeksProof() || s.solves < estimateSamples)
}

// fillSlope settles a gap whose ends differ by its length, since every move in it then went one way.
func (s *survey) fillSlope(from, to int) bool {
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
func (s *survey) sample(ctx context.Context, count int) error {
	at := s.course.after(count)
	if distance, known := s.remembered[at]; known {
		s.distances[count], s.proven[count] = distance, true
		return timeslice.Err(ctx)
	}
	options := s.options
	if options.Optimal = s.seeksProof(); !options.Optimal {
		options.Time /= sampleShare
	} else if s.solves > 0 {
		options.Time = time.Until(s.deadline)
	}
	if options.Optimal {
		options.Time /= 2 // one hard position must leave time for the rest
	}
	options.Time = max(options.Time, time.Millisecond)
	best, err := s.solver.Solve(ctx, at, options)
	if err != nil {
		return err
	}
	if s.solves++; s.solves == 1 {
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

// remember keeps the head of a shortest solution. A player who leaves it seldom meets it again.
func (s *survey) remember(at puzzle.Puzzle, shortest puzzle.Line) {
	const head = 16
	if len(s.remembered) > mostRemembered {
		clear(s.remembered)
	}
	way := course{shortest[:min(len(shortest), head)], []puzzle.Puzzle{at}}
	for count, position := range way.positions {
		s.remembered[position] = len(shortest) - count
	}
}
