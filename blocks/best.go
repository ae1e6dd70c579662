package blocks

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/huarong/huarong/blocks/internal/guided"
	"github.com/huarong/huarong/blocks/internal/search"
)

// longestFallback is the most time that Best keeps back from the proof.
const longestFallback = 20 * time.Second

// Best is Solve that does not give up where a proof is out of reach: it then returns the shortest
// solution that it can find, with Optimal false, the LowerBound that was proven, and the limit that
// Stopped the proof. It keeps the last third of the context's time for that, or 20 seconds if that
// is less. It returns ErrLimit only if it has found no solution at all.
func Best(ctx context.Context, start Position, options Options) (Solution, error) {
	problem, err := newProblem(start, options)
	if err != nil {
		return Solution{}, err
	}
	proving := ctx
	deadline, timed := ctx.Deadline()
	if timed {
		var cancel context.CancelFunc
		proving, cancel = context.WithDeadline(ctx, deadline.Add(-min(time.Until(deadline)/3, longestFallback)))
		defer cancel()
	}
	limits := options.limits()
	best, proofErr := problem.prove(proving, limits)
	if !errors.Is(proofErr, ErrLimit) {
		return best, proofErr
	}
	runtime.GC() // the proof's memory is needed again
	line := problem.findAny(ctx, best.LowerBound, limits.Memory)
	if line == nil {
		return best, proofErr
	}
	best.Line, best.Length = line, line.Length(best.Metric)
	best.Optimal = best.Length == best.LowerBound
	if !best.Optimal {
		best.Stopped = proving.Err()
		if errors.Is(proofErr, ErrMemory) {
			best.Stopped = ErrMemory
		}
	}
	return best, nil
}

// findAny returns a solution, or nil. It stops shortening one that is as short as the bound.
func (p *problem) findAny(ctx context.Context, bound int, memory int64) Line {
	geometry := search.NewGeometry(&p.board)
	way := guided.Find(ctx, geometry, p.layoutOf(p.start), memory)
	if way == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, longestFallback)
	defer cancel()
	return lineThrough(p.start, guided.Shorten(ctx, geometry, way, bound, memory))
}
