package blocks

import (
	"cmp"
	"context"
	"runtime"

	"github.com/huarong/huarong/blocks/internal/search"
)

// DefaultMemory is the limit on a search's memory where Options sets none.
const DefaultMemory = 2 << 30

// Options shapes a search. The zero value counts Moves to the [DefaultGoal]. The context limits time.
type Options struct {
	Goal   Goal
	Metric Metric
	// Memory is the limit in bytes.
	Memory int64
	// Workers is how many cores a proof may use; 0 is all of them.
	Workers int
	// Progress, if set, is called on the caller's goroutine as each depth is completed.
	Progress func(depth, visited int)
}

// Solution is a way to the goal.
type Solution struct {
	Line   Line
	Metric Metric
	Length int
	// Optimal says that no solution is shorter. Solve returns no other kind.
	Optimal bool
	// LowerBound is the length that any solution is proven to need.
	LowerBound int
	// Stopped is set by Best where Optimal is false: ErrMemory, or the error of the context.
	Stopped error
}

// Solve returns a shortest solution. With ErrLimit, the Solution holds the LowerBound that was proven.
func Solve(ctx context.Context, start Position, options Options) (Solution, error) {
	problem, err := newProblem(start, options)
	if err != nil {
		return Solution{}, err
	}
	return problem.prove(ctx, options.limits())
}

func (p *problem) prove(ctx context.Context, limits search.Limits) (Solution, error) {
	layouts, bound, err := searcherOf(&p.board).Shortest(ctx, p.layoutOf(p.start), limits)
	if err != nil {
		return Solution{Metric: p.board.Metric, LowerBound: bound}, stoppedBy(err)
	}
	if layouts == nil {
		return Solution{Metric: p.board.Metric}, ErrUnsolvable
	}
	return Solution{Line: lineThrough(p.start, layouts), Metric: p.board.Metric, Length: bound, Optimal: true, LowerBound: bound}, nil
}

func (o Options) limits() search.Limits {
	return search.Limits{Memory: cmp.Or(o.Memory, DefaultMemory), Workers: cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0)), Progress: o.Progress}
}
