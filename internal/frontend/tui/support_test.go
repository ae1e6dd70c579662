package tui

import (
	"context"
	"errors"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

const opening = "FCCZ/FCCZ/MGGH/MbcH/a..d"

var (
	solver  = puzzle.NewSolver("")
	classic = &mode.Spec{Level: "heng-dao-li-ma"}
	rawID   = regexp.MustCompile(`\b[a-z]{3,}\.[a-z]{2,}|<no value>`)
)

// disk is a Store that can fill up.
type disk struct {
	records.Store
	full bool
}

func (d *disk) Commit(ctx context.Context, change records.Change) (int, error) {
	if d.full {
		return 0, errors.New("disk full")
	}
	return d.Store.Commit(ctx, change)
}

type alarm struct {
	at   time.Time
	then task
}

// terminal runs the model as Bubble Tea would, but on one goroutine and by a clock of its own.
type terminal struct {
	t *testing.T
	*model
	time   time.Time
	alarms []alarm
	// slow holds background work back in waiting, as a slow disk would.
	slow    bool
	waiting []tea.Cmd
	bells   int
	ended   bool
}

func newApp(store records.Store) *app.App { return app.New(app.Config{Store: store, Solver: solver}) }

func start(t *testing.T, game *app.App, spec *mode.Spec) *terminal {
	t.Helper()
	term := &terminal{t: t, model: newModel(t.Context(), game, Options{Puzzle: spec}), time: time.Now()}
	term.now = func() time.Time { return term.time }
	term.timer = func(wait time.Duration, then task) tea.Cmd {
		term.alarms = append(term.alarms, alarm{term.time.Add(wait), then})
		return nil
	}
	if err := term.begin(); err != nil {
		t.Fatal(err)
	}
	term.resize(80, 24)
	return term
}

func (term *terminal) give(msg tea.Msg) {
	_, command := term.Update(msg)
	if term.slow {
		term.waiting = append(term.waiting, command)
	} else {
		term.run(command)
	}
}

func (term *terminal) run(command tea.Cmd) {
	if command == nil {
		return
	}
	switch msg := command().(type) {
	case tea.BatchMsg:
		for _, each := range msg {
			term.run(each)
		}
	case tea.RawMsg:
		term.bells++
	case tea.QuitMsg:
		term.ended = true
	default:
		term.give(msg)
	}
}

func (term *terminal) catchUp() {
	waiting := term.waiting
	term.slow, term.waiting = false, nil
	term.run(tea.Batch(waiting...))
}

func (term *terminal) wait(long time.Duration) {
	until := term.time.Add(long)
	for {
		slices.SortStableFunc(term.alarms, func(a, b alarm) int { return a.at.Compare(b.at) })
		if len(term.alarms) == 0 || term.alarms[0].at.After(until) {
			term.time = until
			return
		}
		next := term.alarms[0]
		term.time, term.alarms = next.at, term.alarms[1:]
		term.give(next.then)
	}
}

func (term *terminal) resize(width, height int) {
	term.give(tea.WindowSizeMsg{Width: width, Height: height})
}

var namedKeys = map[string]tea.KeyPressMsg{
	"↑": {Code: tea.KeyUp}, "↓": {Code: tea.KeyDown}, "←": {Code: tea.KeyLeft}, "→": {Code: tea.KeyRight},
	"Space": {Code: tea.KeySpace, Text: " "}, "Enter": {Code: tea.KeyEnter}, "Esc": {Code: tea.KeyEscape},
	"Tab": {Code: tea.KeyTab}, "End": {Code: tea.KeyEnd}, "F2": {Code: tea.KeyF2}, "^C": {Code: 'c', Mod: tea.ModCtrl},
}

// keys presses keys that are written with spaces between them.
func (term *terminal) keys(keys string) {
	for name := range strings.FieldsSeq(keys) {
		key, named := namedKeys[name]
		if !named {
			key = tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
		}
		term.give(key)
	}
}

func (term *terminal) screen() string { return ansi.Strip(term.View().Content) }

// sees wants each text on the screen, however it is spaced.
func (term *terminal) sees(texts ...string) {
	term.t.Helper()
	shown := term.screen()
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(shown), " "), text) {
			term.t.Fatalf("no %q in\n%s", text, shown)
		}
	}
}

func (term *terminal) lacks(text string) {
	term.t.Helper()
	if shown := term.screen(); strings.Contains(shown, text) {
		term.t.Fatalf("%q in\n%s", text, shown)
	}
}

// place is where a text first begins on the screen.
func (term *terminal) place(text string) image.Point {
	term.t.Helper()
	for y, line := range strings.Split(term.screen(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return image.Pt(ansi.StringWidth(before), y)
		}
	}
	term.t.Fatalf("no %q in\n%s", text, term.screen())
	return image.Point{}
}

// dragThrough presses the button at the first place and lets go at the last.
func (term *terminal) dragThrough(places ...image.Point) {
	mouse := func(at image.Point) tea.Mouse { return tea.Mouse{X: at.X, Y: at.Y, Button: tea.MouseLeft} }
	term.give(tea.MouseClickMsg(mouse(places[0])))
	for _, at := range places[1:] {
		term.give(tea.MouseMotionMsg(mouse(at)))
	}
	term.give(tea.MouseReleaseMsg(mouse(places[len(places)-1])))
}

func (term *terminal) click(text string) {
	term.t.Helper()
	term.dragThrough(term.place(text))
}

// stored is the game as the page would get it.
func (term *terminal) stored(spec *mode.Spec) app.Game {
	term.t.Helper()
	game, err := term.app.Open(term.ctx, app.OpenRequest{Spec: *spec})
	if err != nil {
		term.t.Fatal(err)
	}
	return game
}

func (term *terminal) stands(spec *mode.Spec, position string, count int) {
	term.t.Helper()
	if game := term.stored(spec); game.Position != position || game.Count != count {
		term.t.Fatalf("stored %s after %d, want %s after %d", game.Position, game.Count, position, count)
	}
}

func (term *terminal) results() []app.Score {
	term.t.Helper()
	scores, err := term.app.AllScores(term.ctx)
	if err != nil {
		term.t.Fatal(err)
	}
	return scores
}

func (term *terminal) solution(position string) []string {
	term.t.Helper()
	board, err := puzzle.New(position, "")
	if err != nil {
		term.t.Fatal(err)
	}
	best, err := solver.Solve(term.ctx, board, puzzle.Options{Optimal: true})
	if err != nil {
		term.t.Fatal(err)
	}
	var moves []string
	for _, move := range best.Moves {
		moves = append(moves, move.String())
	}
	return moves
}
