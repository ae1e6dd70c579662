package tiles_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/tiles"
)

func humanLine(t rapid.TB, start, goal tiles.Position) (whole tiles.Line) {
	t.Helper()
	at := start
	for _, stage := range must(tiles.Human(start, goal)) {
		whole, at = append(whole, stage.Line...), must(at.Apply(stage.Line...))
		if !slices.Contains([]tiles.Action{tiles.Walk, tiles.Lift, tiles.PairTurn, tiles.Finish}, stage.Action) {
			continue
		}
		for _, tile := range stage.Tiles {
			if at.At(goal.Find(tile)) != tile {
				t.Fatalf("%+v leaves the %d away from home in %v", stage, tile, at)
			}
		}
	}
	expectSolves(t, start, goal, whole)
	return whole
}

func TestHumanMethodSolvesAnySizeAndGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(tiles.MinSide, tiles.MaxSide)
		random := drawRandom(t)
		goal := shuffled(side.Draw(t, "columns"), side.Draw(t, "rows"), random)
		humanLine(t, tiles.Scramble(goal, random), goal)
	})
}

func TestHumanMethodSolvesEverySmallBoard(t *testing.T) {
	for _, goal := range []tiles.Position{must(tiles.Ordered(2, 3)), must(tiles.Ordered(3, 2)), must(tiles.OrderedAround(2, 4, 0, 1))} {
		_, all := naiveDistances(goal, tiles.Steps, -1)
		for _, key := range all[:min(len(all), 3000)] {
			humanLine(t, fromNaiveKey(key, goal), goal)
		}
	}
}

func TestHumanMethodIsShorterThanTathams(t *testing.T) {
	for side, tatham := range map[int]float64{4: 104.7, 5: 235} {
		const boards = 500
		goal, random, steps := must(tiles.Ordered(side, side)), seeded(3), 0
		for range boards {
			steps += len(humanLine(t, tiles.Scramble(goal, random), goal))
		}
		mean := float64(steps) / boards
		t.Logf("%d×%d: %.1f steps", side, side, mean)
		if mean >= tatham {
			t.Errorf("%d×%d takes %.1f steps", side, side, mean)
		}
	}
}

func TestHumanMethodEndsARowTheShorterWay(t *testing.T) {
	for position, want := range map[string]tiles.Action{
		"1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15": tiles.Lift,
		"1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12": tiles.PairTurn,
	} {
		start := must(tiles.Parse(position))
		if !must(tiles.Check(start, tiles.Position{})).Solvable {
			start = start.Swap(9, 10)
		}
		if first := must(tiles.Human(start, tiles.Position{}))[0]; first.Action != want {
			t.Errorf("%s begins with %+v", position, first)
		}
	}
	if _, err := tiles.Human(must(tiles.Parse("2 1/3 0")), tiles.Position{}); !errors.Is(err, tiles.ErrUnsolvable) {
		t.Errorf("an unsolvable board gives %v", err)
	}
}
