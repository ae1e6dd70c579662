package puzzle

import (
	"context"
	"errors"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Explore visits every position that a board of blocks can reach. It returns either their family,
// or the limit that stopped it. An error means bad input.
func Explore(ctx context.Context, p Puzzle, options Options) (*blocks.Family, Limit, error) {
	board, isBlocks := p.(Blocks)
	if !isBlocks {
		return nil, "", message.New("explore.tiles")
	}
	limited, cancel := options.limit(ctx)
	defer cancel()
	family, err := blocks.Explore(limited, board.At, options.forBlocks(board))
	if errors.Is(err, blocks.ErrLimit) {
		return nil, limitOf(ctx, err), nil
	}
	return family, "", err
}

// Overview sums up the positions that a puzzle can reach. Without a solution, it has only Reachable.
type Overview struct {
	Reachable int
	// ByMoves counts the positions at each distance from the goal, from 0.
	ByMoves []int
	// ShortestSolutions is in decimal digits, since it can pass 64 bits.
	ShortestSolutions string
	Length            int
	// Hardest is as far from the goal as any position.
	Hardest Puzzle
}

// OverviewOf sums up the family that Explore returned for a puzzle.
func OverviewOf(p Puzzle, family *blocks.Family) Overview {
	board, _ := p.(Blocks)
	overview := Overview{Reachable: family.Size(), ByMoves: family.ByDistance(), ShortestSolutions: family.ShortestSolutions(board.At).String()}
	if hardest, _, solvable := family.Hardest(); solvable {
		overview.Hardest = Blocks{hardest, board.Target}
		overview.Length, _ = family.Distance(board.At)
	}
	return overview
}
