package puzzle

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

const (
	// A board that the first search cannot solve gets the second. Together they stay under the minute that the page waits.
	firstWayTime, secondWayTime = 6 * time.Second, 40 * time.Second
	// wayMemory suits a phone, and ends a hopeless proof early, which leaves time to find some solution.
	wayMemory = 256 << 20
	// rejoinPositions is how many positions around a player's are tried for one on a known way.
	rejoinPositions = 4000
	// rememberedPositions is how many positions of unproven ways are kept.
	rememberedPositions = 1 << 14
)

// Way solves a puzzle for a player who is waiting, in its default metric. An unproven way through
// blocks is remembered, so that from a position on it or near it the answer comes at once.
func (s *Solver) Way(ctx context.Context, p Puzzle, options Options) (Solution, error) {
	options.Metric = ""
	if p.Kind() != KindBlocks {
		return s.Solve(ctx, p, options)
	}
	best, err := s.findWay(ctx, p, options)
	if best.Found && !best.Optimal && ctx.Err() == nil {
		s.remember(p, plan{moves: best.Moves.Counted(""), bound: best.LowerBound})
	}
	return best, err
}

func (s *Solver) findWay(ctx context.Context, p Puzzle, options Options) (Solution, error) {
	if known := s.Rejoin(ctx, p); known.Found {
		return known, nil
	}
	options.Memory, options.Workers = cmp.Or(options.Memory, wayMemory), cmp.Or(options.Workers, max(runtime.GOMAXPROCS(0)-1, 1))
	if options.Time > 0 {
		return s.Solve(ctx, p, options)
	}
	options.Time = firstWayTime
	best, err := s.Solve(ctx, p, options)
	if err != nil || best.Solvable != nil || ctx.Err() != nil {
		return best, err
	}
	options.Time = secondWayTime
	return s.Solve(ctx, p, options)
}

// remember keeps the rest of a way for each position on it, unless a shorter one is known.
func (s *Solver) remember(at Puzzle, way plan) {
	for ; len(way.moves) > 0; way = way.rest() {
		if known, ok := s.ways.Get(at); !ok || len(way.moves) < len(known.moves) {
			s.ways.Add(at, way)
		}
		at, _ = at.Play(way.moves[0]) // a solution's moves are legal
	}
}

// Rejoin returns the shortest solution that follows a remembered way, from a position on it or a
// few moves from it. Found is false if there is none.
func (s *Solver) Rejoin(ctx context.Context, p Puzzle) Solution {
	way, found := s.ways.Get(p)
	if !found && s.ways.Len() > 0 && p.Kind() == KindBlocks && !Provable(p) && !p.Solved() {
		for at, detour := range around(ctx, p) {
			if rest, ok := s.ways.Peek(at); ok && (!found || len(detour)+len(rest.moves) < len(way.moves)) {
				way, found = plan{moves: slices.Concat(detour, rest.moves).Counted(""), bound: max(rest.bound-len(detour), 1)}, true
			}
		}
	}
	if !found {
		return Solution{}
	}
	return Solution{Solvable: new(true), Found: true, Moves: way.moves, Length: len(way.moves), Metric: p.Metric(""), LowerBound: way.bound}
}

// around yields the positions nearest to one, each with the moves that lead there.
func around(ctx context.Context, p Puzzle) iter.Seq2[Puzzle, Line] {
	return func(yield func(Puzzle, Line) bool) {
		lines := map[Puzzle]Line{p: nil}
		for queue := []Puzzle{p}; len(queue) > 0 && len(lines) < rejoinPositions && timeslice.Err(ctx) == nil; queue = queue[1:] {
			for _, move := range queue[0].LegalMoves() {
				next, _ := queue[0].Play(move)
				if _, seen := lines[next]; seen {
					continue
				}
				lines[next], queue = append(slices.Clip(lines[queue[0]]), move), append(queue, next)
				if !yield(next, lines[next]) {
					return
				}
			}
		}
	}
}
