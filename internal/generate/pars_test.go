package generate_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/generate"
	"github.com/huarong/huarong/internal/platform/race"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

var parSolver = tiles.NewSolver("")

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func firstDealt(t rapid.TB, deal iter.Seq2[puzzle.Puzzle, error], count int) (dealt []puzzle.Puzzle) {
	t.Helper()
	for next, err := range deal {
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(dealt, next) {
			t.Fatalf("%s came twice", next.Position())
		}
		if dealt = append(dealt, next); len(dealt) == count {
			break
		}
	}
	return dealt
}

func orderedGoal(columns, rows int) tiles.Position {
	goal, _ := tiles.Ordered(columns, rows)
	return goal
}

// afterOneMove lists the layouts that one piece's move leads to. It shares no code with the engine.
func afterOneMove(layout string) (all []string) {
	stride := strings.Index(layout, "/") + 1
	for first, piece := range []byte(layout) {
		if piece == '.' || piece == '/' || strings.IndexByte(layout, piece) < first {
			continue
		}
		without := strings.ReplaceAll(layout, string(piece), ".")
		for shifts, i := []int{0}, 0; i < len(shifts); i++ {
			for _, step := range [...]int{-stride, stride, -1, 1} {
				shift, cells := shifts[i]+step, []byte(without)
				fits := !slices.Contains(shifts, shift)
				for from := first; fits && from < len(layout); from++ {
					if to := from + shift; layout[from] == piece {
						if fits = to >= 0 && to < len(layout) && without[to] == '.'; fits {
							cells[to] = piece
						}
					}
				}
				if fits {
					shifts, all = append(shifts, shift), append(all, string(cells))
				}
			}
		}
	}
	return all
}

// plainLayoutPar searches outward from a layout, after checking that it has the traditional pieces.
func plainLayoutPar(t rapid.TB, layout string) int {
	t.Helper()
	var alike []string
	sizes := map[int]int{}
	for cell, piece := range []byte(layout) {
		if piece != '.' && piece != '/' && strings.IndexByte(layout, piece) == cell {
			size, span := strings.Count(layout, string(piece)), strings.LastIndexByte(layout, piece)-cell
			sizes[size], alike = sizes[size]+1, append(alike, string(piece), fmt.Sprint(span))
		}
	}
	if got := fmt.Sprint(sizes); got != "map[1:4 2:5 4:1]" || len(layout) != len("1234/1234/1234/1234/1234") {
		t.Fatalf("%s has pieces of the sizes %s", layout, got)
	}
	lookAlikes := strings.NewReplacer(alike...)
	seen := map[string]bool{lookAlikes.Replace(layout): true}
	for par, front := 0, []string{layout}; len(front) > 0; par++ {
		var next []string
		for _, board := range front {
			if board[21:23] == "CC" {
				return par
			}
			for _, after := range afterOneMove(board) {
				if key := lookAlikes.Replace(after); !seen[key] {
					seen[key], next = true, append(next, after)
				}
			}
		}
		front = next
	}
	return -1
}

// plainTilesPar deepens a search that is cut only by the tiles' distances from their homes.
func plainTilesPar(p puzzle.Puzzle) int {
	board := p.(puzzle.Tiles)
	cells, columns, homes := board.At.Cells(), board.At.Columns(), map[int]int{}
	for cell, tile := range board.Target.Cells() {
		homes[tile] = cell
	}
	apart := func(a, b int) int {
		return max(a%columns-b%columns, b%columns-a%columns) + max(a/columns-b/columns, b/columns-a/columns)
	}
	var reaches func(blank, before, spread, left int) bool
	reaches = func(blank, before, spread, left int) bool {
		for _, from := range [...]int{blank - columns, blank + columns, blank - 1, blank + 1} {
			if spread == 0 || spread > left || from < 0 || from >= len(cells) || from == before || apart(from, blank) != 1 {
				continue
			}
			home := homes[cells[from]]
			cells[from], cells[blank] = 0, cells[from]
			if reaches(from, blank, spread-apart(from, home)+apart(blank, home), left-1) {
				return true
			}
			cells[from], cells[blank] = cells[blank], 0
		}
		return spread == 0
	}
	spread := 0
	for cell, tile := range cells {
		if tile != tiles.Blank {
			spread += apart(cell, homes[tile])
		}
	}
	par := spread
	for !reaches(slices.Index(cells, tiles.Blank), -1, spread, par) {
		par++
	}
	return par
}

func TestEasyLayoutsTakeTheirPar(t *testing.T) {
	if race.Enabled {
		t.Skip("slow under the race detector")
	}
	rapid.Check(t, func(r *rapid.T) {
		par, seed := rapid.IntRange(1, 15).Draw(r, "par"), rapid.Uint64().Draw(r, "seed")
		layout := firstDealt(r, generate.LayoutsOfPar(t.Context(), par, seeded(seed)), 1)[0].Position()
		if got := plainLayoutPar(r, layout); got != par {
			r.Fatalf("%s takes %d", layout, got)
		}
	})
}

func TestEveryParHasLayouts(t *testing.T) {
	for par := generate.HardestLayout; par >= 1; par-- {
		if race.Enabled && par != 1 {
			continue
		}
		dealt := firstDealt(t, generate.LayoutsOfPar(t.Context(), par, seeded(1)), 2)
		if len(dealt) != 2 || par%46 == 0 && plainLayoutPar(t, dealt[0].Position()) != par {
			t.Errorf("par %d gave %v", par, dealt)
		}
	}
}

func TestTheSeedAloneChoosesTheDeal(t *testing.T) {
	for name, deal := range map[string]func(seed uint64) iter.Seq2[puzzle.Puzzle, error]{
		"layouts": func(seed uint64) iter.Seq2[puzzle.Puzzle, error] {
			return generate.LayoutsOfPar(t.Context(), 5, seeded(seed))
		},
		"listed": func(seed uint64) iter.Seq2[puzzle.Puzzle, error] {
			return generate.BoardsOfPar(t.Context(), parSolver, orderedGoal(3, 3), 12, seeded(seed))
		},
		"sought": func(seed uint64) iter.Seq2[puzzle.Puzzle, error] {
			return generate.BoardsOfPar(t.Context(), parSolver, orderedGoal(4, 3), 25, seeded(seed))
		},
	} {
		first, again, other := firstDealt(t, deal(1), 3), firstDealt(t, deal(1), 3), firstDealt(t, deal(2), 3)
		if !slices.Equal(first, again) || slices.Equal(first, other) {
			t.Errorf("%s: one seed gave %v and %v, another %v", name, first, again, other)
		}
	}
}

func TestBoardsTakeTheirPar(t *testing.T) {
	if race.Enabled {
		t.Skip("slow under the race detector")
	}
	spiral, _ := tiles.Spiral(3, 3)
	snake, _ := tiles.Snake(3, 4)
	goals := []tiles.Position{orderedGoal(4, 4), orderedGoal(4, 3), orderedGoal(4, 2), orderedGoal(3, 3), spiral, snake}
	rapid.Check(t, func(r *rapid.T) {
		goal, par := rapid.SampledFrom(goals).Draw(r, "goal"), 31-rapid.IntRange(1, 30).Draw(r, "ease")
		board := firstDealt(r, generate.BoardsOfPar(t.Context(), parSolver, goal, par, seeded(rapid.Uint64().Draw(r, "seed"))), 1)[0]
		if got := plainTilesPar(board); got != par || board.Goal() != goal.String() {
			r.Fatalf("%s takes %d to reach %s", board.Position(), got, board.Goal())
		}
	})
}

func TestTheHighestParsAreReached(t *testing.T) {
	if race.Enabled {
		t.Skip("slow under the race detector")
	}
	inside, _ := tiles.OrderedAround(4, 3, 1, 1)
	for goal, want := range map[tiles.Position]int{orderedGoal(4, 4): 60, orderedGoal(4, 3): 53, inside: 51, orderedGoal(6, 2): 60} {
		if highest, err := generate.HighestPar(t.Context(), goal); highest != want || err != nil {
			t.Fatalf("%v: %d, %v", goal, highest, err)
		}
		board := firstDealt(t, generate.BoardsOfPar(t.Context(), parSolver, goal, want, seeded(1)), 1)[0].(puzzle.Tiles)
		if best, err := parSolver.Solve(t.Context(), board.At, tiles.Options{Goal: goal, Optimal: true}); best.Length != want || err != nil {
			t.Errorf("%v takes %d, %v", board.At, best.Length, err)
		}
	}
}

// The counts are those of the exhaustive searches of these sizes.
func TestSmallBoardsAreAllDealt(t *testing.T) {
	for _, c := range []struct{ columns, rows, par, boards int }{
		{2, 2, 6, 1}, {3, 2, 14, 44}, {3, 2, 21, 1}, {4, 2, 35, 7}, {3, 3, 30, 221}, {3, 3, 31, 2}, {4, 3, 10, 781}, {4, 4, 2, 4},
	} {
		if dealt := firstDealt(t, generate.BoardsOfPar(t.Context(), parSolver, orderedGoal(c.columns, c.rows), c.par, seeded(1)), -1); len(dealt) != c.boards {
			t.Errorf("%+v: %d boards", c, len(dealt))
		}
	}
}

func TestADealThatCannotBeMadeSaysWhy(t *testing.T) {
	boards := func(columns, rows, par int) iter.Seq2[puzzle.Puzzle, error] {
		return generate.BoardsOfPar(t.Context(), parSolver, orderedGoal(columns, rows), par, seeded(1))
	}
	for want, deal := range map[string]iter.Seq2[puzzle.Puzzle, error]{
		"from 1 to 138, not 0":   generate.LayoutsOfPar(t.Context(), 0, seeded(1)),
		"from 1 to 138, not 139": generate.LayoutsOfPar(t.Context(), 139, seeded(1)),
		"from 1 to 6, not 7":     boards(2, 2, 7),
		"from 1 to 21, not -1":   boards(3, 2, -1),
		"from 1 to 53, not 54":   boards(3, 4, 54),
		"from 1 to 60, not 61":   boards(4, 4, 61),
		"not for 5×5":            boards(5, 5, 3),
	} {
		if err := failureOf(deal); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACancelledDealEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, deal := range []iter.Seq2[puzzle.Puzzle, error]{
		generate.LayoutsOfPar(ctx, 50, seeded(1)),
		generate.BoardsOfPar(ctx, parSolver, orderedGoal(3, 3), 20, seeded(1)),
		generate.BoardsOfPar(ctx, parSolver, orderedGoal(4, 3), 50, seeded(1)),
	} {
		if err := failureOf(deal); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func failureOf(deal iter.Seq2[puzzle.Puzzle, error]) error {
	for _, err := range deal {
		return err
	}
	return nil
}

func BenchmarkGenerate(b *testing.B) {
	for _, par := range []int{1, 30, generate.HardestLayout} {
		b.Run(fmt.Sprint("par ", par), func(b *testing.B) {
			for b.Loop() {
				firstDealt(b, generate.LayoutsOfPar(b.Context(), par, seeded(1)), 1)
			}
		})
	}
}

// BenchmarkScramblePar takes each size's highest par, with a new seed every time and the tables built.
func BenchmarkScramblePar(b *testing.B) {
	for _, size := range [][2]int{{3, 3}, {5, 2}, {4, 3}, {5, 3}, {8, 2}, {4, 4}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			goal, random := orderedGoal(size[0], size[1]), seeded(1)
			par, err := generate.HighestPar(b.Context(), goal)
			if err = errors.Join(err, parSolver.Build(b.Context(), goal, tiles.Steps, nil)); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				firstDealt(b, generate.BoardsOfPar(b.Context(), parSolver, goal, par, random), 1)
			}
		})
	}
}
