package review

import (
	"context"
	"errors"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/puzzle"
)

// measurement is the distance from the goal of each position of a game, if a solution is known.
type measurement struct {
	solvable  *bool
	distances []int
	exact     bool
}

// measure explores a block board whole where that fits the limits, and otherwise solves positions
// of the game one by one.
func (r reviewer) measure(ctx context.Context) (measurement, error) {
	if !r.replay.start().Kind().Traits().Explorable {
		return newSampler(r).run(ctx)
	}
	limits := r.options
	limits.Time = r.options.Time * 2 / 3
	distanceOf, err := puzzle.Distances(ctx, r.replay.start(), limits)
	if errors.Is(err, puzzle.ErrNotExplored) {
		r.options.Time = min(r.options.Time/3, reviewEstimateTime)
		return newSampler(r).run(ctx)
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
	return measurement{new(true), distances, true}, nil
}
