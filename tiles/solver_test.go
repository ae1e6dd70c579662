package tiles_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/platform/race"
	"github.com/huarong/huarong/tiles"
)

func solve(t rapid.TB, solver *tiles.Solver, start tiles.Position, options tiles.Options) tiles.Solution {
	t.Helper()
	best := must(solver.Solve(context.Background(), start, options))
	expectSolves(t, start, options.Goal, best.Line)
	if best.Length != best.Line.Length(best.Metric) || best.LowerBound > best.Length || best.Optimal != (best.LowerBound == best.Length) {
		t.Fatalf("%v: %+v contradicts itself", start, best)
	}
	return best
}

// expectNaive compares the solver with the reference on the deepest boards that it reaches, and others.
func expectNaive(t *testing.T, goal tiles.Position, metric tiles.Metric, deepest int) {
	distances, all := naiveDistances(goal, metric, deepest)
	random := seeded(4)
	for i := range 40 {
		key := all[random.IntN(len(all))]
		if i < 3 {
			key = all[(len(all)-i)%len(all)]
		}
		start := fromNaiveKey(key, goal)
		best := solve(t, sharedSolver(), start, tiles.Options{Goal: goal, Metric: metric, Optimal: true})
		if !best.Optimal || best.Length != distances[key] || must(tiles.LowerBound(start, goal, metric)) > best.Length {
			t.Fatalf("%v to %v: got %+v, want %d", start, goal, best, distances[key])
		}
	}
}

func TestSmallBoardsAgreeWithTheNaiveSearch(t *testing.T) {
	for i, size := range [][2]int{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}, {3, 3}, {3, 3}} {
		for _, metric := range metrics {
			t.Run(fmt.Sprint(size, metric), func(t *testing.T) {
				t.Parallel()
				blank := []int{0, 1, 2, 5, 7, 0, 3, 4}[i]
				goal := shuffled(size[0], size[1], seeded(uint64(i)))
				expectNaive(t, goal.Swap(tiles.Blank, goal.Cells()[blank]), metric, -1)
			})
		}
	}
}

func TestLargerBoardsAgreeWithTheNaiveSearchNearTheGoal(t *testing.T) {
	if race.Enabled {
		t.Skip("building these tables takes minutes under the race detector")
	}
	for _, c := range []struct {
		goal    tiles.Position
		metric  tiles.Metric
		deepest int
	}{
		{must(tiles.Ordered(4, 4)), tiles.Steps, 15},
		{must(tiles.OrderedAround(4, 4, 0, 1)), tiles.Steps, 15},
		{must(tiles.Spiral(4, 4)), tiles.Steps, 14},
		{must(tiles.Ordered(3, 5)), tiles.Steps, 16},
		{must(tiles.Snake(2, 8)), tiles.Steps, 22},
		{must(tiles.Spiral(4, 3)), tiles.Slides, 11},
		{must(tiles.Ordered(2, 7)), tiles.Slides, 10},
		{must(tiles.Spiral(5, 5)), tiles.Steps, 13},
		{must(tiles.Ordered(6, 3)), tiles.Slides, 7},
	} {
		t.Run(fmt.Sprint(c.goal, c.metric), func(t *testing.T) {
			t.Parallel()
			expectNaive(t, c.goal, c.metric, c.deepest)
		})
	}
}

// Without memory for tables the solver proves by distances alone, which shares no table with the fast path.
func TestTablesAgreeWithTheSearchWithoutThem(t *testing.T) {
	if race.Enabled {
		t.Skip("too slow under the race detector")
	}
	random := seeded(5)
	for _, goal := range []tiles.Position{must(tiles.Ordered(4, 3)), must(tiles.Spiral(3, 4)), must(tiles.Ordered(2, 5))} {
		for range 5 {
			start := tiles.Scramble(goal, random)
			fast := solve(t, sharedSolver(), start, tiles.Options{Goal: goal, Optimal: true})
			slow := solve(t, tiles.NewSolver(""), start, tiles.Options{Goal: goal, Optimal: true, Memory: 1, Time: time.Minute})
			if !fast.Optimal || !slow.Optimal || fast.Length != slow.Length {
				t.Fatalf("%v: %+v, but without tables %+v", start, fast, slow)
			}
		}
	}
}

func TestWorkersShareASearchWithoutLosingAnyOfIt(t *testing.T) {
	goal, random := must(tiles.Ordered(4, 3)), seeded(6)
	for range 10 {
		start := tiles.Scramble(goal, random)
		options := tiles.Options{Goal: goal, Metric: tiles.Slides, Optimal: true, Workers: 1}
		alone := solve(t, sharedSolver(), start, options)
		options.Workers = 5
		if together := solve(t, sharedSolver(), start, options); together.Length != alone.Length {
			t.Fatalf("%v: %+v alone, %+v together", start, alone, together)
		}
	}
}

func TestAnyBoardGetsAnAnswerNoLongerThanTheHumanOne(t *testing.T) {
	random := seeded(7)
	for _, size := range [][2]int{{5, 5}, {2, 20}, {20, 2}, {3, 9}, {7, 6}, {10, 10}, {20, 20}} {
		for _, metric := range metrics {
			goal := shuffled(size[0], size[1], random)
			start := tiles.Scramble(goal, random)
			for _, limit := range []time.Duration{time.Nanosecond, 60 * time.Millisecond} {
				best := solve(t, sharedSolver(), start, tiles.Options{Goal: goal, Metric: metric, Time: limit})
				if human := humanLine(t, start, goal).Length(metric); best.Optimal || best.Length > human {
					t.Errorf("%v in %v: %d %s, optimal %v; a person takes %d", size, limit, best.Length, metric, best.Optimal, human)
				}
			}
		}
	}
}

func TestACancelledSearchStillAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	goal := must(tiles.Ordered(6, 6))
	start := tiles.Scramble(goal, seeded(8))
	best := must(sharedSolver().Solve(ctx, start, tiles.Options{Optimal: true}))
	if expectSolves(t, start, goal, best.Line); best.Optimal || best.LowerBound < must(tiles.LowerBound(start, goal, tiles.Steps)) {
		t.Errorf("got %+v", best)
	}
}

func TestSolveRefuses(t *testing.T) {
	start := must(tiles.Parse("1 2 3/4 5 6/8 7 0"))
	if _, err := sharedSolver().Solve(t.Context(), start, tiles.Options{}); !errors.Is(err, tiles.ErrUnsolvable) {
		t.Errorf("an unsolvable board gives %v", err)
	}
	for _, options := range []tiles.Options{{Metric: "hops"}, {Goal: must(tiles.Ordered(3, 2))}} {
		if _, err := sharedSolver().Solve(t.Context(), start, options); err == nil || errors.Is(err, tiles.ErrUnsolvable) {
			t.Errorf("%+v gives %v", options, err)
		}
	}
}
