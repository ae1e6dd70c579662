package puzzle

import (
	"context"
	"errors"

	"github.com/huarong/huarong/blocks"
)

// ErrNotExplored means that a puzzle has more positions than the limits allow a search to visit.
var ErrNotExplored = errors.New("the puzzle has too many positions")

// Distances visits every position that a puzzle can reach. The function that it returns gives the
// length of a shortest solution from one of them, or false if there is none.
func Distances(ctx context.Context, p Puzzle, options Options) (func(Puzzle) (int, bool), error) {
	board, isBlocks := p.(Blocks)
	if !isBlocks {
		return nil, ErrNotExplored
	}
	ctx, cancel := options.limit(ctx)
	defer cancel()
	family, err := blocks.Explore(ctx, board.At, blocks.Options{Goal: board.Target, Metric: options.Metric, Memory: options.Memory})
	if errors.Is(err, blocks.ErrLimit) {
		err = ErrNotExplored
	}
	return func(at Puzzle) (int, bool) { return family.Distance(at.(Blocks).At) }, err
}
