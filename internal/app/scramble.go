package app

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

const maxScrambles = 10_000

// ScrambleRequest asks for solvable tile boards. The same Seed gives the same boards.
type ScrambleRequest struct {
	Size  string  `json:"size"`
	Goal  string  `json:"goal,omitempty"`
	Seed  *uint64 `json:"seed,omitempty"`
	Count int     `json:"count,omitempty"`
}

// ScrambleResponse holds boards that can reach Goal.
type ScrambleResponse struct {
	Goal      string   `json:"goal"`
	Positions []string `json:"positions"`
}

// GoalResponse holds the goal of a puzzle.
type GoalResponse struct {
	Goal string `json:"goal"`
}

// Scramble deals Count boards, or one.
func (a *App) Scramble(_ context.Context, request ScrambleRequest) (ScrambleResponse, error) {
	if request.Count < 0 || request.Count > maxScrambles {
		return ScrambleResponse{}, outOfRange("count", 1, maxScrambles)
	}
	goal, boards, err := Scrambles(request)
	if err != nil {
		return ScrambleResponse{}, err
	}
	response := ScrambleResponse{Goal: goal}
	for board := range boards {
		if response.Positions = append(response.Positions, board); len(response.Positions) >= request.Count {
			break
		}
	}
	return response, nil
}

// Scrambles deals boards without end, whatever the request's Count.
func Scrambles(request ScrambleRequest) (goal string, boards iter.Seq[string], err error) {
	columns, rows, err := notation.ParseSize(request.Size)
	if err != nil {
		return "", nil, err
	}
	target, err := tiles.Ordered(columns, rows)
	if err != nil {
		return "", nil, err
	}
	read, err := notation.Read(target.String(), notation.Options{Goal: request.Goal, Kind: string(puzzle.KindTiles)})
	if err != nil {
		return "", nil, err
	}
	if target, err = tiles.Parse(read.Goal()); err != nil {
		return "", nil, err
	}
	return target.String(), func(yield func(string) bool) {
		random := newRandom(request.Seed)
		for more := true; more; {
			more = yield(tiles.Scramble(target, random).String())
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
