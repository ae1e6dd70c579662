package cli

import (
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/puzzle"
)

func TestADrawingShowsGatesAxesAndAGoalByShape(t *testing.T) {
	start, err := puzzle.New("%2Fb/..;gates=r2c2;pass=b;vertical=%2F", "../.b;any=b")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	c, response := newConsole(nil, &out, &out), app.SolveResponse{}
	c.setLanguage("en")
	response.Start = start
	if err := c.printSolution(response); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"│ / ↕ │  b  │", "│  .  │ ░░░ │", "│  .  │  b  │", "is a gate", "moves only that way", "the place of b"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
