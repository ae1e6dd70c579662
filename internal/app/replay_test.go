package app

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
)

func TestEachFrameHasThePositionAfterItsMove(t *testing.T) {
	d := newDevice(t)
	for _, spec := range []mode.Spec{{Level: classic}, {Size: "3x3"}} {
		g := d.open(spec)
		g = d.win(d.act(g, d.way(g)[0], "undo"))
		at := must(puzzle.New(g.Start, g.Goal))(t)
		for _, frame := range must(d.Replay(t.Context(), ReplayRequest{ID: g.Outcome.Result.ID}))(t).Moves {
			if at = must(at.Play(frame.Move))(t); at.Position() != frame.Position {
				t.Fatalf("%+v, want %s", frame, at.Position())
			}
		}
		if !at.Solved() {
			t.Errorf("the replay ends at %s", at.Position())
		}
	}
}

func TestABriefReplayLacksOnlyThePositions(t *testing.T) {
	d := newDevice(t)
	id := d.win(d.open(mode.Spec{Level: classic})).Outcome.Result.ID
	link := must(d.Share(t.Context(), ShareRequest{PlayedRequest: PlayedRequest{Result: id}}))(t).Link
	position := regexp.MustCompile(`"position":"[^"]*","count"`)
	for operation, field := range map[string]string{"scores.replay": `"id":"` + id + `"`, "link.open": `"link":"` + link + `"`} {
		whole := string(must(d.Call(t.Context(), operation, fmt.Appendf(nil, `{%s}`, field)))(t))
		brief := string(must(d.Call(t.Context(), operation, fmt.Appendf(nil, `{%s,"brief":true}`, field)))(t))
		if len(position.FindAllString(whole, -1)) != 81 || brief != position.ReplaceAllString(whole, `"count"`) {
			t.Errorf("%s:\n%s\n%s", operation, whole, brief)
		}
	}
}
