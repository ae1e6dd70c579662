package blocks

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/huarong/huarong/blocks/internal/packed"
	"github.com/huarong/huarong/blocks/internal/search"
)

// Tally is the result of a census.
type Tally struct {
	Layouts, Solvable int
	// ByMoves counts the layouts that take each number of moves, from 0.
	ByMoves []int
	// Hardest lists those that take the most.
	Hardest []Position
}

// mostSweepers keeps the census within half a gigabyte on a machine with many cores.
const mostSweepers = 6

// Census solves every 4×5 layout of one 2×2 piece, any dominoes and singles, and at least two gaps.
// Progress, if not nil, hears how many layouts are done. A census that is stopped returns ErrLimit.
func Census(ctx context.Context, progress func(done, total int64)) (Tally, error) {
	var tally Tally
	var done int64
	mixes := packed.Mixes()
	for _, mix := range mixes {
		tally.Layouts += mix.Layouts
	}
	var hardest []packed.Key
	var mutex sync.Mutex
	err := sweep(ctx, mixes, func(mix packed.Mix, tree *search.Tree[packed.Key]) {
		counts := make([]int, len(tree.Starts))
		for depth := range counts {
			counts[depth] = packed.CountImages(tree.Level(depth))
		}
		mutex.Lock()
		defer mutex.Unlock()
		for len(tally.ByMoves) < len(counts) {
			tally.ByMoves, hardest = append(tally.ByMoves, 0), nil
		}
		for depth, count := range counts {
			tally.ByMoves[depth] += count
			tally.Solvable += count
		}
		if len(counts) > 0 && len(counts) == len(tally.ByMoves) {
			hardest = append(hardest, tree.Level(len(counts)-1)...)
		}
		if done += int64(mix.Layouts); progress != nil {
			progress(done, int64(tally.Layouts))
		}
	})
	if err != nil {
		return Tally{}, err
	}
	tally.Hardest = positionsOf(hardest)
	return tally, nil
}

// TraditionalLayouts lists every layout of the ten traditional pieces, the five generals lying
// either way, that takes exactly so many moves. The order is that of their text.
func TraditionalLayouts(ctx context.Context, moves int) ([]Position, error) {
	mixes := slices.DeleteFunc(packed.Mixes(), func(mix packed.Mix) bool {
		return mix.Singles != 4 || mix.Uprights+mix.Flats != 5
	})
	var keys []packed.Key
	var mutex sync.Mutex
	err := sweep(ctx, mixes, func(_ packed.Mix, tree *search.Tree[packed.Key]) {
		mutex.Lock()
		defer mutex.Unlock()
		if moves >= 0 && moves < len(tree.Starts) {
			keys = append(keys, tree.Level(moves)...)
		}
	})
	if err != nil {
		return nil, err
	}
	return positionsOf(keys), nil
}

// sweep solves the mixes on several cores, and shows each one's tree to visit.
func sweep(ctx context.Context, mixes []packed.Mix, visit func(packed.Mix, *search.Tree[packed.Key])) error {
	queue := make(chan packed.Mix, len(mixes))
	for _, mix := range mixes {
		queue <- mix
	}
	close(queue)
	var group errgroup.Group
	for range min(runtime.GOMAXPROCS(0), mostSweepers) {
		group.Go(func() error {
			sweeper, tree := packed.NewSweeper(), search.NewTree[packed.Key](Options{}.limits())
			for mix := range queue {
				if err := sweeper.Sweep(ctx, mix, tree); err != nil {
					return fmt.Errorf("%w: %w", ErrLimit, err)
				}
				visit(mix, tree)
			}
			return nil
		})
	}
	return group.Wait()
}

func positionsOf(keys []packed.Key) []Position {
	var positions []Position
	for _, cells := range packed.Images(keys) {
		positions = append(positions, Position{columns: 4, cells: cells})
	}
	slices.SortFunc(positions, func(a, b Position) int { return strings.Compare(a.cells, b.cells) })
	return positions
}
