package tiles_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/tiles"
)

func TestMovesGiveThePublishedCountsAtEachDepth(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/depths.tsv")))), "\n")[1:] {
		var columns, rows int
		var metric tiles.Metric
		var want string
		must(fmt.Sscanf(row, "%dx%d %s %s", &columns, &rows, &metric, &want))
		t.Run(row[:3]+string(metric), func(t *testing.T) {
			t.Parallel()
			if got := countDepths(must(tiles.Ordered(columns, rows)), metric); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func countDepths(goal tiles.Position, metric tiles.Metric) string {
	seen := map[tiles.Position]bool{goal: true}
	var counts []string
	for level := []tiles.Position{goal}; len(level) > 0; {
		counts = append(counts, fmt.Sprint(len(level)))
		var next []tiles.Position
		for _, p := range level {
			for _, d := range []tiles.Direction{tiles.Up, tiles.Down, tiles.Left, tiles.Right} {
				for at, err := p.Apply(d); err == nil; at, err = at.Apply(d) {
					if !seen[at] {
						seen[at], next = true, append(next, at)
					}
					if metric == tiles.Steps {
						break
					}
				}
			}
		}
		level = next
	}
	return strings.Join(counts, ",")
}

func TestParityAgreesWithTheNaiveSearch(t *testing.T) {
	random := seeded(1)
	for _, size := range [][2]int{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}} {
		goal := shuffled(size[0], size[1], random)
		distances, _ := naiveDistances(goal, tiles.Steps, -1)
		for range 300 {
			p := shuffled(size[0], size[1], random)
			verdict := must(tiles.Check(p, goal))
			if _, reachable := distances[naiveKey(p)]; verdict.Solvable != reachable {
				t.Fatalf("%v to %v: got %+v", p, goal, verdict)
			}
			if _, mended := distances[naiveKey(p.Swap(verdict.Fix[0], verdict.Fix[1]))]; !mended {
				t.Fatalf("%v to %v is not mended by %v", p, goal, verdict.Fix)
			}
		}
	}
}

func TestCheckExplains(t *testing.T) {
	for text, want := range map[string]tiles.Verdict{
		"1 2 3/4 5 6/8 7 0":                     {Inversions: 1, Fix: [2]int{7, 8}},
		"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0": {Inversions: 1, Fix: [2]int{14, 15}},
		"1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12": {Solvable: true, Inversions: 3, BlankRowsFromGoal: 1},
	} {
		if got := must(tiles.Check(must(tiles.Parse(text)), tiles.Position{})); got != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestScramblesAreUniformOverTheBoardsNotNearTheGoal(t *testing.T) {
	goal, random := must(tiles.OrderedAround(3, 2, 1, 0)), seeded(2)
	distances, _ := naiveDistances(goal, tiles.Steps, -1)
	const boards, each = 360 - 4, 100
	counts := map[string]float64{}
	for range boards * each {
		counts[naiveKey(tiles.Scramble(goal, random))]++
	}
	chiSquare := 0.0
	for key, count := range counts {
		if distances[key] < 2 {
			t.Fatalf("dealt %v", fromNaiveKey(key, goal))
		}
		chiSquare += (count - each) * (count - each) / each
	}
	// 355 degrees of freedom pass 443 one time in a thousand.
	if len(counts) != boards || chiSquare > 443 {
		t.Errorf("%d boards, χ² %.0f", len(counts), chiSquare)
	}
	if first := tiles.Scramble(goal, seeded(7)); first != tiles.Scramble(goal, seeded(7)) {
		t.Error("one seed gave two boards")
	}
}

func TestGoals(t *testing.T) {
	for want, got := range map[string]tiles.Position{
		"1 2 3/4 5 0":               must(tiles.Ordered(3, 2)),
		"1 2/0 3/4 5":               must(tiles.OrderedAround(2, 3, 0, 1)),
		"1 2 3/0 5 4":               must(tiles.Snake(3, 2)),
		"1 2 3 4/10 11 0 5/9 8 7 6": must(tiles.Spiral(4, 3)),
		"1 2 3/8 0 4/7 6 5":         must(tiles.Spiral(3, 3)),
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestBadInputNamesTheCauseAndThePlace(t *testing.T) {
	for _, c := range []struct{ position, moves, want string }{
		{position: "1 2 3/4 5 5/7 8 0", want: "row 2, column 3: 5 appears twice, and 6 is missing"},
		{position: "1 2/9 0", want: "row 2, column 1: 9 is not between 0 and 3, and 3 is missing"},
		{position: "1 2/q 0", want: `row 2, column 1: "q" is not a number`},
		{position: "1 2 3/4 5/7 8 0", want: "row 2 has 2 cells"},
		{position: "1 2 0", want: "3×1, but each side must be from 2 to 20"},
		{position: strings.Repeat("1 2/", 21), want: "2×21"},
		{position: "1 2/3 0", moves: "RDX", want: `character 3 of the moves: "X"`},
		{position: "1 2/3 0", moves: "r d2", want: `move 3 ("D"): no tile`},
		{position: "1 2/3 0", moves: "R1000001", want: "limit of 1000000"},
	} {
		p, err := tiles.Parse(c.position)
		if err == nil {
			var line tiles.Line
			if line, err = tiles.ParseLine(c.moves); err == nil {
				_, err = p.Apply(line...)
			}
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestPositionsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(tiles.MinSide, tiles.MaxSide)
		p := shuffled(side.Draw(t, "columns"), side.Draw(t, "rows"), drawRandom(t))
		if again, err := tiles.Parse(strings.ReplaceAll(p.String(), "/", "\r\n")); again != p {
			t.Fatalf("got %v, %v", again, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("1 2 3/4 5 6/7 8 0", "R2DL2u")
	f.Add("0 1\n2 3\n", "L, U")
	f.Fuzz(func(t *testing.T, position, moves string) {
		start, _ := tiles.Parse(position)
		if again, _ := tiles.Parse(start.String()); again != start {
			t.Fatalf("%v reads back as %v", start, again)
		}
		line, _ := tiles.ParseLine(moves)
		if again, err := tiles.ParseLine(line.String()); err != nil || string(again) != string(line) {
			t.Fatalf("%v reads back as %v, %v", line, again, err)
		}
		if end, err := start.Apply(line...); err == nil {
			expectSolves(t, end, start, line.Reverse())
		}
	})
}
