package blocks_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/platform/race"
)

const classic = "FCCZ/FCCZ/MGGH/MbcH/a..d"

var metrics = []blocks.Metric{blocks.Moves, blocks.Slides, blocks.Steps}

func parse(t rapid.TB, position, goalText string) (blocks.Position, blocks.Goal) {
	t.Helper()
	start, err := blocks.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	goal, err := blocks.DefaultGoal(start)
	if goalText != "default" {
		goal, err = blocks.ParseGoal(start, goalText)
	}
	if err != nil {
		t.Fatal(err)
	}
	return start, goal
}

// expectShortest solves and replays. A length of -1 means that there is no solution.
func expectShortest(t rapid.TB, start blocks.Position, options blocks.Options, length int) {
	t.Helper()
	best, err := blocks.Solve(context.Background(), start, options)
	if length < 0 {
		if !errors.Is(err, blocks.ErrUnsolvable) {
			t.Fatalf("%v: got %v, %v; want no solution", start, best, err)
		}
		return
	}
	if err != nil || best.Length != length || !best.Optimal || best.LowerBound != length {
		t.Fatalf("%v in %s: got %+v, %v; want %d", start, options.Metric, best, err, length)
	}
	line, err := blocks.ParseLine(best.Line.String())
	if err != nil || line.Length(options.Metric) != length {
		t.Fatalf("%v counts %d %s, %v; want %d", line, line.Length(options.Metric), options.Metric, err, length)
	}
	if end, err := start.Apply(line...); err != nil || !options.Goal.Reached(end) {
		t.Fatalf("%v then %v ends at %v, %v", start, line, end, err)
	}
}

func expectFamily(t rapid.TB, start blocks.Position, options blocks.Options, length, size int) {
	t.Helper()
	family, err := blocks.Explore(context.Background(), start, options)
	if err != nil || family.Size() != size {
		t.Fatalf("%v reaches %v, %v; want %d", start, family, err, size)
	}
	if distance, ok := family.Distance(start); ok != (length >= 0) || ok && distance != length {
		t.Fatalf("%v is at %d, %v; want %d", start, distance, ok, length)
	}
}

func TestKnownPuzzlesGiveTheirFigures(t *testing.T) {
	table, err := os.ReadFile("testdata/known.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")[1:]
		figure := func(i int) int {
			n, _ := strconv.Atoi(strings.Replace(fields[i], "none", "-1", 1))
			return n
		}
		t.Run(strings.Split(row, "\t")[0], func(t *testing.T) {
			t.Parallel()
			start, goal := parse(t, fields[0], fields[1])
			for i, metric := range metrics {
				expectShortest(t, start, blocks.Options{Goal: goal, Metric: metric}, figure(2+i))
			}
			expectFamily(t, start, blocks.Options{Goal: goal}, figure(2), figure(5))
		})
	}
}

func expectNaive(t rapid.TB, n naive, metric blocks.Metric) {
	position, goalText := n.written()
	start, goal := parse(t, position, goalText)
	length, size := n.search(metric)
	expectShortest(t, start, blocks.Options{Goal: goal, Metric: metric}, length)
	expectFamily(t, start, blocks.Options{Goal: goal, Metric: metric}, length, size)
	if got, want := len(start.LegalMoves()), len(n.neighbours(n.cells, blocks.Moves)); got != want {
		t.Fatalf("%v has %d moves, want %d", start, got, want)
	}
}

func TestSmallBoardsAgreeWithTheNaiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { expectNaive(t, smallPuzzle(t), rapid.SampledFrom(metrics).Draw(t, "metric")) })
}

func TestEveryKeyWidthAgreesWithTheNaiveSearch(t *testing.T) {
	// Pieces that are walled in widen the key without adding a position.
	corner := "......../..X....." + strings.Repeat("/........", 6)
	for _, puzzle := range [][2]string{
		{"CCF./CCF./GG../####/####", "..CC/..CC/..../..../...."},
		{"CCFZ/CCFZ/GG../JJ../KK..", "..../..../..../.CC./.CC."},
		{"CCFZ/CCFZ/GGJJ/KK../LL..", "..../..../..../..CC/..CC"},
		{"CCFZ/CCFZ/GGJJ/KK../LL.a", "..a./..../..../CC../CC.."},
		{"Xy.#####/z..#####" + strings.Repeat("/########", 6), corner},
		{"Xy.#lmnn/z..#lmoo" + strings.Repeat("/########", 6), corner},
		{"Xy.#lmnn/z..#lmoo/########/aaabbbcd/eeffgscd/e#f#ggcd/hh##ii##/#h###i##", corner},
	} {
		for _, metric := range metrics {
			expectNaive(t, newNaive(puzzle[0], puzzle[1]), metric)
		}
	}
}

func TestALimitGivesTheProvenBoundAndNeverUnsolvable(t *testing.T) {
	start, _ := parse(t, classic, "default")
	wide, _ := parse(t, "CCabcd/CCefgh/FFGGHH/JKLMij/JKLM../kl....", "default")
	best, err := blocks.Solve(t.Context(), wide, blocks.Options{Memory: 4 << 20})
	if !errors.Is(err, blocks.ErrLimit) || best.LowerBound < 2 || best.Optimal || best.Line != nil {
		t.Errorf("out of memory: got %+v, %v", best, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	best, err = blocks.Solve(ctx, start, blocks.Options{Progress: func(depth, _ int) {
		if depth == 80 {
			cancel()
		}
	}})
	if !errors.Is(err, blocks.ErrLimit) || !errors.Is(err, context.Canceled) || best.LowerBound != 81 {
		t.Errorf("stopped with depth 80 complete: got %+v, %v", best, err)
	}
	if _, err := blocks.Explore(t.Context(), wide, blocks.Options{Memory: 1}); !errors.Is(err, blocks.ErrLimit) {
		t.Errorf("explore without memory: got %v", err)
	}
}

func TestAFamilyKnowsNoStrangers(t *testing.T) {
	start, _ := parse(t, classic, "default")
	family, err := blocks.Explore(t.Context(), start, blocks.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"FCCZ/FCCZ/MGGH/MbcH/a...", "CC/CC", "aCCc/bCCd/FFZZ/MMHH/.GG."} {
		stranger, _ := parse(t, text, "default")
		if distance, ok := family.Distance(stranger); ok {
			t.Errorf("%s is at %d", text, distance)
		}
	}
}

func TestCensusEqualsTheKnownCounts(t *testing.T) {
	if race.Enabled {
		t.Skip("minutes under the race detector; TraditionalLayouts runs the same goroutines")
	}
	want, err := os.ReadFile("testdata/census.txt")
	if err != nil {
		t.Fatal(err)
	}
	var done, total int64
	tally, err := blocks.Census(t.Context(), func(d, t int64) { done, total = d, t })
	if err != nil || tally.Layouts != 29_334_498 || tally.Solvable != 28_913_089 || len(tally.Hardest) != 6 || done != total {
		t.Fatalf("got %+v, %v, after %d of %d", tally, err, done, total)
	}
	if fmt.Sprint(tally.ByMoves) != fmt.Sprint(strings.Fields(string(want))) {
		t.Errorf("by moves: %v", tally.ByMoves)
	}
	for _, hardest := range tally.Hardest {
		start, goal := parse(t, hardest.String(), "default")
		expectShortest(t, start, blocks.Options{Goal: goal}, 138)
	}
}

func TestTraditionalLayoutsTakeTheirPar(t *testing.T) {
	layouts, err := blocks.TraditionalLayouts(t.Context(), 81)
	if err != nil {
		t.Fatal(err)
	}
	hasClassic := false
	for i, layout := range layouts {
		hasClassic = hasClassic || layout.String() == "FCCZ/FCCZ/MGGH/MabH/c..d"
		if i%100 == 0 {
			start, goal := parse(t, layout.String(), "default")
			expectShortest(t, start, blocks.Options{Goal: goal}, 81)
		}
	}
	if !hasClassic {
		t.Error("the classic opening is missing")
	}
	if none, err := blocks.TraditionalLayouts(t.Context(), 139); err != nil || len(none) > 0 {
		t.Errorf("par 139: got %v, %v", none, err)
	}
}
