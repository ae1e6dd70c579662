package app

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
)

// wander does legal moves, undos, redos and restarts, a request each.
func wander(t *rapid.T, d device, g Game) Game {
	for range rapid.IntRange(0, 40).Draw(t, "actions") {
		do := rapid.SampledFrom([]string{"U", "D", "L", "R", "U", "D", "L", "R", "undo", "redo", "restart"}).Draw(t, "do")
		if len(do) == 1 && g.Puzzle.Kind == puzzle.KindBlocks {
			do = rapid.SampledFrom([]string{"a:", "b:", "F:"}).Draw(t, "piece") + do
		}
		next := ActRequest{Game: g.ID, From: g.Actions, Actions: []game.Action{{Do: do, MS: g.ClockMS + 250}}}
		if response, illegal := d.Act(t.Context(), next); illegal == nil && !g.Won {
			g = response.Game
		}
	}
	return g
}

func TestAResultItsReviewAndItsLinkAgree(test *testing.T) {
	specs := []mode.Spec{{Position: "CCF/CCF/ab./...", Goal: ".../.../.CC/.CC"}, {Position: "4 5 0/1 2 3"}}
	rapid.Check(test, func(t *rapid.T) {
		d := newDevice(test)
		g := wander(t, d, d.open(rapid.SampledFrom(specs).Draw(t, "puzzle")))
		if !g.Won {
			g = d.win(g)
		}
		result := g.Outcome.Result
		played := PlayedRequest{Result: result.ID}
		review := must(d.Review(t.Context(), ReviewRequest{PlayedRequest: played}))(test)
		replay := must(d.Replay(t.Context(), ReplayRequest{ID: result.ID}))(test)
		last := replay.Moves[len(replay.Moves)-1]
		if !review.Solved || review.Length != result.Length || last.Count != result.Length || last.MS != result.TimeMS {
			t.Fatalf("%+v is reviewed as %+v, and its replay ends with %+v", result, review, last)
		}

		link, friend := must(d.Share(t.Context(), ShareRequest{PlayedRequest: played}))(test).Link, newDevice(test)
		shared := must(friend.OpenLink(t.Context(), LinkRequest{Link: link}))(test)
		again := must(friend.Review(t.Context(), ReviewRequest{PlayedRequest: PlayedRequest{Puzzle: link}}))(test)
		if !slices.Equal(shared.Moves, replay.Moves) || shared.Goal != g.Goal || !slices.Equal(again.Distances, review.Distances) {
			t.Fatalf("%s opens as %+v, not as %+v", link, shared, replay)
		}
		if scores := friend.allScores(); len(scores) > 0 {
			t.Fatalf("opening a link stored %+v", scores)
		}
	})
}

func TestALinkLeadsToThePublicAddressAndHoldsNoToken(t *testing.T) {
	const fragment = "#/play?position=1+2/0+3"
	for _, test := range []struct{ public, page, want string }{
		{"", "", ""},
		{"", "http://192.168.1.7:8145/?token=secret#/play/3x3", "http://192.168.1.7:8145/"},
		{"", "https://ann:secret@example.org/games/huarong/", "https://example.org/games/huarong/"},
		{"https://example.org", "http://127.0.0.1:8145/", "https://example.org/"},
		{"https://example.org/play/?token=secret", "", "https://example.org/play/"},
	} {
		request := ShareRequest{PlayedRequest{Puzzle: "1 2/0 3"}, test.page}
		got := must(New(Config{PublicURL: test.public}).Share(t.Context(), request))(t)
		if want := (Shared{test.want + fragment, test.public != ""}); got != want {
			t.Errorf("%+v, want %+v", got, want)
		}
	}
}

func TestSharingAndReviewRefuseBadInput(t *testing.T) {
	long := strings.Repeat("DU", maxLinkMoves/2) + "L"
	for _, test := range []struct{ operation, request, says string }{
		{"review", `{"puzzle":"heng-dao-li-ma","moves":"a:R d:L C:D"}`, `move 3 ("C:D")`},
		{"review", `{"result":"0123","moves":"L"}`, "either a result"},
		{"review", `{"result":"0123"}`, "result"},
		{"link.make", `{"puzzle":"1 2/0 3","page":"example.org"}`, "address"},
		{"link.make", `{"puzzle":"1 2/0 3","moves":"` + long + `"}`, "too long"},
		{"link.open", `{"link":"#/replay?position=1+2/0+3&moves=` + long + `"}`, "too long"},
		{"link.open", `{"link":"#/replay?position=1+2/0+3&moves=DUU"}`, "move 3"},
	} {
		_, err := newDevice(t).Call(t.Context(), test.operation, []byte(test.request))
		if idOf(err) == "" || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%s %.60s gives %v; want a message with %q", test.operation, test.request, err, test.says)
		}
	}
}

func TestExplainedHintsGiveAReasonForEveryStepToTheGoal(t *testing.T) {
	d := newDevice(t)
	g := d.open(mode.Spec{Position: "8 6 7/2 5 4/3 0 1"})
	if hint := must(d.Hint(t.Context(), GameRequest{g.ID}))(t); hint.Reason != nil {
		t.Errorf("the shortest move has no reason: %+v", hint)
	}
	must(d.SaveSettings(t.Context(), SettingsRequest{Settings: json.RawMessage(`{"tile_hints":"human"}`)}))(t)
	first := must(d.Hint(t.Context(), GameRequest{g.ID}))(t)
	if first.Reason == nil || first.Reason.Error() != "Row 1: walk the 1 home." {
		t.Fatalf("%+v", first)
	}
	for left := first.Remaining; left > 0; left-- {
		hint := must(d.Hint(t.Context(), GameRequest{g.ID}))(t)
		if hint.Reason == nil || hint.Remaining != left {
			t.Fatalf("with %d to go: %+v", left, hint)
		}
		g = d.act(g, hint.Move.String())
	}
	if !g.Won || !g.Assisted {
		t.Errorf("%+v", g)
	}
	if hint := must(d.Hint(t.Context(), GameRequest{d.open(mode.Spec{Level: classic}).ID}))(t); hint.Remaining != 81 {
		t.Errorf("blocks keep the shortest move: %+v", hint)
	}
}

func TestScoresNameAnOwnLevel(t *testing.T) {
	d := newDevice(t)
	level := must(d.SaveLevel(t.Context(), SaveLevelRequest{Name: "Mine", Position: "4 5 0/1 2 3"}))(t)
	result := d.win(d.open(mode.Spec{Position: level.Position})).Outcome.Result
	for _, info := range []mode.Info{
		must(d.Leaderboards(t.Context(), PlayerRequest{}))(t).Leaderboards[0].Puzzle,
		must(d.Table(t.Context(), TableRequest{Puzzle: result.Puzzle}))(t).Puzzle,
		must(d.Replay(t.Context(), ReplayRequest{ID: result.ID}))(t).Puzzle,
	} {
		if info.Names == nil || (*info.Names)["en"] != "Mine" {
			t.Errorf("%+v", info)
		}
	}
}
