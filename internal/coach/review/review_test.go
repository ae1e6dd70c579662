package review_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/coach/review"
	"github.com/huarong/huarong/internal/platform/race"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

const reviewedOpening = "FCCZ/FCCZ/MGGH/MbcH/a..d"

var reviewSolver = puzzle.NewSolver("")

// reviewCase is a puzzle whose every position the plain search can visit.
type reviewCase struct {
	start, goal string
	metric      puzzle.Metric
	heavy       bool
}

func (c reviewCase) isTiles() bool { return strings.Contains(c.start, " ") }

func (c reviewCase) plain(position string) string {
	if c.isTiles() {
		return strings.NewReplacer(" ", "", "0", ".").Replace(position)
	}
	return position
}

func (c reviewCase) rules() plainRules {
	goal := c.plain(c.goal)
	isGoal := func(board string) bool {
		for cell := range len(goal) {
			if goal[cell] != '.' && goal[cell] != board[cell] {
				return false
			}
		}
		return true
	}
	return plainRules{c.metric, isGoal, strings.NewReplacer("Z", "F", "M", "F", "H", "F", "b", "a", "c", "a", "d", "a")}
}

// play draws a game that mostly heads for the goal, and returns its moves and every board on the way.
func (c reviewCase) play(t *rapid.T, distance func(string) int) (moves puzzle.Line, boards []string) {
	boards, rules := []string{c.plain(c.start)}, c.rules()
	var last byte
	for range rapid.IntRange(0, 120).Draw(t, "length") {
		board := boards[len(boards)-1]
		// A block that moved twice running would make one move, or none.
		options := slices.DeleteFunc(rules.moves(board), func(m plainMove) bool { return m.piece == last && !c.isTiles() })
		if len(options) == 0 || distance(board) == 0 {
			break
		}
		move := slices.MinFunc(options, func(a, b plainMove) int { return distance(a.end()) - distance(b.end()) })
		if rapid.IntRange(0, 3).Draw(t, "care") == 0 {
			move = rapid.SampledFrom(options).Draw(t, "slip")
		}
		made := move.ofBlock()
		if c.isTiles() {
			made = puzzle.Push(tiles.Direction(move.path[0]), len(move.path))
		}
		moves, boards, last = append(moves, made), append(boards, move.end()), move.piece
	}
	return moves, boards
}

func (m plainMove) ofBlock() puzzle.Move {
	return puzzle.BlockMove(string(m.piece), []tiles.Direction(m.path)...)
}

// lineOn reads moves that are separated by spaces.
func lineOn(t *testing.T, position, moves string) (line puzzle.Line) {
	t.Helper()
	start, err := puzzle.New(position, "")
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.FieldsSeq(moves) {
		move, err := puzzle.ParseMove(start, text)
		if err != nil {
			t.Fatal(err)
		}
		line = append(line, move)
	}
	return line
}

func reviewOf(t rapid.TB, position, goal string, moves puzzle.Line, options puzzle.Options) review.Review {
	t.Helper()
	start, err := puzzle.New(position, goal)
	if err != nil {
		t.Fatal(err)
	}
	review, err := review.Game(context.Background(), reviewSolver, start, moves, nil, options)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestReviewsAgreeWithThePlainSearch(t *testing.T) {
	const exit, small, corner = "..../..../..../.CC./.CC.", "CCF/CCF/ab./...", ".../.../.CC/.CC"
	for _, c := range []reviewCase{
		{reviewedOpening, exit, puzzle.Moves, true},
		{small, corner, puzzle.Moves, false},
		{small, corner, puzzle.Slides, false},
		{small, corner, puzzle.Steps, false},
		{"4 5 0/1 2 3", "1 2 3/4 5 0", puzzle.Steps, false},
		{"5 4/3 2/1 0", "0 1/2 3/4 5", puzzle.Steps, false},
		{"8 6 7/2 5 4/3 0 1", "1 2 3/4 5 6/7 8 0", puzzle.Steps, true},
	} {
		t.Run(c.start+" in "+string(c.metric), func(t *testing.T) {
			if c.heavy && race.Enabled {
				t.Skip("too slow under the race detector")
			}
			distance := c.rules().distances(c.plain(c.start))
			rapid.Check(t, func(t *rapid.T) {
				moves, boards := c.play(t, distance)
				want := make([]int, len(boards))
				for count, board := range boards {
					want[count] = distance(board)
				}
				review := reviewOf(t, c.start, c.goal, moves, puzzle.Options{Metric: c.metric})
				if !review.Exact || !slices.Equal(review.Distances, want) || *review.Par != want[0] ||
					review.Length != len(moves) || review.Solved != (want[len(moves)] == 0) {
					t.Fatalf("%v: %+v, want the distances %v", moves, review, want)
				}
				checkStretches(t, review)
				for _, stretch := range review.Stretches {
					c.checkBetterLine(t, stretch, boards[stretch.From], distance)
				}
			})
		})
	}
}

func checkStretches(t rapid.TB, review review.Review) {
	lost := func(from, to int) int { return to - from + review.Distances[to] - review.Distances[from] }
	worst := 0
	for from := range review.Length {
		worst = max(worst, lost(from, min(from+max(8, review.Length/10), review.Length)))
	}
	if named := review.Stretches; len(named) > 3 || (len(named) == 0) != (worst == 0) || worst > 0 && named[0].Lost != worst {
		t.Fatalf("the worst stretch lost %d, but the review names %+v", worst, named)
	}
	for i, s := range review.Stretches {
		if s.Lost != lost(s.From, s.To) || lost(s.From, s.From+1) == 0 || lost(s.To-1, s.To) == 0 {
			t.Fatalf("%+v does not fit %v", s, review.Distances)
		}
		for _, before := range review.Stretches[:i] {
			if s.Lost > before.Lost || s.From < before.To && before.From < s.To {
				t.Fatalf("%+v cannot follow %+v", s, before)
			}
		}
	}
}

// checkBetterLine expects each move of the line to be legal, and one nearer to the goal.
func (c reviewCase) checkBetterLine(t rapid.TB, stretch review.Stretch, board string, distance func(string) int) {
	left := distance(board)
	if c.plain(stretch.Position) != board || len(stretch.Better) < min(left, 5) {
		t.Fatalf("%+v should begin at %s, %d from the goal", stretch, board, left)
	}
	at, err := puzzle.New(stretch.Position, c.goal)
	for _, move := range stretch.Better {
		if err == nil {
			at, err = at.Play(move)
		}
		if left--; err != nil || distance(c.plain(at.Position())) != left {
			t.Fatalf("%s of %+v leads no nearer: %v", move, stretch, err)
		}
	}
}

// humanGame is a scramble, solved as a person would.
func humanGame(t testing.TB, side int) (puzzle.Puzzle, puzzle.Line) {
	goal, _ := tiles.Ordered(side, side)
	start := puzzle.Tiles{At: tiles.Scramble(goal, rand.New(rand.NewPCG(2, 2))), Target: goal}
	way, err := reviewSolver.Solve(t.Context(), start, puzzle.Options{Human: true})
	if err != nil {
		t.Fatal(err)
	}
	return start, way.Moves.Counted("")
}

// No plain search reaches the 4×4 board, so each position is solved on its own instead.
func TestReviewOfFifteenIsExact(t *testing.T) {
	if race.Enabled {
		t.Skip("too slow under the race detector")
	}
	at, moves := humanGame(t, 4)
	review := reviewOf(t, at.Position(), "", moves, puzzle.Options{Time: time.Hour})
	checkStretches(t, review)
	for count, move := range moves {
		best, err := reviewSolver.Solve(t.Context(), at, puzzle.Options{Optimal: true})
		if err != nil || !review.Exact || review.Distances[count] != best.Length {
			t.Fatalf("after %d steps %d are needed, not %v: %v", count, best.Length, review.Distances, err)
		}
		at, _ = at.Play(move)
	}
}

func TestLargeBoardsGetEstimatesThatCouldBeTrue(t *testing.T) {
	start, moves := humanGame(t, 6)
	review := reviewOf(t, start.Position(), "", moves, puzzle.Options{Time: 200 * time.Millisecond})
	if review.Exact || !review.Solved || len(review.Distances) != len(moves)+1 || review.Distances[len(moves)] != 0 {
		t.Fatalf("%+v", review)
	}
	at := start
	for count, move := range moves {
		board, estimate := at.(puzzle.Tiles), review.Distances[count]
		floor, _ := tiles.LowerBound(board.At, board.Target, tiles.Steps)
		if change := estimate - review.Distances[count+1]; estimate < floor || estimate > len(moves)-count || change*change > 1 {
			t.Fatalf("%d cannot be needed after %d steps: %v", estimate, count, review.Distances)
		}
		at, _ = at.Play(move)
	}
}

func TestReviewCountsMovesAsTheGameDoes(t *testing.T) {
	review := reviewOf(t, reviewedOpening, "", lineOn(t, reviewedOpening, "b:D b:R a:R a:L"), puzzle.Options{})
	if review.Length != 1 || len(review.Distances) != 2 {
		t.Errorf("two motions of a block are one move, and there and back is none: %+v", review)
	}
	// Up and down are two slides; the run of two that ends the game is one.
	const board = "1 2 3/4 5 6/0 7 8"
	review = reviewOf(t, board, "", lineOn(t, board, "D U L L"), puzzle.Options{Metric: puzzle.Slides})
	if !slices.Equal(review.Distances, []int{1, 2, 1, 0}) {
		t.Errorf("in slides: %+v", review)
	}
}

func TestReviewWithoutASolution(t *testing.T) {
	for position, move := range map[string]string{"1 2 3/4 5 6/8 7 0": "R", "CCFZ/CCFZ/GGGG/a...": "a:R"} {
		review := reviewOf(t, position, "", lineOn(t, position, move), puzzle.Options{})
		if review.Solvable == nil || *review.Solvable || review.Par != nil || len(review.Distances)+len(review.Stretches) > 0 {
			t.Errorf("%s: %+v", position, review)
		}
	}
}

func TestACancelledReviewIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	fifteen, moves := humanGame(t, 4)
	opening, _ := puzzle.New(reviewedOpening, "")
	for start, moves := range map[puzzle.Puzzle]puzzle.Line{fifteen: moves, opening: lineOn(t, reviewedOpening, "b:D")} {
		if _, err := review.Game(ctx, reviewSolver, start, moves, nil, puzzle.Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", start.Position(), err)
		}
	}
}

func TestARowIsFinishedWhenItIsRightForGood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		columns, rows := rapid.IntRange(2, 3).Draw(t, "columns"), rapid.IntRange(2, 3).Draw(t, "rows")
		goal, _ := tiles.Ordered(columns, rows)
		// The game is a walk away from the goal, backwards.
		boards, moves, times := []tiles.Position{goal}, puzzle.Line{}, []int64{}
		for _, way := range rapid.SliceOfN(rapid.SampledFrom([]tiles.Direction("UDLR")), 8, 60).Draw(t, "walk") {
			if before, err := boards[0].Apply(way); err == nil {
				boards, moves = slices.Insert(boards, 0, before), slices.Insert(moves, 0, puzzle.Push(way.Opposite(), 1))
				times = append(times, int64(len(moves)*len(moves)))
			}
		}
		if len(moves) == 0 {
			t.Skip()
		}
		review, err := review.Game(t.Context(), reviewSolver, puzzle.Tiles{At: boards[0], Target: goal}, moves, times, puzzle.Options{})
		if err != nil || len(review.Rows) != rows {
			t.Fatalf("%+v, %v", review.Rows, err)
		}
		from := 0
		for _, split := range review.Rows {
			row := func(p tiles.Position) string { return strings.Split(p.String(), "/")[split.Row-1] }
			to := len(moves)
			for to > 0 && row(boards[to-1]) == row(goal) {
				to--
			}
			if split.To != to || split.Length != to-from || split.Length < 0 || *split.TimeMS != int64(to*to-from*from) {
				t.Fatalf("%+v took steps %d to %d of %v", split, from, to, moves)
			}
			from = to
		}
	})
}

// BenchmarkReviewClassic reviews a game of 150 moves with a new solver each time, so that nothing is cached.
func BenchmarkReviewClassic(b *testing.B) {
	const length = 150
	start, _ := puzzle.New(reviewedOpening, "")
	var moves puzzle.Line
	for seed := uint64(0); len(moves) != length; seed++ {
		moves = wastefulGame(b, start, length, rand.New(rand.NewPCG(seed, 0)))
	}
	for b.Loop() {
		review, err := review.Game(b.Context(), puzzle.NewSolver(""), start, moves, nil, puzzle.Options{})
		if err != nil || !review.Exact || !review.Solved || review.Length != length || len(review.Stretches) != 3 {
			b.Fatalf("%+v, %v", review, err)
		}
	}
}

// wastefulGame wanders until the shortest way home would bring it to about so many moves, and takes that.
func wastefulGame(b *testing.B, at puzzle.Puzzle, length int, random *rand.Rand) (moves puzzle.Line) {
	for {
		best, err := reviewSolver.Solve(b.Context(), at, puzzle.Options{Optimal: true})
		if err != nil {
			b.Fatal(err)
		}
		if whole := slices.Concat(moves, best.Moves).Counted(""); len(whole) >= length {
			return whole
		}
		options := plainRules{metric: puzzle.Moves}.moves(at.Position())
		move := options[random.IntN(len(options))]
		moves = append(moves, move.ofBlock())
		at, _ = at.Play(moves[len(moves)-1])
	}
}

// BenchmarkReviewFifteen reviews a 4×4 that was solved by the human method, with the tables built.
func BenchmarkReviewFifteen(b *testing.B) {
	start, moves := humanGame(b, 4)
	reviewOf(b, start.Position(), "", moves, puzzle.Options{})
	for b.Loop() {
		if review := reviewOf(b, start.Position(), "", moves, puzzle.Options{}); !review.Exact {
			b.Fatalf("%+v", review)
		}
	}
}
