package cli

import (
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/mode"
)

func TestScoresListsAsManyRanksAsAsked(t *testing.T) {
	t.Setenv("HUARONG_HOME", t.TempDir())
	device := app.New(app.Config{})
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for range 61 {
		opened, err := device.Open(t.Context(), app.OpenRequest{Spec: mode.Spec{Size: "2x2"}})
		check(err)
		solution, err := device.Solve(t.Context(), app.SolveRequest{CheckRequest: app.CheckRequest{Puzzle: opened.Position}})
		check(err)
		request := app.ActRequest{Game: opened.ID}
		for _, move := range solution.Moves {
			request.Actions = append(request.Actions, game.Action{Do: move.String()})
		}
		_, err = device.Act(t.Context(), request)
		check(err)
	}
	file, err := device.Export(t.Context(), app.ExportRequest{})
	check(err)
	expectScores(t, file.Text, "import -", statusDone)
	expectScores(t, "", "--top 0", statusDone, "2x2 61 ")
	for flags, want := range map[string]int{"": 10, "--top 55": 55, "--top 0": 61} {
		if got := strings.Count(expectScores(t, "", "--json "+flags, statusDone), "\n"); got != want {
			t.Errorf("scores %s lists %d, want %d", flags, got, want)
		}
	}
	expectScores(t, "", "--top -1", statusBadInput, "--top")
}
