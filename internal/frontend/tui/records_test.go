package tui

import (
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

const afterOneMove = "FCCZ/FCCZ/MGGH/MbcH/.a.d"

// playOnThePage makes a move as the other front end does.
func (term *terminal) playOnThePage(move string) {
	term.t.Helper()
	stored := term.stored(classic)
	_, err := term.app.Act(term.ctx, app.ActRequest{Game: stored.ID, From: stored.Actions, Actions: []game.Action{{Do: move}}})
	if err != nil {
		term.t.Fatal(err)
	}
}

func TestSaveAndResume(t *testing.T) {
	store := records.NewMemory()
	term := start(t, newApp(store), classic)
	term.slow = true
	term.keys("Tab →")
	term.wait(7 * time.Second)
	term.slow = false
	if term.keys("^C"); !term.ended || term.end() != nil {
		t.Fatal("Ctrl-C did not end the game well")
	}
	term.catchUp() // a save that was on its way changes nothing
	term.stands(classic, afterOneMove, 1)
	term.playOnThePage("d:L")

	term = start(t, newApp(store), nil)
	term.sees("Continue Blade Drawn")
	term.keys("Enter")
	term.sees("Moves 2 /", "Time 0:07")
	term.keys("z")
	term.stands(classic, afterOneMove, 1)
}

func TestACrashLosesLittleOfTheClock(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.keys("Tab →")
	term.wait(65 * time.Second)
	if ms := term.stored(classic).ClockMS; ms != 60_000 {
		t.Errorf("stored %d ms", ms)
	}
}

func TestASlowDiskLosesNoKey(t *testing.T) {
	spec := &mode.Spec{Position: "0 2 3/1 5 6/4 7 8"}
	term := start(t, newApp(nil), spec)
	term.slow = true
	term.keys(strings.Repeat("← → ", 50) + "↑")
	term.sees("Moves 101")
	term.catchUp()
	term.stands(spec, "1 2 3/0 5 6/4 7 8", 101)
}

func TestAGameThatWentOnElsewhere(t *testing.T) {
	term := start(t, newApp(nil), classic)
	term.playOnThePage("d:L")
	term.keys("Tab →")
	term.sees("This game went on in another")
	term.stands(classic, "FCCZ/FCCZ/MGGH/MbcH/a.d.", 1)
	term.keys("Tab Tab →")
	term.stands(classic, "FCCZ/FCCZ/MGGH/MbcH/.ad.", 2)
}

func TestAFullDiskKeepsTheMovesForLater(t *testing.T) {
	store := &disk{Store: records.NewMemory()}
	term := start(t, newApp(store), classic)
	store.full = true
	term.keys("Tab →")
	term.sees("Moves 1 /", "could not be saved", "full")
	term.keys("Esc")
	term.sees("could not be saved: disk full")
	if err := term.end(); err == nil {
		t.Error("quitting kept quiet about the lost move")
	}
	term.play(*classic, false)
	term.keys("z y")
	term.sees("Moves 1 /")
	store.full = false
	term.wait(retryAfter)
	term.lacks("saved")
	term.stands(classic, afterOneMove, 1)
}

func TestNoticesShowInTheMenuAndTheGame(t *testing.T) {
	notice := message.New("notice.read_only", "Folder", "/home/a/long/way/down/huarong", "Cause", "permission denied")
	term := start(t, app.New(app.Config{Notices: []message.Message{notice}}), classic)
	term.keys("Tab →")
	term.sees("You can play, but nothing", "saved:", "Moves 1 /")
	term.keys("Esc")
	term.sees("permission denied", "Continue")
}

func TestNamesStayText(t *testing.T) {
	term := start(t, newApp(nil), &mode.Spec{Position: "1 2/0 3"})
	term.keys("←")
	term.wait(time.Second)
	term.keys("Enter")
	term.sees("Please enter a name.")
	term.give(tea.PasteMsg{Content: "\x1b[2J<b>x</b>"})
	term.keys("Enter t")
	term.sees("[2J<b>x</b>")

	// The records refuse such a name, but a file can be changed behind their back.
	term.keys("Esc Esc")
	term.player.Name = "\x1b]0;x\a\u009b2J\u202e"
	if shown := term.View().Content; strings.ContainsAny(shown, "\a\u009b\u202e") || !strings.Contains(shown, "�]0;x") {
		t.Errorf("got %q", shown)
	}
}

type cue struct {
	text string
	then func()
}

// script is a window that does each thing when its text has been written.
type script struct {
	shown bytes.Buffer
	cues  []cue
}

func (s *script) Write(data []byte) (int, error) {
	if len(s.cues) > 0 && strings.Contains(ansi.Strip(string(data)), s.cues[0].text) {
		go s.cues[0].then()
		s.cues = s.cues[1:]
	}
	return s.shown.Write(data)
}

func TestRunSavesAndRestoresTheTerminal(t *testing.T) {
	for name, ending := range map[string]string{"Ctrl-C": "\x03", "quit": "q", "a signal": ""} {
		t.Run(name, func(t *testing.T) {
			ctx, signal := context.WithCancel(t.Context())
			defer signal()
			keyboard, keys := io.Pipe()
			defer keys.Close()
			press := func(text string) func() { return func() { _, _ = io.WriteString(keys, text) } }
			end := press(ending)
			if ending == "" {
				end = signal
			}
			// A pipe has no size, so it reports one as a terminal can. Then come Left, Space and Right.
			window := &script{cues: []cue{{"", press("\x1b[48;24;80;0;0t")}, {"Undo", press("\x1b[D \x1b[C")}, {"1", end}}}
			game := newApp(nil)
			if err := Run(ctx, game, keyboard, window, Options{Puzzle: classic}); err != nil {
				t.Fatal(err)
			}
			(&terminal{t: t, model: newModel(t.Context(), game, Options{})}).stands(classic, afterOneMove, 1)
			shown := window.shown.String()
			for _, mode := range [][2]string{
				{ansi.SetModeAltScreenSaveCursor, ansi.ResetModeAltScreenSaveCursor},
				{ansi.SetModeMouseButtonEvent, ansi.ResetModeMouseButtonEvent},
				{ansi.HideCursor, ansi.ShowCursor},
			} {
				if set := strings.LastIndex(shown, mode[0]); set < 0 || strings.LastIndex(shown, mode[1]) < set {
					t.Errorf("%q was not set and undone", mode[0])
				}
			}
		})
	}
}
