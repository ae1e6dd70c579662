package tui

import (
	"context"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// At the slowest speed, "solve it for me" takes this long for a move. Tiles go twice as fast.
const autoplayPace = 700 * time.Millisecond

var autoplaySpeeds = []int{1, 2, 4, 8}

// solverHelp is the solver's help in a game.
type solverHelp struct {
	hint     *hint
	autoplay *autoplay
	// pendingRequest waits until the records have every move, since the solver reads the game there.
	pendingRequest func()
	// stopSearch is set while the solver thinks.
	stopSearch func()
}

// hint first names a piece. Asked again, it shows the path too.
type hint struct {
	app.Hint
	path      []grid.Direction
	showsPath bool
}

// after gives what is left of a hint when the piece has gone a part of its path, or else nil.
func (h *hint) after(moved *slideAnimation) *hint {
	gone := len(moved.path)
	if h == nil || gone >= len(h.path) || !slices.Equal(moved.path, h.path[:gone]) || moved.pieces[0] != h.Piece {
		return nil
	}
	return &hint{h.Hint, h.path[gone:], h.showsPath}
}

// autoplay is "solve it for me": the solver making the moves.
type autoplay struct {
	moves       puzzle.Line
	done, speed int
	paused      bool
	last        time.Time
}

func (h *solverHelp) thinking() bool { return h.pendingRequest != nil || h.stopSearch != nil }

func (h *solverHelp) dropHint() {
	if h.stopSearch != nil {
		h.stopSearch()
	}
	*h = solverHelp{autoplay: h.autoplay}
}

func (h *solverHelp) stopHelp() {
	h.dropHint()
	h.autoplay = nil
}

// askSolver asks the solver about the game. Any move cancels the request.
func askSolver[T any](p *playScreen, ask func(context.Context, app.GameRequest) (T, error), then func(T)) {
	p.dropHint()
	p.pendingRequest = func() {
		request := app.GameRequest{Game: p.game.stored.ID}
		p.stopSearch = inBackground(p.model, func(ctx context.Context) (T, error) { return ask(ctx, request) }, func(answer T, err error) {
			// The answer to a save tells us that the game is now assisted, or that it went on elsewhere.
			p.stopSearch, p.game.saveDue = nil, true
			if p.ok(err) {
				then(answer)
			}
		})
	}
}

func (p *playScreen) askWhenSaved() {
	if ask := p.pendingRequest; ask != nil && !p.game.saving {
		p.pendingRequest = nil
		ask()
	}
}

func (p *playScreen) askHint() {
	switch {
	case p.hint != nil:
		p.hint.showsPath = true
		if !p.layout().Numbered {
			p.selection = selection{held: p.hint.Piece}
		}
	case !p.thinking():
		askSolver(p, p.app.Hint, func(given app.Hint) {
			if given.Position == p.game.Position().Position() {
				p.hint = &hint{Hint: given, path: given.Move.Path()}
			}
		})
	}
}

func (p *playScreen) startAutoplay() {
	askSolver(p, p.app.Walkthrough, func(solution app.Walkthrough) {
		if solution.Position == p.game.Position().Position() {
			p.selection, p.autoplay = selection{}, &autoplay{moves: solution.Moves, speed: autoplaySpeeds[0], paused: p.paused, last: p.now()}
			p.showBoard()
		}
	})
}

func (p *playScreen) advanceAutoplay() {
	auto := p.autoplay
	if auto == nil || auto.paused || p.tooSmall() {
		return
	}
	pace := autoplayPace / time.Duration(auto.speed)
	if p.game.stored.View.Numbered {
		pace /= 2
	}
	if p.now().Sub(auto.last) >= pace {
		p.stepAutoplay()
	}
	p.wakeIn(pace - p.now().Sub(auto.last))
}

func (p *playScreen) stepAutoplay() {
	auto := p.autoplay
	p.move(auto.moves[auto.done])
	auto.done, auto.last = auto.done+1, p.now()
	if auto.done == len(auto.moves) {
		p.autoplay = nil
	}
}

func (p *playScreen) autoplayButtons() []button {
	auto, toggle := p.autoplay, p.T("play.pause")
	if auto.paused {
		toggle = p.T("play.play")
	}
	return []button{
		{p.keyOf("pause"), toggle, func() { auto.paused = !auto.paused }},
		{p.keyOf("right"), p.T("play.step"), func() { auto.paused = true; p.stepAutoplay() }},
		{p.terminalKey(speedKey), p.T("play.speed", "Speed", auto.speed), func() { auto.speed = cycle(autoplaySpeeds, auto.speed, 1) }},
		{escape, p.T("play.stop"), p.stopHelp},
	}
}
