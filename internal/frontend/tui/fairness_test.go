package tui

import (
	"testing"
	"time"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

func TestAMarkedGameAlwaysSaysSo(t *testing.T) {
	term := start(t, newApp(records.NewMemory()), &mode.Spec{Position: "8 6 7/2 0 4/3 5 1"})
	const mark = "With help"
	for _, keys := range []string{"h", "←", "p", "p"} {
		term.keys(keys)
		term.sees(mark)
	}
	term.keys("r")
	term.lacks(mark)
	term.keys("z")
	term.sees(mark)
}

func TestADoubleClickDoesNotPressWhatAppears(t *testing.T) {
	term := start(t, newApp(records.NewMemory()), classic)
	term.click("Solve it for me")
	stop := term.place("Stop")
	term.dragThrough(stop)
	before := term.screen()
	term.dragThrough(stop)
	if after := term.screen(); after != before || term.ended {
		t.Fatalf("the second click made\n%s\ninto\n%s", before, after)
	}
	term.wait(time.Second)
	term.dragThrough(stop)
	if term.screen() == before && !term.ended {
		t.Error("there is nothing to press where Stop was")
	}
}

func TestAnEarlierGameOfABoardIsToldAndNeverLost(t *testing.T) {
	board := &mode.Spec{Position: "8 6 7/2 0 4/3 5 1"}
	term := start(t, newApp(records.NewMemory()), board)
	term.keys("←")
	term.play(*board, false)
	term.sees("This is your unfinished")

	term.play(*board, true) // as a review's Retry does
	term.resize(80, 24)
	term.stands(board, board.Position, 0)
	term.keys("z")
	term.stands(board, "8 6 7/2 4 0/3 5 1", 1)
}
