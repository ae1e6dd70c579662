package web_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/huarong/huarong/internal/puzzle"
)

const samplesFile = "src/board/samples.json"

const (
	carRules  = ";horizontal=Adf;vertical=bce"
	carGoal   = "....../....../....AA/....../....../......"
	gateRules = ";gates=r5c3,r5c4;pass=*"
	gateGoal  = "....../....../....../....../....../..**../..**.."
)

var samples = []struct{ name, position, goal string }{
	{"classic", "FCCZ/FCCZ/MGGH/MbcH/a..d", ""},
	{"escaped", "FZMH/FZMH/GGab/.CCc/.CCd", ""},
	{"cars", "..b.dd/..b.c./AAb.c./e...../e.fff./......" + carRules, carGoal},
	{"cars_won", "dd..c./....c./....AA/e.b.../e.bfff/..b..." + carRules, carGoal},
	{"gates", "######/#a**b#/#a**.#/#.c..#/##..##/....../......" + gateRules, gateGoal},
	{"gates_won", "######/#a..b#/#a...#/#c...#/##..##/..**../..**.." + gateRules, gateGoal},
	{"3x3", "1 2 3/4 0 6/7 5 8", ""},
	{"4x4", "1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15", ""},
	{"5x5", "1 2 3 4 5/6 7 8 9 10/11 12 18 13 15/16 22 0 14 19/21 23 17 24 20", ""},
}

func TestThePagesSamplesHaveTheEnginesViews(t *testing.T) {
	boards := map[string]any{}
	for _, sample := range samples {
		p, err := puzzle.New(sample.position, sample.goal)
		if err != nil {
			t.Fatal(err)
		}
		view := p.View()
		boards[sample.name] = map[string]any{"position": p.Position(), "goal": p.Goal(), "view": view, "lettered": !view.Numbered}
	}
	want, err := json.MarshalIndent(boards, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	want = append(want, '\n')
	if *updateVectors {
		if err := os.WriteFile(samplesFile, want, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(samplesFile); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date (%v): run go test ./web -run Samples -update", samplesFile, err)
	}
}
