package coach

import (
	"context"
	"errors"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/pace"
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
	board, isBlocks := r.course.start().(puzzle.Blocks)
	if !isBlocks {
		return newSurvey(r).run(ctx)
	}
	limited, cancel := context.WithTimeout(ctx, r.options.Time*2/3)
	defer cancel()
	family, err := blocks.Explore(limited, board.At, blocks.Options{Goal: board.Target, Metric: r.options.Metric, Memory: r.options.Memory})
	if errors.Is(err, blocks.ErrLimit) {
		r.options.Time = min(r.options.Time/3, reviewEstimateTime)
		return newSurvey(r).run(ctx)
	}
	if err != nil {
		return measurement{}, err
	}
	distances := make([]int, len(r.course.moves)+1)
	for count, at := range r.course.positions {
		distance, solvable := family.Distance(at.(puzzle.Blocks).At)
		if !solvable || pace.Err(ctx) != nil {
			return measurement{solvable: new(false), exact: true}, ctx.Err()
		}
		distances[count] = distance
	}
	return measurement{new(true), distances, true}, nil
}
