package app

import (
	"context"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// DraftRequest holds a board that may be unfinished, and its goal, both in the main notation.
type DraftRequest struct {
	Position string `json:"position"`
	Goal     string `json:"goal"`
}

// DraftResponse is the view of a draft. For blocks, Fault says what is still missing or impossible.
type DraftResponse struct {
	puzzle.View
	Fault *message.Message `json:"fault,omitempty"`
}

// DraftView says how to draw a board while it is being entered.
func (a *App) DraftView(_ context.Context, request DraftRequest) (DraftResponse, error) {
	view, err := puzzle.DraftView(request.Position, request.Goal)
	if err != nil {
		return DraftResponse{}, err
	}
	return DraftResponse{view, puzzle.DraftFault(request.Position, request.Goal)}, nil
}
