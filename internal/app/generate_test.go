package app

import (
	"testing"

	"github.com/huarong/huarong/internal/mode"
)

func TestAnotherHasTheSameParAndGoal(t *testing.T) {
	d := newDevice(t)
	for _, spec := range []mode.Spec{
		{Level: classic},
		{Position: "FZMH/FZMH/GGab/CC.c/CC.d"},
		{Position: "1 2 3/4 5 6/7 0 8"},
		{Position: "2 8 3/1 6 4/7 0 5", Goal: "1 2 3/8 0 4/7 6 5"},
	} {
		g := d.open(spec)
		next := d.open(must(d.Another(t.Context(), AnotherRequest{g.Start, g.Goal, *g.Puzzle.Par}))(t))
		if next.Start == g.Start || next.Goal != g.Goal || *next.Puzzle.Par != *g.Puzzle.Par || d.win(next).Count != *g.Puzzle.Par {
			t.Errorf("%+v led to %+v", spec, next)
		}
	}
}

func TestAnotherOfWhatHasNoEqual(t *testing.T) {
	d := newDevice(t)
	if _, err := d.Another(t.Context(), AnotherRequest{Position: "0 3/2 1", Par: 6}); idOf(err) != "errors.par.only" {
		t.Errorf("the hardest 2×2: %v", err)
	}
	if next := d.open(must(d.Another(t.Context(), AnotherRequest{Position: classic, Par: 200}))(t)); *next.Puzzle.Par != 138 {
		t.Errorf("past the hardest layout: %+v", next)
	}
}

func TestDealsAreBounded(t *testing.T) {
	d := newDevice(t)
	for count, want := range map[int]int{0: 1, 4: 4, maxDealt: 7} {
		if dealt := must(d.Scramble(t.Context(), ScrambleRequest{Size: "4x2", Par: new(35), Count: count}))(t); len(dealt.Positions) != want {
			t.Errorf("a count of %d gave %v", count, dealt.Positions)
		}
	}
	for _, count := range []int{-1, maxDealt + 1} {
		if _, err := d.Generate(t.Context(), GenerateRequest{Par: 1, Count: count}); idOf(err) == "" {
			t.Errorf("a count of %d: %v", count, err)
		}
	}
}
