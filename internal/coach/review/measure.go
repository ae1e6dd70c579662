package review

import (
	"context"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/puzzle"
)

// measurement is the distance from the goal of each position of a game, if a solution is known.
type measurement struct {
	solvable  *bool
	distances []int
	exact     bool
	// bound is proven for the start, and stoppedBy ended the exploring. Both matter only if it is not exact.
	bound     int
	stoppedBy puzzle.Limit
}

// measure explores a block board whole where that fits the limits, and otherwise solves positions
// of the game one by one.
func (r *reviewer) measure(ctx context.Context) (measurement, error) {
	if !r.replay.start().Kind().Traits().Explorable {
		return newSampler(*r).run(ctx)
	}
	limits := r.options
	limits.Time = r.options.Time*2/3 - r.wayTime/2
	distanceOf, limit, err := puzzle.Distances(ctx, r.replay.start(), limits)
	if limit != "" {
		return r.measureLarge(ctx, limit)
	}
	if err != nil {
		return measurement{}, err
	}
	distances := make([]int, len(r.replay.moves)+1)
	for count, at := range r.replay.positions {
		distance, solvable := distanceOf(at)
		if !solvable || timeslice.Err(ctx) != nil {
			return measurement{solvable: new(false), exact: true}, ctx.Err()
		}
		distances[count] = distance
	}
	return measurement{solvable: new(true), distances: distances, exact: true}, nil
}

// measureLarge first finds one solution, since the samples are too short to find any on a hard board.
func (r *reviewer) measureLarge(ctx context.Context, limit puzzle.Limit) (measured measurement, err error) {
	options := r.options
	options.Time = r.wayTime
	if r.way, err = r.solver.Way(ctx, r.replay.start(), options); err != nil {
		return measurement{}, err
	}
	sampling := *r
	sampling.options.Time = min(r.options.Time/3-r.wayTime/2, reviewEstimateTime)
	measured, err = newSampler(sampling).run(ctx)
	measured.bound, measured.stoppedBy = max(measured.bound, r.way.LowerBound), limit
	return measured, err
}

// solve searches from a position of the game, and takes a way that was found before if that is shorter.
func (r *reviewer) solve(ctx context.Context, at puzzle.Puzzle, options puzzle.Options) (puzzle.Solution, error) {
	best, err := r.solver.Solve(ctx, at, options)
	if err != nil || best.Optimal {
		return best, err
	}
	known := r.way
	if at != r.replay.start() {
		known = r.solver.Rejoin(ctx, at)
	}
	if known.Solvable != nil {
		best.Solvable = known.Solvable
	}
	if length := known.Moves.Length(options.Metric); known.Found && (!best.Found || length <= best.Length) {
		best.Found, best.Moves, best.Length, best.Optimal = true, known.Moves, length, known.Optimal && known.Metric == options.Metric
	}
	return best, nil
}
