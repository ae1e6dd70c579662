package app

import (
	"context"

	"github.com/huarong/huarong/internal/generate"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/notation"
)

const maxDealt = 10_000

// DealResponse holds positions that can reach Goal: fewer than were asked for, if there are no more.
type DealResponse struct {
	Goal      string   `json:"goal"`
	Positions []string `json:"positions"`
}

// GenerateRequest asks for 4×5 layouts that take exactly Par moves. The same Seed gives the same ones.
type GenerateRequest struct {
	Par   int     `json:"par"`
	Seed  *uint64 `json:"seed,omitempty"`
	Count int     `json:"count,omitempty"`
}

// AnotherRequest holds the start of a puzzle, and its par.
type AnotherRequest struct {
	Position string `json:"position"`
	Goal     string `json:"goal,omitempty"`
	Par      int    `json:"par"`
}

// Generate deals Count layouts, or one.
func (a *App) Generate(ctx context.Context, request GenerateRequest) (DealResponse, error) {
	return takeDealt(a.Layouts(ctx, request), request.Count)
}

// Layouts deals every layout of the par once, whatever the request's Count.
func (a *App) Layouts(ctx context.Context, request GenerateRequest) generate.Deal {
	return generate.LayoutsOfPar(ctx, request.Par, generate.NewRandom(request.Seed))
}

// Another finds a different puzzle of the same par, or of the highest that can be dealt.
func (a *App) Another(ctx context.Context, request AnotherRequest) (mode.Spec, error) {
	like, err := notation.Read(request.Position, notation.Options{Goal: request.Goal})
	if err != nil {
		return mode.Spec{}, err
	}
	deal, par, err := generate.Like(ctx, a.config.Solver.Tiles(), like, request.Par)
	if err != nil {
		return mode.Spec{}, err
	}
	for next, err := range deal {
		if err != nil {
			return mode.Spec{}, err
		}
		if next != like {
			knownPars.Add(next, par)
			return mode.OfPosition(next).Spec, nil
		}
	}
	return mode.Spec{}, message.New("errors.par.only", "Par", par)
}

func takeDealt(deal generate.Deal, count int) (response DealResponse, _ error) {
	if count < 0 || count > maxDealt {
		return DealResponse{}, message.OutOfRange("count", 1, maxDealt)
	}
	for next, err := range deal {
		if err != nil {
			return DealResponse{}, err
		}
		response.Goal, response.Positions = next.Goal(), append(response.Positions, next.Position())
		if len(response.Positions) >= count {
			break
		}
	}
	return response, nil
}
