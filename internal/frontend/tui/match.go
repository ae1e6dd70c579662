package tui

import (
	"context"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/game"
)

const retryAfter = 2 * time.Second

// match is one game. It is played on a copy, so that no input waits for the disk, and the records follow.
type match struct {
	*game.Game
	// stored is the records' last word.
	stored app.Game
	// since is when the copy's clock was last right, or zero while it stands still.
	since time.Time
	// due asks for a save even if there are no new actions.
	due, saving bool
	saveErr     error
}

func (m *model) mirror(id string) (*match, error) {
	stored, played, err := m.app.Mirror(m.ctx, app.GameRequest{Game: id})
	return &match{Game: played, stored: stored}, err
}

// resume prefers a copy that was left unsaved to what the records have.
func (m *model) resume(id string) (*match, error) {
	if i := slices.IndexFunc(m.unsaved, func(g *match) bool { return g.stored.ID == id }); i >= 0 {
		g := m.unsaved[i]
		m.unsaved = slices.Delete(m.unsaved, i, i+1)
		return g, nil
	}
	return m.mirror(id)
}

func (g *match) clockMS(now time.Time) int64 {
	if g.since.IsZero() {
		return g.ClockMS()
	}
	return g.ClockMS() + now.Sub(g.since).Milliseconds()
}

func (g *match) runClock(now time.Time, run bool) {
	switch run = run && g.Started() && !g.Won(); {
	case run && g.since.IsZero():
		g.since = now
	case !run && !g.since.IsZero():
		g.Tick(g.clockMS(now))
		g.since, g.due = time.Time{}, true
	}
}

func (g *match) act(now time.Time, do string) error {
	ms := g.clockMS(now)
	gone := time.Duration(ms-g.ClockMS()) * time.Millisecond
	if err := g.Act(game.Action{Do: do, MS: ms}); err != nil {
		return err
	}
	if !g.Started() || g.Won() {
		g.since = time.Time{}
	} else if !g.since.IsZero() {
		g.since = g.since.Add(gone)
	}
	return nil
}

func (g *match) behind() bool { return g.due || len(g.Log()) > g.stored.Actions }

func (g *match) request(now time.Time) app.ActRequest {
	unsent := slices.Clone(g.Log()[g.stored.Actions:])
	return app.ActRequest{Game: g.stored.ID, From: g.stored.Actions, Actions: unsent, ClockMS: g.clockMS(now)}
}

// save sends what the records lack, one request at a time.
func (p *playScreen) save() {
	g := p.match
	if g.saving || !g.behind() {
		return
	}
	g.saving, g.due = true, false
	request := g.request(p.now())
	inBackground(p.model, func(ctx context.Context) (app.ActResponse, error) { return p.app.Act(ctx, request) }, func(response app.ActResponse, err error) {
		if err == nil && response.Conflict && p.top() == p {
			err = p.overtake(response.Game.ID)
		}
		if g.saveErr = err; err != nil {
			p.after(retryAfter, func() { g.saving, g.due = false, true })
			return
		}
		if g.saving = false; !response.Conflict {
			g.stored = response.Game
		}
	})
}

// overtake shows the game as another window left it.
func (p *playScreen) overtake(id string) error {
	current, err := p.mirror(id)
	if err == nil {
		p.stopHelp()
		p.match, p.hand, p.glide, p.win, p.overtaken = current, hand{}, nil, nil, true
	}
	return err
}

func (p *playScreen) leave() {
	p.stopHelp()
	if p.win != nil && p.win.review != nil {
		p.win.review.stop()
	}
	p.match.runClock(p.now(), false)
	if (p.match.behind() || p.match.saving) && !slices.Contains(p.unsaved, p.match) {
		p.unsaved = append(p.unsaved, p.match)
	}
}

// saveLeftGames waits for the records, and keeps for another try the games that they would not take.
func (m *model) saveLeftGames() (failure error) {
	m.unsaved = slices.DeleteFunc(m.unsaved, func(g *match) bool {
		_, err := m.app.Act(m.ctx, g.request(m.now()))
		if app.IsUnknownPlayer(err) {
			return true // the game was deleted with its player
		}
		if err != nil {
			failure = m.saveFailure(err)
		}
		return err == nil
	})
	return failure
}

// unsavedError is a fault of the system whatever its cause, so it does not unwrap to a message.
type unsavedError string

func (e unsavedError) Error() string { return string(e) }

func (m *model) saveFailure(cause error) error {
	return unsavedError(m.T("tui.unsaved", "Cause", m.Error(cause)))
}
