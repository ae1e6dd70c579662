package app

import (
	"context"

	"github.com/huarong/huarong/internal/game"
)

// Mirror returns a game with its whole history. A front end written in Go plays on that copy at
// once, undo included, and sends the actions behind with Act.
func (a *App) Mirror(ctx context.Context, request GameRequest) (Game, *game.Game, error) {
	h, err := parseHandle(request.Game)
	if err != nil {
		return Game{}, nil, err
	}
	p, _, err := a.load(ctx, h)
	if err != nil {
		return Game{}, nil, err
	}
	view, err := a.view(ctx, p)
	return view, p.Game, err
}
