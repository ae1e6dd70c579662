package puzzle

import (
	"context"
	"testing"
)

// crowded has far too many positions for a proof within littleMemory, and is easy to solve somehow.
func crowded(t *testing.T) Puzzle {
	t.Helper()
	p, err := New("AAbbcd/AAefgg/hhijjk/lmmnok/ppq.rr/st...u", "....../....../....../....../....AA/....AA")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const littleMemory = 1 << 20

func TestHintsFollowAnUnprovenWayAndLeadBackToIt(t *testing.T) {
	solver, at := NewSolver(""), crowded(t)
	way, err := solver.Way(t.Context(), at, Options{Memory: littleMemory, Workers: 1})
	if err != nil || !way.Found || way.Optimal || way.StoppedBy != LimitMemory || way.LowerBound < 1 || way.LowerBound >= way.Length {
		t.Fatalf("%+v, %v", way, err)
	}
	// No search can run under this context, so these hints come from the remembered way.
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for most, hints := way.Length, 0; !at.Solved(); hints++ {
		ctx := stopped
		if hints == 3 || hints == 7 {
			for _, stray := range at.LegalMoves() {
				if next, _ := at.Play(stray); !solver.ways.Contains(next) {
					at, most, ctx = next, most+1, t.Context()
					break
				}
			}
			if ctx == stopped || !solver.Rejoin(ctx, at).Found {
				t.Fatalf("no way back from %s", at.Position())
			}
		}
		hint, err := solver.Hint(ctx, at)
		if err != nil || hint.Exact || hint.Remaining > most || hint.LowerBound > hint.Remaining {
			t.Fatalf("hint %d: %+v, %v; want at most %d moves", hints, hint, err, most)
		}
		most = hint.Remaining - 1
		if at, err = at.Play(hint.Move); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnInterruptedSearchSaysSo(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	best, err := NewSolver("").Solve(ctx, crowded(t), Options{Optimal: true, Workers: 1, Searched: func(int, int) { stop() }})
	if err != nil || best.Optimal || best.StoppedBy != LimitInterrupt {
		t.Errorf("%+v, %v", best, err)
	}
}
