package tui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

func TestPlayersAreMergedAndDeletedAfterAQuestion(t *testing.T) {
	store := records.NewMemory()
	term := start(t, newApp(store), nil)
	term.click("Settings")
	term.keys("↓ Enter A n n Enter ↓ Enter B o b Enter")
	result := records.Result{ID: "a", Player: term.player.ID, Puzzle: "3x3"}
	if _, err := store.Commit(term.ctx, records.Change{Results: []records.Result{result}}); err != nil {
		t.Fatal(err)
	}
	term.keys("End ↑ Enter")
	term.sees("Merge Bob into whom?")
	term.keys("Enter")
	term.sees("Merge Bob into Ann?", "Will be moved: 1 result")
	term.keys("↓ Enter")
	if got := term.results(); term.player.Name != "Ann" || len(term.players) != 1 || got[0].Name != "Ann" {
		t.Fatalf("players %v, results %v", term.players, got)
	}
	term.keys("End Enter Enter Enter")
	term.sees("Delete Ann", "Will be lost: 1 result")
	term.keys("↓ Enter")
	if got := term.results(); term.player.Name != "" || len(got) != 0 {
		t.Errorf("player %v, results %v", term.player, got)
	}
}

func TestTwoWindowsKeepEachOthersKeys(t *testing.T) {
	game := newApp(records.NewMemory())
	first, second := start(t, game, nil), start(t, game, nil)
	first.click("Keys")
	second.click("Keys")
	first.keys("Enter i")
	second.keys("Enter k")
	first.keys("Enter w")
	if got := first.settings.Keys["up"]; !slices.Equal(got, []string{"ArrowUp", "2", "i", "k"}) {
		t.Errorf("up has %v", got)
	}
}

func TestALongTableIsWholeAndOpensAtTheWin(t *testing.T) {
	store := records.NewMemory()
	term := start(t, newApp(store), nil)
	var change records.Change
	for place := 1; place <= 120; place++ {
		result := records.Result{ID: fmt.Sprint(place), Puzzle: "3x3", TimeMS: int64(place), Finished: true, Ranked: true, Date: time.Now()}
		if place == 61 {
			result.Player = term.player.ID
		}
		change.Results = append(change.Results, result)
	}
	if _, err := store.Commit(term.ctx, change); err != nil {
		t.Fatal(err)
	}
	term.click("High scores")
	term.keys("Enter")
	term.sees("› 1 Guest")
	term.keys("End")
	term.sees("› 120 Guest")
	term.open(term.newTable(mode.Info{Key: "3x3"}))
	term.sees("› 61 Guest")
}

func TestAGameOfADeletedPlayerCanBeLeft(t *testing.T) {
	term := start(t, newApp(records.NewMemory()), &mode.Spec{Position: "1 2 3/4 0 6/7 5 8"})
	if _, err := term.app.DeletePlayer(term.ctx, app.DeleteRequest{Player: term.player.ID}); err != nil {
		t.Fatal(err)
	}
	term.keys("←")
	term.sees("deleted")
	term.keys("Esc")
	if len(term.unsaved) > 0 {
		t.Error("the game is still waiting to be saved")
	}
}
