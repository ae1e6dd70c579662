package app

import (
	"testing"

	"github.com/huarong/huarong/internal/puzzle"
)

func TestABoardTooLargeToProveIsCheckedAndReviewed(t *testing.T) {
	d := newDevice(t)
	board := CheckRequest{
		Puzzle: "AAbbcd/AAefgg/hhijjk/lmmnok/ppq.rr/st...u", Goal: "....../....../....../....../....AA/....AA",
		MemoryBytes: 1 << 20, TimeMS: 60_000,
	}
	verdict := must(d.Check(t.Context(), board))(t)
	if verdict.Solvable == nil || !*verdict.Solvable || verdict.Reachable != nil || verdict.StoppedBy != puzzle.LimitMemory {
		t.Errorf("%+v", verdict)
	}
	solved := must(d.Solve(t.Context(), SolveRequest{CheckRequest: board}))(t)
	if solved.Optimal || solved.StoppedBy != puzzle.LimitMemory || !must(solved.Start.Play(solved.Moves...))(t).Solved() {
		t.Fatalf("%+v", solved)
	}
	review := must(d.Review(t.Context(), ReviewRequest{
		PlayedRequest: PlayedRequest{Puzzle: board.Puzzle, Goal: board.Goal, Moves: solved.Moves[:4].String()}, MemoryBytes: board.MemoryBytes,
	}))(t)
	if review.Par == nil || *review.Par > *solved.Length || review.Exact || review.StoppedBy != puzzle.LimitMemory ||
		review.LowerBound < 1 || review.LowerBound >= *review.Par {
		t.Errorf("%+v, after a solution of %d with the bound %d", review.Review, *solved.Length, solved.LowerBound)
	}
}

func TestAnotherStartKeepsABoardsPiecesAndRules(t *testing.T) {
	d := newDevice(t)
	road := AnotherRequest{Position: "AA..;horizontal=A", Goal: "..AA", Par: 1}
	if other := must(d.Another(t.Context(), road))(t); other.Position != ".AA.;horizontal=A" || other.Goal != "..AA" {
		t.Errorf("%+v", other)
	}
	if _, err := d.Another(t.Context(), AnotherRequest{Position: "AA.", Goal: ".AA", Par: 1}); idOf(err) != "errors.par.only" {
		t.Errorf("the only start: %v", err)
	}
}
