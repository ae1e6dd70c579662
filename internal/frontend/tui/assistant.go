package tui

import (
	"context"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// At the first speed, "solve it for me" makes a move in this time.
var tourPace = map[puzzle.Kind]time.Duration{puzzle.KindBlocks: 700 * time.Millisecond, puzzle.KindTiles: 350 * time.Millisecond}

var tourSpeeds = []int{1, 2, 4, 8}

// assistant is the solver's help in a game.
type assistant struct {
	hint *hint
	tour *tour
	// question waits until the records have every move, since the solver reads the game there.
	question func()
	// stopSearch is set while the solver thinks.
	stopSearch func()
}

// hint first names a piece, and when told shows its way.
type hint struct {
	app.Hint
	way  []grid.Direction
	told bool
}

// after gives what is left of a hint when the piece has gone a part of its way, or else nil.
func (h *hint) after(moved *glide) *hint {
	gone := len(moved.path)
	if h == nil || gone >= len(h.way) || !slices.Equal(moved.path, h.way[:gone]) || moved.pieces[0] != h.Piece {
		return nil
	}
	return &hint{h.Hint, h.way[gone:], h.told}
}

// tour is the solver playing.
type tour struct {
	moves       puzzle.Line
	done, speed int
	paused      bool
	last        time.Time
}

func (a *assistant) thinking() bool { return a.question != nil || a.stopSearch != nil }

func (a *assistant) dropHint() {
	if a.stopSearch != nil {
		a.stopSearch()
	}
	*a = assistant{tour: a.tour}
}

func (a *assistant) stopHelp() {
	a.dropHint()
	a.tour = nil
}

// consult asks the solver about the game. Any move takes the question back.
func consult[T any](p *playScreen, ask func(context.Context, app.GameRequest) (T, error), then func(T)) {
	p.dropHint()
	p.question = func() {
		request := app.GameRequest{Game: p.match.stored.ID}
		p.stopSearch = inBackground(p.model, func(ctx context.Context) (T, error) { return ask(ctx, request) }, func(answer T, err error) {
			// A save brings back that the game is now assisted, or that it went on elsewhere.
			if p.stopSearch, p.match.due = nil, true; p.ok(err) {
				then(answer)
			}
		})
	}
}

func (p *playScreen) askWhenSaved() {
	if ask := p.question; ask != nil && !p.match.saving {
		p.question = nil
		ask()
	}
}

func (p *playScreen) askHint() {
	switch {
	case p.hint != nil:
		if p.hint.told = true; !p.layout().numbered {
			p.hand = hand{held: p.hint.Piece}
		}
	case !p.thinking():
		consult(p, p.app.Hint, func(given app.Hint) {
			if given.Position == p.match.Position().Position() {
				p.hint = &hint{Hint: given, way: given.Move.Path()}
			}
		})
	}
}

func (p *playScreen) askTour() {
	consult(p, p.app.Walkthrough, func(way app.Walkthrough) {
		if way.Position == p.match.Position().Position() {
			p.hand, p.tour = hand{}, &tour{moves: way.Moves, speed: tourSpeeds[0], paused: p.paused, last: p.now()}
			p.uncover()
		}
	})
}

func (p *playScreen) keepTouring() {
	t := p.tour
	if t == nil || t.paused || p.tooSmall() {
		return
	}
	pace := tourPace[p.match.Position().Kind()] / time.Duration(t.speed)
	if p.now().Sub(t.last) >= pace {
		p.stepTour()
	}
	p.wakeIn(pace - p.now().Sub(t.last))
}

func (p *playScreen) stepTour() {
	t := p.tour
	p.move(t.moves[t.done].String())
	if t.done, t.last = t.done+1, p.now(); t.done == len(t.moves) {
		p.tour = nil
	}
}

func (p *playScreen) tourButtons() []button {
	t, toggle := p.tour, p.T("play.pause")
	if t.paused {
		toggle = p.T("play.play")
	}
	return []button{
		{p.keyOf("pause"), toggle, func() { t.paused = !t.paused }},
		{p.keyOf("right"), p.T("play.step"), func() { t.paused = true; p.stepTour() }},
		{p.spare(speedKey), p.T("play.speed", "Speed", t.speed), func() { t.speed = cycle(tourSpeeds, t.speed, 1) }},
		{escape, p.T("play.stop"), p.stopHelp},
	}
}
