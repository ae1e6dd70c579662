package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

const classic = "FCCZ/FCCZ/MGGH/MbcH/a..d"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func scrambled(columns, rows int) puzzle.Puzzle {
	goal := must(tiles.OrderedAround(columns, rows, 1, 1))
	return puzzle.Tiles{At: tiles.Scramble(goal, rand.New(rand.NewPCG(1, 1))), Target: goal}
}

func TestExtendMergesAndCancelsWithoutTouchingTheOldLine(t *testing.T) {
	p := must(puzzle.New(classic, ""))
	var line puzzle.Line
	for _, c := range [][2]string{{"a:R", "a:R"}, {"c:D", "a:R c:D"}, {"c:U", "a:R"}, {"a:R", "a:R2"}, {"a:L2", ""}} {
		before, copied := line, slices.Clone(line)
		if line = line.Extend(must(puzzle.ParseMove(p, c[0]))); line.String() != c[1] || !slices.Equal(before, copied) {
			t.Fatalf("after %s: %q, and the line before is now %q", c[0], line, before)
		}
	}
}

func TestFollowingHintsReachesTheGoalWithoutCircling(t *testing.T) {
	solver := puzzle.NewSolver("")
	for _, start := range []puzzle.Puzzle{must(puzzle.New("abCC/GGCC/FFZZ/MMHH/..cd", "")), scrambled(3, 3), scrambled(4, 4), scrambled(6, 5), scrambled(2, 12)} {
		hinters := []func(p puzzle.Puzzle) puzzle.Hint{func(p puzzle.Puzzle) puzzle.Hint { return must(solver.Hint(t.Context(), p)) }}
		if start.Kind() == puzzle.KindTiles {
			hinters = append(hinters, func(p puzzle.Puzzle) puzzle.Hint { return must(solver.HumanHint(t.Context(), p)) })
		}
		for _, hintAt := range hinters {
			for p, before := start, 1<<30; !p.Solved(); {
				hint := hintAt(p)
				if hint.Remaining >= before {
					t.Fatalf("%s: %+v after %d to go", p.Position(), hint, before)
				}
				if p, before = must(p.Play(hint.Move)), hint.Remaining; p.Solved() != (before == 1) {
					t.Fatalf("%s with %d to go", p.Position(), before-1)
				}
			}
		}
	}
}

func TestHintsSayWhyThereIsNone(t *testing.T) {
	for position, want := range map[string]string{"1 2/3 0": "already solved", "2 1/3 0": "cannot be solved", "FCCZ/FCCZ/MHaG/MHbG/c..d": "cannot be solved"} {
		if _, err := puzzle.NewSolver("").Hint(t.Context(), must(puzzle.New(position, ""))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", position, err)
		}
	}
}

func TestEveryStageHasWordsInEveryLanguage(t *testing.T) {
	best := must(puzzle.NewSolver("").Solve(t.Context(), scrambled(12, 20), puzzle.Options{Human: true}))
	for _, language := range i18n.Languages {
		translator := i18n.New(language)
		for _, stage := range best.Stages {
			if text := translator.Text(stage.Text); strings.Contains(text, "stage.") || strings.Contains(text, "<no value>") {
				t.Fatalf("%s in %s: %s", stage.Name, language, text)
			}
		}
	}
}

func TestALimitLeavesSolvabilityUnknown(t *testing.T) {
	solver, p := puzzle.NewSolver(""), must(puzzle.New(classic, ""))
	if best := must(solver.Solve(t.Context(), p, puzzle.Options{Memory: 1})); best.Solvable != nil || best.Found {
		t.Errorf("solve: %+v", best)
	}
	if verdict := must(solver.Check(t.Context(), p, puzzle.Options{Memory: 1})); verdict.Solvable != nil || verdict.Reachable != nil {
		t.Errorf("check: %+v", verdict)
	}
	near := must(puzzle.New("abcdef/ghijkl/....../....../...CC./...CC.", ""))
	if verdict := must(solver.Check(t.Context(), near, puzzle.Options{Memory: 1 << 20})); !*verdict.Solvable || verdict.Reachable != nil {
		t.Errorf("check of a large board near its goal: %+v", verdict)
	}
}
