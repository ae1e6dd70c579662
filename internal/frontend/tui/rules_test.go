package tui

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

// inEachLook runs a test with colours and without.
func inEachLook(t *testing.T, spec *mode.Spec, test func(*terminal)) {
	t.Helper()
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ASCII} {
		term := start(t, newApp(records.NewMemory()), spec)
		term.give(tea.ColorProfileMsg{Profile: profile})
		test(term)
	}
}

func TestACarIsDrivenOutToTheRight(t *testing.T) {
	spec := &mode.Spec{Position: "..Q./XXQ./..../....;horizontal=X;vertical=Q", Goal: "..../..XX/..../...."}
	inEachLook(t, spec, func(term *terminal) {
		term.sees("★ car", "◂", "▸", "▴", "▾", "☆")
		term.lacks("X")
		term.keys("h")
		term.sees("Try this car")
		term.keys("h ↓ ↓")
		term.wait(time.Second)
		car, exit := term.place("◂"), term.place("☆")
		if car.Y != exit.Y {
			t.Errorf("the car is at %v and the exit at %v", car, exit)
		}
		term.dragThrough(car, exit)
		term.wait(2 * time.Second)
		term.lacks("◂")
		if results := term.results(); len(results) != 1 {
			t.Errorf("the results are %v", results)
		}
	})
}

func TestTheGoalStaysInSightUnderOtherPieces(t *testing.T) {
	spec := &mode.Spec{Position: "%2F%2F.ÀÀ/...ÀÀ/%3A%3A...;gates=r3c5;pass=%2F", Goal: "...%2F%2F/...../.....;any=%2F"}
	inEachLook(t, spec, func(term *terminal) {
		term.sees("░ is a gate")
		term.keys("Tab Tab ↑")
		term.wait(time.Second)
		term.stands(spec, "%2F%2F.ÀÀ/%3A%3A.ÀÀ/.....;gates=r3c5;pass=%2F", 1)
		if shown := term.screen(); strings.Count(shown, "★") != 2 || strings.Count(shown, "☆") != 2 {
			t.Errorf("want two marked pieces and two marked cells in\n%s", shown)
		}
		term.sees("░")
		term.lacks("À")
	})
}

func TestTheLargestBoardSaysWhatWindowItNeeds(t *testing.T) {
	row := strings.Repeat(".", 31)
	rest := strings.Repeat("/."+row, 30)
	spec := &mode.Spec{Position: "a" + row + "/a" + row + rest, Goal: row + "a/" + row + "a" + rest}
	inEachLook(t, spec, func(term *terminal) {
		term.sees("126×35")
		term.resize(126, 35)
		piece := term.place("★")
		if lowest := term.place("▁").Y; lowest != term.place("☆").Y+1 {
			t.Errorf("a piece of two rows ends on line %d of\n%s", lowest, term.screen())
		}
		term.dragThrough(piece, piece.Add(image.Pt(3, 0)))
		term.stands(spec, ".a"+row[1:]+"/.a"+row[1:]+rest, 1)
	})
}
