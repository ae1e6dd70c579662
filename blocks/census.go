package blocks

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/huarong/huarong/blocks/internal/packed"
)

// Tally is the result of a census.
type Tally struct {
	Layouts, Solvable int
	// ByMoves counts the layouts that take each number of moves, from 0.
	ByMoves []int
	// Hardest lists those that take the most.
	Hardest []Position
}

// Census solves every 4×5 layout of one 2×2 piece, any dominoes and singles, and at least two gaps.
// Progress, if not nil, hears how many layouts are done. A census that is stopped returns ErrLimit.
func Census(ctx context.Context, progress func(done, total int64)) (Tally, error) {
	var tally Tally
	mixes := packed.Mixes()
	for _, mix := range mixes {
		tally.Layouts += mix.Layouts()
	}
	// Any depth may turn out to be the last. The last has few layouts, so only such depths are listed.
	const fewLayouts = 1000
	var hardest []uint64
	err := sweep(ctx, mixes, func(moves, count int, at *packed.Sweep) {
		if moves == len(tally.ByMoves) {
			tally.ByMoves, hardest = append(tally.ByMoves, 0), nil
		}
		if moves == len(tally.ByMoves)-1 && count <= fewLayouts {
			hardest = append(hardest, at.Layouts()...)
		}
		tally.ByMoves[moves] += count
		tally.Solvable += count
		if progress != nil {
			progress(int64(tally.Solvable), int64(tally.Layouts))
		}
	})
	if err != nil {
		return Tally{}, err
	}
	if progress != nil {
		progress(int64(tally.Layouts), int64(tally.Layouts))
	}
	tally.Hardest = positionsOf(hardest)
	return tally, nil
}

// sweep solves the mixes on all cores, and shows each depth of each to visit, one call at a time.
func sweep(ctx context.Context, mixes []packed.Mix, visit func(moves, count int, at *packed.Sweep)) error {
	var mutex sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, mix := range mixes {
		group.Go(func() error {
			at := packed.NewSweep(mix)
			for moves := 0; ctx.Err() == nil; moves++ {
				count := at.Advance()
				if count == 0 {
					return nil
				}
				mutex.Lock()
				visit(moves, count, at)
				mutex.Unlock()
			}
			return stoppedBy(ctx.Err())
		})
	}
	return group.Wait()
}

func positionsOf(keys []uint64) []Position {
	positions := make([]Position, len(keys))
	for i, key := range keys {
		positions[i] = Position{columns: 4, cells: packed.Draw(key)}
	}
	slices.SortFunc(positions, func(a, b Position) int { return strings.Compare(a.cells, b.cells) })
	return positions
}
