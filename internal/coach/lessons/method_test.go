package lessons

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/platform/race"
	"github.com/huarong/huarong/tiles"
)

func stepName(text message.Message) string {
	if inner, ok := text.Args["Step"].(message.Message); ok {
		text = inner
	}
	return strings.TrimPrefix(text.ID, "learn.step.")
}

func TestTheExamplesAreShownByTheirStatedMoves(t *testing.T) {
	spelt := strings.NewReplacer("R2", "RR", "L2", "LL", "L3", "LLL")
	for _, c := range []struct{ id, start, moves, steps string }{
		{"567-8", "1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15", "R2DL3URDR2U", "ready back-off vacate lift clear return"},
		{"pair", "1 2 0 3/5 6 7 4/", "LU", "pair-turn"},
		{"last-rows", "1 2 3 4/5 6 7 8/13 9 14 10/0 ", "DL", "pair-turn"},
		{"123-4", "1 2 3 ", "", "park ready back-off vacate lift clear return"},
		{"swapped", "1 2 4 3/", "", "pair-out pair-first pair-second pair-blank pair-turn"},
		{"walk", "", "", "circle advance circle advance"},
	} {
		lesson := must(Find(c.id))(t)
		start := lesson.Examples[0].Position()
		shown := must(lesson.Show(background, start, nil))(t)
		var steps []string
		for _, s := range shown {
			steps = append(steps, stepName(s.Text))
		}
		moves := strings.Join(movesOf(shown), "")
		if !strings.HasPrefix(start, c.start) || !strings.HasPrefix(spelt.Replace(moves), spelt.Replace(c.moves)) || !strings.HasPrefix(strings.Join(steps, " "), c.steps) {
			t.Errorf("%s: %s by %s, %v", c.id, start, moves, steps)
		}
	}
}

func TestAnyMovesThatReachTheAimAreAccepted(t *testing.T) {
	for _, lesson := range Course() {
		if _, ok := lesson.teacher.(method); !ok {
			continue
		}
		start := asTiles(lesson.Practice(1))
		var moves []string
		for _, stage := range must(tiles.Human(start.At, start.Target))(t) {
			moves = append(moves, strings.Split(string(stage.Line), "")...)
		}
		if got := must(lesson.Advise(background, start.Position(), moves))(t); !got.Reached {
			t.Errorf("%s refuses a whole solution: %+v", lesson.ID, got)
		}
	}
	if got := advise(t, "pair", "1 2 0 3/5 6 7 4/10 13 8 12/9 11 14 15", "L,U,D,R"); !got.Reached || got.Played != 2 {
		t.Errorf("moves past the aim: %+v", got)
	}
}

func TestBrokenWorkIsNoticed(t *testing.T) {
	const second, columns = "1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15", "1 2 3 4/5 6 7 8/13 9 14 10/0 11 15 12"
	for _, c := range [][4]string{
		{"567-8", second, "D2", "learn.broken.row"},
		{"567-8", second, "D2,U2", ""},
		{"567-8", second, "R2,D,L,U,R", "learn.broken.tile"},
		{"567-8", second, "R2,D,L,U", ""}, // the blank has strayed, but the train can go on
		{"567-8", second, "R2,D,L3", ""},
		{"567-8", second, "R2,D,L3,D", "learn.broken.row"},
		{"567-8", second, "R2,D,L3,U,U", ""},
		{"567-8", second, "R,D,L2,U,R,D", ""}, // only two tiles backed off
		{"last-rows", columns, "D,L,R", "learn.broken.column"},
		{"last-rows", columns, "D2", "learn.broken.row"},
	} {
		got := ""
		if warning := advise(t, c[0], c[1], c[2]).Warning; warning != nil {
			checkWords(t, warning.Text)
			got = warning.Text.ID
			if before := strings.Join(split(c[2])[:warning.Intact], ","); advise(t, c[0], c[1], before).Warning != nil {
				t.Errorf("%s after %s: still broken after %q", c[0], c[2], before)
			}
		}
		if got != c[3] {
			t.Errorf("%s after %s: %q, want %q", c[0], c[2], got, c[3])
		}
	}
	if got := advise(t, "last-rows", columns, "D,L,L,D,L").Warning; got == nil || got.Intact != 3 {
		t.Errorf("row two, broken by the fourth move: %+v", got)
	}
}

func TestTheLastBoardOfTheMethodIsLeftToThePlayer(t *testing.T) {
	for start, want := range map[string]string{
		"1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15": "learn.alone.row",
		"1 2 3 4/5 6 7 8/13 9 14 10/0 11 15 12": "learn.alone.column",
		"1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12": "learn.alone.rest",
	} {
		got := advise(t, "alone", start, "")
		if checkWords(t, got.Text); got.Text.ID != want || got.Pieces != nil || got.Targets != nil {
			t.Errorf("%s: %+v", start, got)
		}
	}
}

// A player who asks again after every single step must neither circle nor be told off.
func TestTheAdviceLeadsHomeStepByStep(t *testing.T) {
	rounds := uint64(40)
	if race.Enabled {
		rounds = 2
	}
	for _, lesson := range Course() {
		m, ok := lesson.teacher.(method)
		for seed := uint64(0); ok && seed < rounds; seed++ {
			board := asTiles(lesson.Practice(seed))
			if seed%2 == 1 {
				board.At = tiles.Scramble(board.Target, rand.New(rand.NewPCG(seed, 1)))
			}
			a := attempt{boards: boards(board.Position())}
			for !m.reached(a) {
				next := m.next(board.At)
				if warning := m.broken(a, next); warning != nil {
					t.Fatalf("%s warns %s at %s", lesson.ID, warning.Text.ID, board.At)
				}
				board.At = must(board.At.Apply(next.line[0]))(t)
				if slices.Contains(a.boards, boards(board.Position())[0]) {
					t.Fatalf("%s circles at %s, by %s", lesson.ID, board.At, stepName(next.text))
				}
				a.boards = append(a.boards, board)
			}
		}
	}
}
