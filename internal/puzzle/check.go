package puzzle

import (
	"context"
	"errors"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

// Verdict says whether a puzzle can be solved, and why.
type Verdict struct {
	// Solvable is nil if the search was stopped before it knew.
	Solvable *bool
	// Parity is set for tiles.
	Parity *tiles.Verdict
	// Reachable is set for blocks, unless a limit stopped the count.
	Reachable *int
	Why       message.Message
	// StoppedBy is the limit that left Solvable or Reachable unknown.
	StoppedBy Limit
}

// Check decides tiles by their parity, and blocks by a search. An error means bad input.
func (s *Solver) Check(ctx context.Context, p Puzzle, options Options) (Verdict, error) {
	if p, ok := p.(Blocks); ok {
		return checkBlocks(ctx, p, options)
	}
	t, _ := p.(Tiles)
	parity, err := tiles.Check(t.At, t.Target)
	outcome := "unsolvable"
	if parity.Solvable {
		outcome = "solvable"
	}
	inversions := message.New("why.inversions", "Count", parity.Inversions)
	why := message.New("why.odd-width."+outcome, "Inversions", inversions)
	if t.At.Columns()%2 == 0 {
		why = message.New("why.even-width."+outcome, "Inversions", inversions,
			"Rows", message.New("why.rows", "Count", parity.BlankRowsFromGoal), "Sum", parity.Inversions+parity.BlankRowsFromGoal)
	}
	return Verdict{Solvable: &parity.Solvable, Parity: &parity, Why: why}, err
}

func checkBlocks(ctx context.Context, p Blocks, options Options) (Verdict, error) {
	ctx, cancel := options.limit(ctx) // for both searches together
	defer cancel()
	// The goal is sought first, since it may be near on a board that is too large to count.
	best, err := solveBlocks(ctx, p, options)
	switch {
	case errors.Is(err, blocks.ErrLimit):
		return Verdict{Why: message.New("why.unknown"), StoppedBy: best.StoppedBy}, nil
	case err == nil && !best.Optimal:
		return Verdict{Solvable: new(true), Why: message.New("why.found"), StoppedBy: best.StoppedBy}, nil
	}
	verdict, why := Verdict{Solvable: new(err == nil), Why: message.New("why.found")}, "why.reachable"
	if errors.Is(err, blocks.ErrUnsolvable) {
		verdict.Why, why = message.New("why.exhausted"), "why.unreachable"
	} else if err != nil {
		return Verdict{}, err
	}
	// Every metric reaches the same positions, and steps have the fewest edges.
	options.Metric = Steps
	family, limit, err := Explore(ctx, p, options)
	if verdict.StoppedBy = limit; family != nil {
		verdict.Reachable, verdict.Why = new(family.Size()), message.New(why, "Count", family.Size())
	}
	return verdict, err
}
