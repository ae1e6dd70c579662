package app

import (
	"context"
	"iter"

	"github.com/huarong/huarong/internal/coach"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

const mostDealt = 10_000

// Deal is a run of new puzzles. An error is the last of it.
type Deal = iter.Seq2[puzzle.Puzzle, error]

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
func (a *App) Layouts(ctx context.Context, request GenerateRequest) Deal {
	return coach.LayoutsOfPar(ctx, request.Par, newRandom(request.Seed))
}

// Another finds a different puzzle of the same par, or of the highest that can be dealt: a
// traditional layout for blocks, and for tiles a board with the same goal.
func (a *App) Another(ctx context.Context, request AnotherRequest) (PuzzleSpec, error) {
	like, err := notation.Read(request.Position, notation.Options{Goal: request.Goal})
	if err != nil {
		return PuzzleSpec{}, err
	}
	par := min(request.Par, coach.HardestLayout)
	deal := coach.LayoutsOfPar(ctx, par, newRandom(nil))
	if board, isTiles := like.(puzzle.Tiles); isTiles {
		highest, err := coach.HighestPar(ctx, board.Target)
		if err != nil {
			return PuzzleSpec{}, err
		}
		par = min(request.Par, highest)
		deal = coach.BoardsOfPar(ctx, a.config.Solver.Tiles(), board.Target, par, newRandom(nil))
	}
	for next, err := range deal {
		if err != nil {
			return PuzzleSpec{}, err
		}
		if next != like {
			rememberPar(next, par)
			return positionSource(next).Spec, nil
		}
	}
	return PuzzleSpec{}, message.New("errors.par.only", "Par", par)
}

func takeDealt(deal Deal, count int) (response DealResponse, _ error) {
	if count < 0 || count > mostDealt {
		return DealResponse{}, outOfRange("count", 1, mostDealt)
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
