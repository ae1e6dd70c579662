package review_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/coach/review"
	"github.com/huarong/huarong/internal/puzzle"
)

// countedContext counts pieces of work, since a long loop asks for its error before each.
type countedContext struct {
	context.Context
	asked atomic.Int64
}

func (c *countedContext) Err() error {
	c.asked.Add(1)
	return c.Context.Err()
}

func TestAShortReviewDoesNotWorkOnEveryPosition(t *testing.T) {
	start, moves := humanGame(t, 20)
	moves = moves.Counted(puzzle.Steps)[:10_000]
	ctx := &countedContext{Context: t.Context()}
	review, err := review.Game(ctx, reviewSolver, start, moves, nil, puzzle.Options{Time: time.Millisecond})
	if err != nil || len(review.Distances) != len(moves)+1 || slices.Min(review.Distances) < 1 {
		t.Fatal(len(review.Distances), err)
	}
	if asked := ctx.asked.Load(); asked > 1000 {
		t.Errorf("%d pieces of work in a millisecond", asked)
	}
}
