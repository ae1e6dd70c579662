package app

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// exploreTime is the default limit, which is longer than a search's since half a count is of no use.
const exploreTime = 30 * time.Second

// ExploreResponse describes every position that blocks can reach. If StoppedBy is set, it has no figures.
type ExploreResponse struct {
	Kind      puzzle.Kind `json:"kind"`
	Position  string      `json:"position"`
	Goal      string      `json:"goal"`
	Solvable  *bool       `json:"solvable"`
	Reachable *int        `json:"reachable"`
	// ByMoves counts the positions at each distance from the goal, from 0. It is empty without a solution.
	ByMoves           []int        `json:"by_moves"`
	ShortestSolutions *json.Number `json:"shortest_solutions"`
	Length            *int         `json:"length"`
	// Hardest is a position that is as far from the goal as any.
	Hardest       *string         `json:"hardest"`
	HardestLength *int            `json:"hardest_length"`
	StoppedBy     puzzle.Limit    `json:"stopped_by,omitempty"`
	Why           message.Message `json:"why"`

	Start  puzzle.Puzzle  `json:"-"`
	Family *blocks.Family `json:"-"`
}

// Explore visits every position that blocks can reach. Reaching a limit is an answer, not an error.
func (a *App) Explore(ctx context.Context, request CheckRequest) (ExploreResponse, error) {
	start, options, err := a.prepare(request)
	if err != nil {
		return ExploreResponse{}, err
	}
	options.Time = cmp.Or(options.Time, exploreTime)
	family, limit, err := puzzle.Explore(ctx, start, options)
	if err != nil {
		return ExploreResponse{}, err
	}
	response := ExploreResponse{Kind: start.Kind(), Position: start.Position(), Goal: start.Goal(), ByMoves: []int{}, Start: start, Family: family}
	if family == nil {
		response.StoppedBy, response.Why = limit, message.New("explore.stopped."+string(limit))
		return response, nil
	}
	all := puzzle.OverviewOf(start, family)
	response.Solvable, response.Reachable = new(all.Hardest != nil), &all.Reachable
	response.ShortestSolutions = new(json.Number(all.ShortestSolutions))
	response.Why = message.New("why.unreachable", "Count", all.Reachable)
	if all.Hardest != nil {
		response.ByMoves, response.Length = all.ByMoves, &all.Length
		response.Hardest, response.HardestLength = new(all.Hardest.Position()), new(len(all.ByMoves)-1)
		response.Why = message.New("why.reachable", "Count", all.Reachable)
	}
	return response, nil
}
