// Package beam finds short solutions on boards that are too large to prove. It keeps, at each
// depth, only the boards that look best, and keeps more of them the more time it has.
package beam

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/human"
	"github.com/huarong/huarong/tiles/internal/plain"
)

// Options shapes the search.
type Options struct {
	Slides bool
	// Enough is a length that cannot be beaten.
	Enough  int
	Workers int
	Memory  int64
}

// Each pass may take this many times as long as the one before, and the last takes what is left.
const (
	firstPass = 2 * time.Millisecond
	growth    = 8
)

// Shorten returns the shortest path that it finds before the context's deadline, or the known one.
// Half the workers solve the board backward, from the goal, which is as good as a second opinion.
func Shorten(ctx context.Context, board plain.Board, known plain.Path, options Options) plain.Path {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	deadline, _ := ctx.Deadline()
	var mutex sync.Mutex
	offer := func(path plain.Path) (steps int) {
		mutex.Lock()
		defer mutex.Unlock()
		if path != nil && path.Length(options.Slides) < known.Length(options.Slides) {
			known = path
		}
		if known.Length(options.Slides) <= options.Enough {
			stop()
		}
		return len(known)
	}
	var workers sync.WaitGroup
	for worker := range options.Workers {
		workers.Go(func() {
			s := &search{slides: options.Slides, memory: options.Memory / int64(options.Workers), seed: uint64(worker)}
			expected := min(offer(nil), roughLength(board))
			for pass := firstPass; timeslice.Err(ctx) == nil; pass *= growth {
				left := time.Until(deadline)
				// The margin lets the last pass end before it is cut off.
				if 3*pass > left {
					pass = left - left/40
				}
				s.plan(pass, expected)
				began := time.Now()
				expected = offer(s.solveEitherWay(ctx, board, worker%2 == 1))
				if s.seed += uint64(options.Workers); time.Until(deadline) < time.Since(began)/growth {
					return
				}
			}
		})
	}
	workers.Wait()
	return known
}

// roughLength guesses a narrow beam's result, to pace the first pass.
func roughLength(board plain.Board) int {
	travel := 0
	for cell, home := range board.Cells {
		travel += board.Distance(cell, home)
	}
	return 2*travel + 20
}

func (s *search) solveEitherWay(ctx context.Context, board plain.Board, backward bool) plain.Path {
	if !backward {
		return s.solve(ctx, board)
	}
	path := s.solve(ctx, board.Inverse())
	slices.Reverse(path)
	return path
}

// solve peels rows and columns off the board until a beam can finish the rest in one go. It returns
// nil if the context ends first.
func (s *search) solve(ctx context.Context, board plain.Board) plain.Path {
	path := plain.Path{board.BlankCell()}
	board = board.Clone()
	origins := make([]int, len(board.Cells))
	for cell := range origins {
		origins[cell] = cell
	}
	for timeslice.Err(ctx) == nil {
		if s.fitsWhole(board) {
			leg := s.run(ctx, board, nil)
			board.Walk(leg)
			if path = path.Then(leg.From(origins)); slices.IsSorted(board.Cells) {
				return path.Tidy()
			}
		}
		if len(board.Cells) <= 6 {
			return path.Then(human.Join(board, human.Solve(board)).From(origins)).Tidy()
		}
		edge, inner := board.PeelColumn(board.Whole())
		if board.Rows > board.Columns {
			edge, inner = board.PeelRow(board.Whole())
		}
		leg := s.run(ctx, board, &edge)
		board.Walk(leg)
		// A beam that stalled leaves the last tiles of its edge to the human method.
		finish := human.SolveEdge(board, edge)
		board.Walk(finish)
		path = path.Then(leg.Then(finish).From(origins))
		var kept []int
		board, kept = board.Crop(inner)
		origins = plain.Path(kept).From(origins)
	}
	return nil
}
