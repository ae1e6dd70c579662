package blocks_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/blocks"
)

func TestBadInputNamesTheCauseAndThePlace(t *testing.T) {
	for _, c := range []struct{ position, goal, moves, want string }{
		{position: " \n", want: "empty"},
		{position: "FCCZ/FCC/MGGH", want: "row 2 has 3 cells, but the other rows have 4"},
		{position: "FCC/FCCZ/MGGH", want: "row 1 has 3 cells"},
		{position: "CC./CC\x1b", want: `row 2, column 3: "\x1b" is not a letter`},
		{position: "a.a/...", want: "row 1, column 3: this a does not touch"},
		{position: ".a/a.", want: "row 2, column 1: this a does not touch"},
		{position: strings.Repeat("a", 65), want: "65 columns and 1 rows; the limit is 32"},
		{position: "ab/..", want: "has 0 2×2 pieces"},
		{position: "AABB/AABB", want: "has 2 2×2 pieces"},
		{position: "CC./CC.", want: "3 columns has no bottom centre"},
		{position: "CC../CC../..#.", want: "row 3, column 3: a wall stands at the bottom centre"},
		{position: classic, goal: "CC/CC", want: "the goal is 2×2, but the board is 4×5"},
		{position: "a./..", goal: "../.b", want: "row 2, column 2 of the goal: the board has no piece b"},
		{position: "a./..", goal: "../aa", want: "another shape"},
		{position: "a./..", goal: "../..", want: "shows no piece"},
		{position: "a./..", goal: "../.?", want: "in the goal, row 2, column 2"},
		{position: classic, moves: "b:D bD", want: `move 2 ("bD") should be`},
		{position: classic, moves: "b:D0", want: "move 1"},
		{position: classic, moves: "b:D x:D", want: "the board has no piece x"},
		{position: classic, moves: "b:D a:L", want: `move 2 ("a:L"): the way of piece a is blocked`},
		{position: classic, moves: "d:R", want: "blocked"},
		{position: classic, moves: "b:D99999999999999999999", want: "limit of 1000000"},
	} {
		if err := read(c.position, c.goal, c.moves); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func read(position, goal, moves string) error {
	start, err := blocks.Parse(position)
	if err != nil {
		return err
	}
	if _, err = blocks.DefaultGoal(start); goal != "" {
		_, err = blocks.ParseGoal(start, goal)
	}
	if err != nil {
		return err
	}
	line, err := blocks.ParseLine(moves)
	if err == nil {
		_, err = start.Apply(line...)
	}
	return err
}

func TestMovesAreCountedMergedAndCancelled(t *testing.T) {
	for text, want := range map[string]struct {
		merged  string
		lengths [3]int
	}{
		"b:d b:r":             {"b:DR", [3]int{1, 2, 2}},
		"a:R a:R":             {"a:R2", [3]int{1, 1, 2}},
		"b:DR b:L":            {"b:DRL", [3]int{1, 3, 3}},
		"b:DR b:LU":           {"", [3]int{}},
		"a:R b:D b:U a:R":     {"a:R2", [3]int{1, 1, 2}},
		"a:R b:D b:U a:L c:D": {"c:D", [3]int{1, 1, 1}},
		"a:RL2":               {"a:L", [3]int{1, 1, 1}},
	} {
		line, err := blocks.ParseLine(text)
		got := [3]int{line.Length(blocks.Moves), line.Length(blocks.Slides), line.Length(blocks.Steps)}
		if err != nil || line.Merged().String() != want.merged || got != want.lengths {
			t.Errorf("%s: got %q, %v, %v", text, line.Merged(), got, err)
		}
	}
}

func TestPositionsAndMovesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := smallPuzzle(t)
		start, goal := parse(t, strings.ReplaceAll(n.text(n.cells), "/", "\r\n"), n.text(n.goal))
		if start.String() != n.text(n.cells) || goal.String() != n.text(n.goal) {
			t.Fatalf("got %v and %v", start, goal)
		}
		for _, move := range start.LegalMoves() {
			if back, err := start.Apply(move, move.Reverse()); err != nil || back != start {
				t.Fatalf("%v and back gives %v, %v", move, back, err)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(classic, "..../..../..../.CC./.CC.", "b:DR a:R2")
	f.Add("a#/..", ".#/.a", "a:dr")
	f.Add(strings.Repeat("a", 64), strings.Repeat("a", 64), "a:D")
	f.Fuzz(func(t *testing.T, position, goalText, moves string) {
		start, _ := blocks.Parse(position)
		if again, _ := blocks.Parse(start.String()); again != start {
			t.Fatalf("%v reads back as %v", start, again)
		}
		if goal, err := blocks.ParseGoal(start, goalText); err == nil {
			if again, err := blocks.ParseGoal(start, goal.String()); again != goal {
				t.Fatalf("%v reads back as %v, %v", goal, again, err)
			}
		}
		line, _ := blocks.ParseLine(moves)
		if again, err := blocks.ParseLine(line.String()); err != nil || again.String() != line.String() {
			t.Fatalf("%v reads back as %v, %v", line, again, err)
		}
		if end, err := start.Apply(line...); err == nil {
			if merged, err := start.Apply(line.Merged()...); err != nil || merged != end {
				t.Fatalf("%v ends at %v, but merged at %v, %v", line, end, merged, err)
			}
		}
	})
}
