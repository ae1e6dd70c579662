package lessons

import (
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/blocks"
)

// follows says whether one move of a solution keeps to each tactic.
var follows = map[string]func(start, before, after blocks.Position, size int) bool{
	// No larger piece moves until the soldiers stand in pairs.
	"soldiers": func(_, before, _ blocks.Position, size int) bool {
		return size == soldierCells || holds(pairedSoldiers, before)
	},
	// Every move leaves the gaps side by side.
	"gaps": func(_, _, after blocks.Position, _ int) bool { return holds(joinedGaps, after) },
	// Cao Cao waits until Guan Yu has moved.
	"guan-yu": func(start, before, _ blocks.Position, size int) bool {
		return size != caoCells || holds(exitIsClear, before) || strings.Index(start.String(), "GG") != strings.Index(before.String(), "GG")
	},
}

func holds(h condition, p blocks.Position) bool {
	ok, _ := h(p)
	return ok
}

// confirms reports whether every shortest solution follows a tactic, and some first move is a
// temptation: it goes against the tactic, and so makes the way longer.
func confirms(t *testing.T, name string, h condition, start blocks.Position) bool {
	t.Helper()
	distances, verdicts := map[blocks.Position]int{}, map[blocks.Position]bool{}
	distance := func(p blocks.Position) int {
		if _, known := distances[p]; !known {
			distances[p] = must(blocks.Solve(t.Context(), p, blocks.Options{}))(t).Length
		}
		return distances[p]
	}
	tempted := false
	var always func(p blocks.Position) bool
	always = func(p blocks.Position) bool {
		if verdict, known := verdicts[p]; known || distance(p) == 0 {
			return verdict || !known
		}
		verdicts[p] = !slices.ContainsFunc(p.LegalMoves(), func(move blocks.Move) bool {
			next := must(p.Apply(move))(t)
			kept := follows[name](start, p, next, strings.Count(p.String(), string(move.Piece)))
			tempted = tempted || p == start && !kept
			return distance(next) < distance(p) && (!kept || !always(next))
		})
		return verdicts[p]
	}
	return !holds(h, start) && always(start) && tempted
}

func TestEveryShortestSolutionFollowsTheTactic(t *testing.T) {
	for _, lesson := range Course() {
		if tactic, ok := lesson.teacher.(tactic); ok {
			for _, board := range append(slices.Clone(tactic.boards), lesson.Practice(1), lesson.Practice(2), lesson.Practice(3)) {
				if !confirms(t, tactic.name, tactic.condition, asBlocks(board).At) {
					t.Errorf("%s is not the best way on %s", tactic.name, board.Position())
				}
			}
			if confirms(t, tactic.name, tactic.condition, asBlocks(boards("FZMH/FZMH/GGab/CC.c/CC.d")[0]).At) {
				t.Errorf("%s is confirmed on a board that has no use for it", tactic.name)
			}
		}
	}
}
