package tui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/mode"
)

func (term *terminal) pushAlong(letters string) {
	path, _ := grid.ParsePath([]rune(letters))
	for _, d := range path {
		term.keys(arrows[d])
	}
}

func TestWinTheClassicOpeningByKeyboard(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.sees("Blade Drawn", "Moves 0 / par 81", "Cao Cao")
	for _, move := range term.solution(opening) {
		piece, path, _ := strings.Cut(move, ":")
		for tries := 0; term.top().(*playScreen).held != piece; tries++ {
			if term.keys("Tab"); tries > 10 {
				t.Fatalf("Tab never takes %s", piece)
			}
		}
		term.wait(time.Second)
		term.pushAlong(path)
	}
	term.keys("n w") // still meant for the board
	term.wait(time.Second)
	term.sees("胜利了!", "★★★", "Moves 81 / par 81", "Time 1:20", "Your name", "A perfect game")
	term.lacks("Cao Cao")
	term.keys("Q i a o 乔 Enter t")
	term.sees("1 Qiao乔 1:20.00 81")
	if got := term.results(); len(got) != 1 || !got[0].Ranked || term.bells != 2 {
		t.Errorf("got %+v and %d bells", got, term.bells)
	}
}

func TestWinAScrambleByKeyboard(t *testing.T) {
	spec := &mode.Spec{Size: "3x3"}
	term := start(t, newApp(nil), spec)
	for _, move := range term.solution(term.stored(spec).Position) {
		term.wait(100 * time.Millisecond)
		term.pushAlong(move)
	}
	term.wait(time.Second)
	term.keys("Esc")
	term.sees("胜利了!", "Your best yet!", "Per second")
	if got := term.results(); len(got) != 1 || !got[0].Ranked || got[0].Puzzle != "3x3" {
		t.Errorf("got %+v", got)
	}
	term.keys("n")
	term.sees("Moves 0", "Put the tiles in order")
}

func TestTheCursorCrossesWholePieces(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.keys("↑ Space ↓ Space") // from the left gap up to a soldier, and down with it
	term.stands(classic, "FCCZ/FCCZ/MGGH/M.cH/ab.d", 1)
	term.keys("w w 2 d 8 a 5 4 Enter") // up to Cao Cao, across to Zhao Yun, down to Huang Zhong, left to Guan Yu: blocked
	term.stands(classic, "FCCZ/FCCZ/MGGH/M.cH/ab.d", 1)
	term.keys("↓ → Space ← ← Space")
	term.stands(classic, "FCCZ/FCCZ/MGGH/Mc.H/ab.d", 2)
	term.keys("z z y")
	term.stands(classic, "FCCZ/FCCZ/MGGH/M.cH/ab.d", 1)
	term.keys("ｒ") // as an input method sends it
	term.stands(classic, opening, 0)
	term.keys("z")
	term.sees("Moves 1 /")
}

func TestClickingAHalf(t *testing.T) {
	spec := &mode.Spec{Position: "CC../CC../..../.xx./...."}
	for want, from := range map[string]image.Point{
		"CC../CC../..../xx../....": {-6, 0}, "CC../CC../..../..xx/....": {7, 0},
		"CC../CC../.xx./..../....": {0, -1}, "CC../CC../..../..../.xx.": {0, 2},
	} {
		term := start(t, newApp(nil), spec)
		name := term.place("Guan Yu").Add(image.Pt(3, 0))
		term.dragThrough(name.Add(from))
		term.stands(spec, want, 1)
	}
}

func TestDragging(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.click("Cao Cao")
	term.sees("This piece cannot move.")
	soldier := term.place("Soldier")
	term.dragThrough(soldier, soldier.Add(image.Pt(0, -9))) // into Guan Yu
	term.stands(classic, opening, 0)
	term.dragThrough(soldier, soldier.Add(image.Pt(0, 4)), soldier)
	term.stands(classic, opening, 0)
	term.dragThrough(soldier, soldier.Add(image.Pt(0, 4)), image.Pt(200, 100)) // round the corner, and out of the window
	term.stands(classic, "FCCZ/FCCZ/MGGH/M.cH/a.bd", 1)
	term.click("Undo")
	term.stands(classic, opening, 0)
}

func TestWinTilesByMouse(t *testing.T) {
	spec := &mode.Spec{Position: "0 2 3/1 5 6/4 7 8"}
	term := start(t, newApp(nil), spec)
	term.click(" 5 ") // in neither the blank's row nor its column
	term.click(" 4 ")
	term.stands(spec, "1 2 3/4 5 6/0 7 8", 2)
	term.wait(time.Second)
	term.click(" 8 ")
	term.sees("胜利了!", "Moves 4 / par 4")
}

func TestHoverAndReversedArrows(t *testing.T) {
	spec := &mode.Spec{Position: "0 2 3/1 5 6/4 7 8"}
	term := start(t, newApp(nil), spec)
	at := term.place(" 2 ")
	term.give(tea.MouseMotionMsg{X: at.X, Y: at.Y})
	term.stands(spec, spec.Position, 0)
	term.saveSetting("hover", true)
	term.saveSetting("reverse_arrows", true)
	term.give(tea.MouseMotionMsg{X: at.X, Y: at.Y})
	term.keys("↓")
	term.stands(spec, "2 5 3/1 0 6/4 7 8", 2)
}

func TestAHintNamesThePieceAndThenItsWay(t *testing.T) {
	spec := &mode.Spec{Position: "FZMH/FZMH/bCCc/dCCa/GG.."}
	term := start(t, newApp(nil), spec)
	term.slow = true
	term.keys("h")
	term.sees("Thinking…")
	term.catchUp()
	term.sees("to go.")
	term.lacks("Slide Guan")
	if term.keys("h"); !term.stored(spec).Assisted {
		t.Error("a hint left the game unassisted")
	}
	for range 40 {
		if term.top().(*playScreen).win == nil {
			term.keys(arrows[term.hintedWay()])
		}
	}
	term.sees("胜利了!", "With help, so not ranked.", "Efficiency 100%")
}

// hintedWay reads the first direction of a hint off the screen.
func (term *terminal) hintedWay() grid.Direction {
	term.keys("h h")
	_, advice, _ := strings.Cut(term.screen(), "Slide ")
	for word := range strings.FieldsSeq(advice) {
		if d, found := directions[strings.Trim(word, ".,")]; found {
			return d
		}
	}
	term.t.Fatalf("no direction in\n%s", term.screen())
	return 0
}

func TestAMoveTakesTheQuestionBack(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.slow = true
	term.keys("h Tab →")
	term.catchUp()
	term.lacks("to go.")
	term.stands(classic, "FCCZ/FCCZ/MGGH/MbcH/.a.d", 1)
}

func TestSolveItForMe(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.keys("f")
	term.wait(2200 * time.Millisecond)
	term.keys("p")
	term.wait(time.Minute)
	term.sees("Solving: 3 of 81.")
	term.keys("→ Esc")
	term.sees("Moves 4 /", "With help")
	term.keys("f x x x")
	term.wait(8 * time.Second)
	term.sees("胜利了!", "Moves 81 /", "★☆☆")
}

func TestReviewAndRetry(t *testing.T) {
	spec := &mode.Spec{Position: "1 2 3/4 5 6/0 7 8"}
	term := start(t, newApp(nil), spec)
	term.keys("← ↓ ↑ ←")
	term.wait(time.Second)
	term.keys("Esc")
	term.sees("moves still needed", "Move 2 +2")
	term.keys("v")
	term.sees("Better: tile 8 left", "Retry from 2", "Row 3")
	term.keys("Enter ←")
	term.sees("胜利了!", "Moves 1 / par 1")
}

func TestTheClockStopsWhileTheBoardIsHidden(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.wait(time.Minute)
	term.keys("Tab →")
	for i, hide := range [][2]func(){
		{func() { term.keys("p ←") }, func() { term.click("Paused") }},
		{func() { term.give(tea.BlurMsg{}) }, func() { term.give(tea.FocusMsg{}) }},
		{func() { term.resize(40, 10); term.keys("←") }, func() { term.resize(80, 24) }},
	} {
		term.wait(time.Second)
		hide[0]()
		term.lacks("Guan Yu")
		term.wait(time.Minute)
		hide[1]()
		term.sees("Guan Yu", "Moves 1 /", fmt.Sprint("Time 0:0", i+1))
	}
}

func TestBlindHidesTheNumbersAtTheFirstMove(t *testing.T) {
	term := start(t, newApp(nil), &mode.Spec{Size: "3x3", Variant: "blind"})
	term.sees(" 7 ")
	term.keys("← →")
	term.lacks("7")
}

func TestAnUnsolvableBoardSaysSo(t *testing.T) {
	start(t, newApp(nil), &mode.Spec{Position: "1 2 3/4 5 6/8 7 0"}).sees("cannot be solved")
}
