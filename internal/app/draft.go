package app

import (
	"context"

	"github.com/huarong/huarong/internal/puzzle"
)

// DraftRequest holds a board that may be unfinished, and its goal, both in the main notation.
type DraftRequest struct {
	Position string `json:"position"`
	Goal     string `json:"goal"`
}

// DraftView says how to draw a board while it is being entered.
func (a *App) DraftView(_ context.Context, request DraftRequest) (puzzle.View, error) {
	return puzzle.DraftView(request.Position, request.Goal)
}
