package tui

import (
	"context"
	"image"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
)

// For this long after the win, keys and clicks that were meant for the board start nothing.
const winGuard = 500 * time.Millisecond

// win is what follows the last move.
type win struct {
	at   time.Time
	name *nameField
	// review begins when the records have taken the result.
	review *analysis
}

func (p *playScreen) celebrate() {
	p.stopHelp()
	p.uncover()
	p.hand, p.win = hand{}, &win{at: p.now()}
	p.ring()
	if p.player.Name == "" && !p.nameDeclined {
		p.win.name = p.newNameField("win.name", p.app.RenamePlayer, func() { p.win.name, p.nameDeclined = nil, true })
	}
}

func (p *playScreen) concludeWhenSaved() {
	if outcome := p.match.stored.Outcome; outcome != nil && p.win.review == nil {
		p.win.review = p.beginReview(outcome.Result.ID)
	}
}

func (p *playScreen) field() *nameField {
	if p.win == nil {
		return nil
	}
	return p.win.name
}

func (p *playScreen) guarded() bool { return p.win != nil && p.now().Sub(p.win.at) < winGuard }

// winButtons begins with the natural way on.
func (p *playScreen) winButtons() (buttons []button) {
	stored, next := p.match.stored, p.keyOf("next")
	switch {
	case p.random():
		buttons = []button{{next, p.T("play.scramble"), p.again}}
	case stored.NextLevel != nil:
		buttons = []button{{next, p.T("play.next"), func() { p.play(mode.Spec{Level: *stored.NextLevel}, false) }}}
	case stored.Puzzle.Par != nil:
		buttons = []button{{next, p.T("another.button"), p.another}}
	}
	if !p.random() {
		buttons = append(buttons, button{p.keyOf("restart"), p.T("play.again"), p.again})
	}
	if p.win.review == nil {
		return buttons
	}
	return append(buttons,
		button{p.spare(reviewKey), p.T("review.title"), func() { p.open(&reviewScreen{model: p.model, analysis: p.win.review}) }},
		button{p.spare(scoresKey), p.T("play.scores"), func() { p.open(p.newTable(stored.Puzzle)) }},
	)
}

func (p *playScreen) another() {
	stored := p.match.stored
	request := app.AnotherRequest{Position: stored.Start, Goal: stored.Goal, Par: *stored.Puzzle.Par}
	p.dropHint()
	p.stopSearch = inBackground(p.model, func(ctx context.Context) (mode.Spec, error) { return p.app.Another(ctx, request) },
		func(spec mode.Spec, err error) {
			if p.stopSearch = nil; p.ok(err) {
				p.play(spec, false)
			}
		})
}

func (p *playScreen) verdict() string {
	outcome, info := p.match.stored.Outcome, p.match.stored.Puzzle
	if outcome == nil {
		return ""
	}
	best, rank := outcome.BestLength, outcome.RankByMoves
	if info.Kind == puzzle.KindTiles {
		best, rank = outcome.BestTime, outcome.RankByTime
	}
	switch {
	case outcome.Result.Assisted:
		return p.T("win.assisted")
	case !outcome.Result.Ranked:
		return p.T("win.unranked")
	case best:
		return p.T("win.best")
	case rank != nil:
		return p.T("win.rank", "Rank", *rank)
	}
	return ""
}

// drawAfterWin fills the rest of the panel with the name that is asked for, and the short review.
func (p *playScreen) drawAfterWin(s *sheet, area image.Rectangle) {
	if p.win.name != nil {
		p.win.name.draw(s, &area)
		area.Min.Y++
	}
	r := p.win.review
	if r == nil {
		return
	}
	words := wrap(p.reviewVerdict(r), area.Dx())
	p.drawGraph(s, &area, r, area.Dy()-len(words)-len(r.Stretches), nil)
	for _, line := range words {
		s.line(&area, line, s.soft)
	}
	for _, stretch := range r.Stretches {
		if line := p.stretchRow(r, stretch); area.Dy() > 0 {
			s.writeRight(area.Max.X, area.Min.Y, line.value, s.accent.strong())
			s.line(&area, shorten(line.label, area.Dx()-widthOf(line.value)-1), s.text)
		}
	}
}
