package app

import (
	"context"

	"github.com/huarong/huarong/internal/game"
)

// Mirror returns a copy of a game with its whole history. A front end written in Go plays on the copy
// at once, undo included, and stores the actions afterwards with Act.
func (a *App) Mirror(ctx context.Context, request GameRequest) (Game, *game.Game, error) {
	ref, err := parseGameRef(request.Game)
	if err != nil {
		return Game{}, nil, err
	}
	g, err := a.load(ctx, ref)
	if err != nil {
		return Game{}, nil, err
	}
	view, err := a.view(ctx, g)
	return view, g.Game, err
}
