package blocks

import (
	"context"
	"fmt"

	"github.com/huarong/huarong/blocks/internal/search"
)

// Family is every position that a board can reach, with its distance from the goal. It is safe for
// concurrent use.
type Family struct {
	problem *problem
	found   search.Family
}

// Explore visits every position that the start can reach, whether or not the goal is among them.
// A search that is stopped returns ErrLimit.
func Explore(ctx context.Context, start Position, options Options) (*Family, error) {
	problem, err := newProblem(start, options)
	if err != nil {
		return nil, err
	}
	found, err := problem.searcher(false).explore(ctx, problem.layout(start), options.limits())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrLimit, err)
	}
	return &Family{problem: problem, found: found}, nil
}

// Size counts the positions. Pieces of one shape that the goal does not name are interchangeable,
// and mirror images count separately.
func (f *Family) Size() int { return f.found.Size }

// Distance returns the length of a shortest solution from a position. It reports false if the
// position is not of this family, or if the family has no solution.
func (f *Family) Distance(p Position) (int, bool) {
	layout := f.problem.layout(p)
	if layout == nil {
		return 0, false
	}
	return f.found.Distance(layout)
}
