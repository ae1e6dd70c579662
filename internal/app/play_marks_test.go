package app

import (
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/mode"
)

func TestARestartBeginsAnUnassistedAttempt(t *testing.T) {
	d := newDevice(t)
	g := d.open(mode.Spec{Level: classic})
	for i, step := range []struct {
		do     string
		marked bool
	}{
		{"hint", true}, {"b:D", true}, {"restart", false}, {"undo", true}, {"redo", false},
		{"hint", true}, {"b:D", true}, {"restart", false}, {"hint", true}, {"undo", true}, {"redo", true},
		{"undo", true}, {"restart", false},
	} {
		if step.do == "hint" {
			must(d.Hint(t.Context(), GameRequest{g.ID}))(t)
		} else {
			d.act(g, step.do)
		}
		if g = d.open(g.Puzzle.Spec); g.Assisted != step.marked || g.Ranked == step.marked {
			t.Fatalf("step %d, %s: assisted %v, ranked %v", i+1, step.do, g.Assisted, g.Ranked)
		}
	}
	if o := d.win(g).Outcome; o.Stars != 3 || !o.Result.Ranked || o.Result.Assisted {
		t.Errorf("outcome %+v", o)
	}
	file := must(d.Export(t.Context(), ExportRequest{}))(t)
	must(newDevice(t).Import(t.Context(), ImportRequest{Data: []byte(file.Text)}))(t)
}

func TestAScrambleStaysAssisted(t *testing.T) {
	d := newDevice(t)
	g := d.open(mode.Spec{Size: "3x3"})
	if g = d.act(g, must(d.Hint(t.Context(), GameRequest{g.ID}))(t).Move.String()[:1], "restart"); !g.Assisted {
		t.Error("the restart took the mark")
	}
}

// The first release kept one mark for a whole game.
func TestOneMarkStandsForAllEarlierAttempts(t *testing.T) {
	const export = `{"format": "huarong-records", "version": 1, "players": [{"id": "mei", "name": "Mei"}], "results": [],
		"documents": [{"player": "mei", "key": "game/heng-dao-li-ma", "value": {
			"id": "old", "start": "FCCZ/FCCZ/MGGH/MbcH/a..d", "goal": "..../..../..../.CC./.CC.",
			"log": "b:D@0 restart@500", "clock_ms": 0, "assisted": true, "updated": "2026-01-01T00:00:00Z"}}]}`
	d := newDevice(t)
	must(d.Import(t.Context(), ImportRequest{Data: []byte(export)}))(t)
	g := d.open(mode.Spec{Level: classic})
	if undone := d.act(g, "undo"); !g.Assisted || !undone.Assisted || undone.Count != 1 {
		t.Fatalf("%+v, then %+v", g, undone)
	}
	if o := d.win(d.act(d.open(g.Puzzle.Spec), "redo")).Outcome; !o.Result.Assisted {
		t.Errorf("outcome %+v", o)
	}
	file := must(d.Export(t.Context(), ExportRequest{Format: "csv"}))(t)
	other := newDevice(t)
	must(other.Import(t.Context(), ImportRequest{Data: []byte(file.Text)}))(t)
	if scores := other.allScores(); !strings.Contains(file.Text, "restart@500") || !scores[0].Assisted {
		t.Errorf("imported %+v", scores)
	}
}

func TestATieIsNoBest(t *testing.T) {
	d := newDevice(t)
	for i, want := range []bool{true, false} {
		if o := d.win(d.open(mode.Spec{Level: classic})).Outcome; o.BestLength != want || o.BestTime != want {
			t.Errorf("win %d: %+v", i+1, o)
		}
	}
}
