package app

import (
	"context"

	"github.com/huarong/huarong/internal/coach/review"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

// PlayedRequest names a game: a stored Result, or a Puzzle with its Moves, which a link may bring itself.
type PlayedRequest struct {
	Result string      `json:"result,omitempty"`
	Puzzle string      `json:"puzzle,omitempty"`
	Goal   string      `json:"goal,omitempty"`
	Size   string      `json:"size,omitempty"`
	Kind   puzzle.Kind `json:"kind,omitempty"`
	Moves  string      `json:"moves,omitempty"`
}

// ReviewRequest asks where a game lost moves. A limit of 0 is the default.
type ReviewRequest struct {
	PlayedRequest
	Metric      string `json:"metric,omitempty"`
	TimeMS      int64  `json:"time_ms,omitempty"`
	MemoryBytes int64  `json:"memory_bytes,omitempty"`

	Progress func(done, total int64)  `json:"-"`
	Searched func(depth, visited int) `json:"-"`
}

// ReviewResponse is the answer of the review command and operation.
type ReviewResponse struct {
	Kind     puzzle.Kind `json:"kind"`
	Position string      `json:"position"`
	Goal     string      `json:"goal"`
	review.Review

	Start puzzle.Puzzle `json:"-"`
}

// Review measures every position of a game. It changes no record.
func (a *App) Review(ctx context.Context, request ReviewRequest) (ReviewResponse, error) {
	played, err := a.Played(ctx, request.PlayedRequest)
	if err != nil {
		return ReviewResponse{}, err
	}
	start := played.Start
	_, options, err := a.prepare(CheckRequest{
		Puzzle: start.Position(), Goal: start.Goal(), TimeMS: request.TimeMS, MemoryBytes: request.MemoryBytes,
		Progress: request.Progress, Searched: request.Searched,
	})
	if err != nil {
		return ReviewResponse{}, err
	}
	options.Metric, err = puzzle.ParseMetric(request.Metric)
	if err != nil {
		return ReviewResponse{}, err
	}
	found, err := review.Game(ctx, a.config.Solver, start, played.Moves, played.TimesMS, options)
	return ReviewResponse{start.Kind(), start.Position(), start.Goal(), found, start}, err
}

// Played reads the game that a request names.
func (a *App) Played(ctx context.Context, request PlayedRequest) (notation.Played, error) {
	if request.Result != "" {
		if request != (PlayedRequest{Result: request.Result}) {
			return notation.Played{}, message.New("errors.request.played")
		}
		g, err := a.loadResult(ctx, request.Result)
		if err != nil {
			return notation.Played{}, err
		}
		return playedOf(g.Game)
	}
	options := notation.Options{Goal: request.Goal, Size: request.Size, Kind: string(request.Kind)}
	if request.Moves == "" {
		return notation.ReadPlayed(request.Puzzle, options)
	}
	start, err := notation.Read(request.Puzzle, options)
	if err != nil {
		return notation.Played{}, err
	}
	moves, err := notation.ReadMoves(start, request.Moves)
	return notation.Played{Start: start, Moves: moves}, err
}
