package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/puzzle"
)

const classicGoal = "..../..../..../.CC./.CC."

func TestDraftViewNamesAndPaintsUnfinishedBoards(t *testing.T) {
	for _, test := range []struct{ about, position, goal, want string }{
		{"an empty board", "..../..../..../..../....", classicGoal, "C cao red"},
		{"generals before Cao Cao", "F.GG/F.../a.xx/..../....", classicGoal, "F zhang wood, G guan green, a soldier pale, x zhao wood, C cao red"},
		{"another size", "aa./..b", "B../..A", "a  wood, b  pale, B  green, A  red"},
		{"unknown and repeated tiles", "2 2/? ?", "3 2/1 0", "3  band0, 2  band0, 1  band1"},
	} {
		view, err := puzzle.DraftView(test.position, test.goal)
		var got []string
		for _, piece := range view.Pieces {
			got = append(got, fmt.Sprintf("%s %s %s", piece.ID, piece.Role, piece.Tone))
		}
		if err != nil || strings.Join(got, ", ") != test.want {
			t.Errorf("%s: got %q, %v; want %s", test.about, got, err, test.want)
		}
	}
}

func TestOnlyOneRectangleAtTheBottomEdgeGetsAnExit(t *testing.T) {
	for goal, want := range map[string]string{
		"..../.CC./.CC.": "&{C D 1 1 2 2} false",
		"..CC/..CC/....": "<nil> true",
		"B../..A":        "<nil> true",
		".L/LL":          "<nil> true",
		"1 2/3 0":        "<nil> false",
	} {
		view, err := puzzle.DraftView(goal, goal)
		if got := fmt.Sprint(view.Exit, view.MarksGoal); err != nil || got != want {
			t.Errorf("%s: the exit and whether the goal is marked are %s, %v; want %s", goal, got, err, want)
		}
	}
}

func TestDraftViewSaysWhatCannotBeRead(t *testing.T) {
	for _, test := range []struct{ position, goal, want string }{
		{"", classicGoal, "empty"},
		{"../..", classicGoal, "the goal is 4×5, but the board is 2×2"},
		{"../..", "a!/..", "in the goal"},
		{"? ?/? ?", "1 1/2 0", "in the goal"},
	} {
		if _, err := puzzle.DraftView(test.position, test.goal); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q with the goal %q: got %v, want %q", test.position, test.goal, err, test.want)
		}
	}
}

func TestDraftFaultNamesTheCellAndNoLetter(t *testing.T) {
	for _, test := range []struct{ about, position, goal, want string }{
		{"a puzzle", "Q.b/...", "..Q/...", ""},
		{"tiles", "? ?/? ?", "1 2/3 0", ""},
		{"no goal", "Q../...", ".../...", "no goal yet"},
		{"a place without its piece", "b../...", ".../.Q.", "row 2, column 2 is not on the board"},
		{"a gate for nobody", "Q../...;gates=r1c3", ".../Q..", "gate in row 1, column 3"},
		{"a wall in the way", "Q#./.#.", ".../..Q", "cannot reach row 2, column 3"},
		{"a place off a car's lane", "QQ./...;horizontal=Q", ".../.QQ", "cannot reach row 2, column 2"},
		{"another's gate", "Q../b#.;gates=r1c2;pass=b", "..Q/...", "cannot reach row 1, column 3"},
		{"its own gate", "Q../b#.;gates=r1c2;pass=Q", "..Q/...", ""},
		{"a look-alike beyond the wall", "Q#./.#b", "..Q/...;any=Q", ""},
		{"another shape beyond the wall", "Q#bb/Q#..", "...Q/...Q;any=Q", "cannot reach row 1, column 4"},
	} {
		if _, err := puzzle.DraftView(test.position, test.goal); err != nil {
			t.Errorf("%s cannot be drawn: %v", test.about, err)
		}
		got := ""
		if fault := puzzle.DraftFault(test.position, test.goal); fault != nil {
			got = fault.Error()
		}
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") || strings.Contains(got, "Q") {
			t.Errorf("%s: got %q, want %q", test.about, got, test.want)
		}
	}
}
