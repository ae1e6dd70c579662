package puzzle

import "context"

// Distances visits every position that a board of blocks can reach, or returns the limit that stopped
// it. The function gives the length of a shortest solution from one of them, or false if there is none.
func Distances(ctx context.Context, p Puzzle, options Options) (func(Puzzle) (int, bool), Limit, error) {
	family, limit, err := Explore(ctx, p, options)
	return func(at Puzzle) (int, bool) { return family.Distance(at.(Blocks).At) }, limit, err
}
