package tui

import (
	"context"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/mode"
)

const (
	frameTime = time.Second / 50
	// The clock is saved this often while the player thinks, so a crash loses no more of it.
	clockSavedEveryMS = 10_000
)

// playScreen is a game on the board.
type playScreen struct {
	*model
	hand
	assistant
	match *match
	win   *win

	// placing is where the board was last drawn.
	placing placing
	glide   *glide
	shaken  time.Time
	// alarm is when the earliest timer will ask for the next frame.
	alarm time.Time

	paused, away, goalShown bool
	// overtaken holds the clock from another window's moves until one is made here.
	overtaken  bool
	unsolvable bool
	// resumed is set until the first action in an earlier game of a board that was given by its position.
	resumed bool
}

// play opens a puzzle, in place of any game that is open. Fresh gives up a scramble in progress,
// and restarts any other game, which Undo then brings back.
func (m *model) play(spec mode.Spec, fresh bool) {
	kept := slices.IndexFunc(m.screens, func(s screen) bool { _, playing := s.(*playScreen); return playing })
	if kept < 0 {
		kept = len(m.screens)
	}
	m.leave(m.screens[kept:])
	opened, err := m.app.Open(m.ctx, app.OpenRequest{PlayerRequest: m.me(), Spec: spec, Fresh: fresh && spec.Size != ""})
	if !m.ok(err) {
		return
	}
	g, err := m.resume(opened.ID)
	if !m.ok(err) {
		return
	}
	p := &playScreen{model: m, match: g, resumed: spec.Position != "" && g.Started()}
	if fresh {
		p.act(game.Restart)
	}
	m.screens = m.screens[:kept]
	m.open(p)
	if !g.Started() {
		m.ring()
	}
	if opened.Puzzle.Par == nil && !p.random() {
		p.checkSolvable()
	}
}

func (p *playScreen) checkSolvable() {
	request := app.CheckRequest{Puzzle: p.match.stored.Start, Goal: p.match.stored.Goal}
	inBackground(p.model, func(ctx context.Context) (app.CheckResponse, error) { return p.app.Check(ctx, request) },
		func(checked app.CheckResponse, err error) {
			p.unsolvable = err == nil && checked.Solvable != nil && !*checked.Solvable
		})
}

func (p *playScreen) show() {}

func (p *playScreen) spec() mode.Spec { return p.match.stored.Puzzle.Spec }

func (p *playScreen) random() bool { return p.spec().Size != "" }

func (p *playScreen) layout() layout {
	if p.drag != nil {
		return layoutOf(p.drag.at)
	}
	return layoutOf(p.match.Position())
}

// covered is true while the clock is stopped, when the board must not be studied.
func (p *playScreen) covered() bool {
	return p.win == nil && (p.paused || p.away && p.match.Started() && p.tour == nil)
}

func (p *playScreen) takesMoves() bool {
	return p.win == nil && p.tour == nil && !p.covered() && !p.goalShown
}

func (p *playScreen) key(name string) {
	action := p.actionOf(name)
	d, steers := directions[action]
	switch {
	case p.press(p.buttons(), name):
	case p.goalShown:
		p.goalShown = false
	case action == "select" && p.win != nil:
		p.buttons()[0].do()
	case action == "select" && p.tour != nil:
		p.tour.paused = !p.tour.paused
	case action == "select" && p.paused:
		p.paused = false
	case steers && p.takesMoves():
		p.push(d)
	}
}

// buttons lists what the player can do now.
func (p *playScreen) buttons() []button {
	leave := []button{p.backButton(), p.quitButton()}
	switch {
	case p.field() != nil:
		return p.field().buttons()
	case p.win != nil:
		return append(p.winButtons(), leave...)
	case p.tour != nil:
		return p.tourButtons()
	case p.covered():
		return append([]button{{p.keyOf("pause"), p.T("play.resume"), p.uncover}}, leave...)
	case p.goalShown:
		return []button{{escape, p.T("page.back"), p.uncover}}
	}
	does := func(action string) func() { return func() { p.act(action) } }
	buttons := append(p.handButtons(),
		button{p.keyOf("hint"), p.T("play.hint"), p.askHint},
		button{p.keyOf("undo"), p.T("play.undo"), does(game.Undo)},
		button{p.keyOf("redo"), p.T("play.redo"), does(game.Redo)},
		button{p.keyOf("restart"), p.T("play.restart"), does(game.Restart)},
		button{p.keyOf("pause"), p.T("play.pause"), func() { p.paused, p.drag = true, nil }},
		button{p.spare(goalKey), p.T("play.goal.title"), func() { p.goalShown, p.drag = true, nil }},
		button{p.spare(solveKey), p.T("play.solve"), p.askTour},
	)
	if p.random() {
		buttons = append(buttons, button{p.keyOf("next"), p.T("play.scramble"), p.again})
	}
	return append(buttons, leave...)
}

func (p *playScreen) uncover() { p.paused, p.away, p.goalShown = false, false, false }

func (p *playScreen) again() { p.play(p.spec(), p.win == nil) }

// act makes a move, an undo, a redo or a restart, and reports whether it was legal.
func (p *playScreen) act(action string) bool {
	g := p.match
	idle := action == game.Undo && !g.CanUndo() || action == game.Redo && !g.CanRedo() || action == game.Restart && !g.Started()
	if idle || g.act(p.now(), action) != nil {
		return false
	}
	p.dropHint()
	p.drag, p.glide, p.overtaken, p.resumed = nil, nil, false, false
	g.runClock(p.now(), true)
	return true
}

func (p *playScreen) move(move string) {
	before, hint := layoutOf(p.match.Position()), p.hint
	if p.act(move) {
		p.glide = newGlide(before, p.layout(), move, p.now())
		p.hint = hint.after(p.glide)
	} else if p.held != "" && len(p.openSides()) == 0 {
		p.shaken = p.now()
	}
}

// keepUp follows every message: it runs the clock, saves, and sets a timer for whatever changes next.
func (p *playScreen) keepUp() {
	p.keepTouring()
	g := p.match
	if g.Won() && p.win == nil {
		p.celebrate()
	}
	g.runClock(p.now(), !p.covered() && !p.overtaken && !p.tooSmall())
	ticking := !g.since.IsZero()
	if ticking && !g.saving && g.clockMS(p.now())-g.stored.ClockMS >= clockSavedEveryMS {
		g.due = true
	}
	p.save()
	p.askWhenSaved()
	if p.win != nil {
		p.concludeWhenSaved()
	}

	if _, moving := p.shifts(); moving {
		p.wakeIn(frameTime)
	}
	if ticking {
		p.wakeIn(time.Duration(1000-g.clockMS(p.now())%1000) * time.Millisecond)
	}
}

func (p *playScreen) wakeIn(wait time.Duration) {
	at := p.now().Add(wait)
	// The clock's next second is worked out in whole milliseconds, so it seems to wander a little.
	if !p.alarm.IsZero() && p.alarm.Before(at.Add(2*time.Millisecond)) {
		return
	}
	p.alarm = at
	p.after(wait, func() {
		if p.alarm.Equal(at) {
			p.alarm = time.Time{}
		}
	})
}
