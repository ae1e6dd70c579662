package blocks

import (
	"cmp"
	"context"
	"fmt"

	"github.com/huarong/huarong/internal/grid/bitwise"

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
}

// Solve returns a shortest solution. With ErrLimit, the Solution holds the LowerBound that was proven.
func Solve(ctx context.Context, start Position, options Options) (Solution, error) {
	problem, err := newProblem(start, options)
	if err != nil {
		return Solution{}, err
	}
	layouts, bound, err := problem.searcher(true).shortest(ctx, problem.layout(start), options.limits())
	solution := Solution{Metric: problem.board.Metric}
	if err != nil {
		solution.LowerBound = bound
		return solution, fmt.Errorf("%w: %w", ErrLimit, err)
	}
	if layouts == nil {
		return solution, ErrUnsolvable
	}
	solution.Line = lineThrough(start, layouts).Merged()
	solution.Length, solution.LowerBound, solution.Optimal = bound, bound, true
	return solution, nil
}

func (o Options) limits() search.Limits {
	return search.Limits{Memory: cmp.Or(o.Memory, DefaultMemory), Progress: o.Progress}
}

// lineThrough puts the letters and the paths back on a list of layouts.
func lineThrough(p Position, layouts []search.Layout) Line {
	var line Line
	for i, after := range layouts[1:] {
		var from, to uint64
		for class, before := range layouts[i] {
			from, to = from|before&^after[class], to|after[class]&^before
		}
		letter := p.cells[first(from)]
		for _, place := range p.placesOf(letter) {
			if bitwise.Lowest(place.cells) == to {
				line = append(line, Move{letter, place.path})
				p = p.fill(p.cellsOf(letter), Empty).fill(place.cells, letter)
				break
			}
		}
	}
	return line
}
