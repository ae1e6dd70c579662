package beam

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/human"
	"github.com/huarong/huarong/tiles/internal/tileboard"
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
// Half the workers solve the board backward, from the goal, which finds different paths.
func Shorten(ctx context.Context, board tileboard.Board, known tileboard.Path, options Options) tileboard.Path {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	deadline, _ := ctx.Deadline()
	var mutex sync.Mutex
	keepIfShorter := func(path tileboard.Path) (steps int) {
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
			expected := min(keepIfShorter(nil), roughLength(board))
			for pass := firstPass; timeslice.Err(ctx) == nil; pass *= growth {
				left := time.Until(deadline)
				// The margin lets the last pass end before it is cut off.
				if 3*pass > left {
					pass = left - left/40
				}
				s.startPass(pass, expected)
				began := time.Now()
				expected = keepIfShorter(s.solveEitherWay(ctx, board, worker%2 == 1))
				s.seed += uint64(options.Workers)
				if time.Until(deadline) < time.Since(began)/growth {
					return
				}
			}
		})
	}
	workers.Wait()
	return known
}

// roughLength guesses a narrow beam's result, to pace the first pass.
func roughLength(board tileboard.Board) int {
	manhattan := 0
	for cell, home := range board.Cells {
		manhattan += board.Distance(cell, home)
	}
	return 2*manhattan + 20
}

func (s *search) solveEitherWay(ctx context.Context, board tileboard.Board, backward bool) tileboard.Path {
	if !backward {
		return s.solve(ctx, board)
	}
	path := s.solve(ctx, board.Inverse())
	slices.Reverse(path)
	return path
}

// solve solves outer rows and columns until a beam can finish the rest in one go. It returns
// nil if the context ends first.
func (s *search) solve(ctx context.Context, board tileboard.Board) tileboard.Path {
	path := tileboard.Path{board.BlankCell()}
	board = board.Clone()
	origins := make([]int, len(board.Cells))
	for cell := range origins {
		origins[cell] = cell
	}
	for timeslice.Err(ctx) == nil {
		if fitsWhole(board) {
			part := s.run(ctx, board, nil)
			board.Walk(part)
			if path = path.Then(part.From(origins)); slices.IsSorted(board.Cells) {
				return path.WithoutBacktracks()
			}
		}
		if len(board.Cells) <= 6 {
			return path.Then(human.Join(board, human.Solve(board)).From(origins)).WithoutBacktracks()
		}
		edge, inner := board.SplitOffColumn(board.Whole())
		if board.Rows > board.Columns {
			edge, inner = board.SplitOffRow(board.Whole())
		}
		part := s.run(ctx, board, &edge)
		board.Walk(part)
		// A beam that stalled leaves the last tiles of its edge to the human method.
		finish := human.SolveEdge(board, edge)
		board.Walk(finish)
		path = path.Then(part.Then(finish).From(origins))
		var kept []int
		board, kept = board.Crop(inner)
		origins = tileboard.Path(kept).From(origins)
	}
	return nil
}
