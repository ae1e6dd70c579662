package app

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/huarong/huarong/internal/coach"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/pace"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// ScrambleRequest asks for solvable tile boards, with Par for those that take exactly so many steps.
// The same Seed gives the same boards.
type ScrambleRequest struct {
	Size  string  `json:"size"`
	Goal  string  `json:"goal,omitempty"`
	Par   *int    `json:"par,omitempty"`
	Seed  *uint64 `json:"seed,omitempty"`
	Count int     `json:"count,omitempty"`
}

// GoalResponse holds the goal of a puzzle.
type GoalResponse struct {
	Goal string `json:"goal"`
}

// Scramble deals Count boards, or one.
func (a *App) Scramble(ctx context.Context, request ScrambleRequest) (DealResponse, error) {
	boards, err := a.Scrambles(ctx, request)
	if err != nil {
		return DealResponse{}, err
	}
	return takeDealt(boards, request.Count)
}

// Scrambles deals boards whatever the request's Count: without end, or each of a par once.
func (a *App) Scrambles(ctx context.Context, request ScrambleRequest) (Deal, error) {
	columns, rows, err := notation.ParseSize(request.Size)
	if err != nil {
		return nil, err
	}
	goal, err := tiles.Ordered(columns, rows)
	if err != nil {
		return nil, err
	}
	read, err := notation.Read(goal.String(), notation.Options{Goal: request.Goal, Kind: string(puzzle.KindTiles)})
	if err != nil {
		return nil, err
	}
	if goal, err = tiles.Parse(read.Goal()); err != nil {
		return nil, err
	}
	random := newRandom(request.Seed)
	if request.Par != nil {
		return coach.BoardsOfPar(ctx, a.config.Solver.Tiles(), goal, *request.Par, random), nil
	}
	return func(yield func(puzzle.Puzzle, error) bool) {
		for more := true; more; {
			err := pace.Err(ctx)
			more = yield(puzzle.Tiles{At: tiles.Scramble(goal, random), Target: goal}, err) && err == nil
		}
	}, nil
}

// Goal shows the goal of a puzzle without opening a game.
func (a *App) Goal(_ context.Context, spec PuzzleSpec) (GoalResponse, error) {
	from, err := resolve(spec)
	if err != nil {
		return GoalResponse{}, err
	}
	return GoalResponse{from.deal().Goal()}, nil
}

// newRandom has more states than a 5×5 board has scrambles, unless it is seeded.
func newRandom(seed *uint64) *rand.Rand {
	if seed != nil {
		return rand.New(rand.NewPCG(*seed, 0))
	}
	return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
}

func scramble(goal tiles.Position) puzzle.Puzzle {
	return puzzle.Tiles{At: tiles.Scramble(goal, newRandom(nil)), Target: goal}
}

var goalStyles = map[string]func(columns, rows int) (tiles.Position, error){
	"ordered": tiles.Ordered,
	"snake":   tiles.Snake,
	"spiral":  tiles.Spiral,
}

// styledGoal counts the blank's cell from 1; with 0 the style decides.
func styledGoal(columns, rows int, style string, blank int) (tiles.Position, error) {
	style = cmp.Or(style, "ordered")
	if err := oneOf("goal_style", style, "ordered", "snake", "spiral"); err != nil {
		return tiles.Position{}, err
	}
	goal, err := goalStyles[style](columns, rows)
	switch {
	case err != nil || blank == 0:
		return goal, err
	case style != "ordered":
		return goal, message.New("errors.request.blank")
	case blank < 0 || blank > columns*rows:
		return goal, outOfRange("blank", 1, columns*rows)
	}
	return tiles.OrderedAround(columns, rows, (blank-1)%columns, (blank-1)/columns)
}
