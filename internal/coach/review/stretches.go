package review

import (
	"context"
	"slices"

	"github.com/huarong/huarong/internal/puzzle"
)

const (
	mostStretches = 3
	// A stretch spans at most this many moves, or a tenth of a longer game.
	stretchSpan = 8
	// A better line is as long as its stretch, within these bounds.
	shortestBetter, longestBetter = 5, 40
)

// Stretch is a part of a game that cost moves. It begins and ends with a move that did.
type Stretch struct {
	// From and To count the moves made before it and by its end.
	From int `json:"from"`
	To   int `json:"to"`
	// Lost is how much longer it made the game.
	Lost int `json:"lost"`
	// Position is where it began.
	Position string `json:"position"`
	// Better is the beginning of the shortest solution that was found from there.
	Better puzzle.Line `json:"better"`
}

func (r *reviewer) stretches(ctx context.Context, measured measurement) ([]Stretch, error) {
	options := r.options
	options.Optimal = measured.exact
	if !measured.exact {
		options.Time = min(options.Time, reviewEstimateTime) / stretchShare
	}
	stretches := []Stretch{}
	for _, stretch := range costliest(measured.distances) {
		at := r.replay.after(stretch.From)
		best, err := r.solve(ctx, at, options)
		if err != nil {
			return nil, err
		}
		// An estimate may name a stretch that the solver cannot improve on.
		if last := len(r.replay.moves); !best.Found || best.Length >= last-stretch.From+measured.distances[last] {
			continue
		}
		better := best.Moves.Counted(options.Metric)
		shown := min(max(stretch.To-stretch.From, shortestBetter), longestBetter, len(better))
		stretch.Position, stretch.Better = at.Position(), append(puzzle.Line{}, better[:shown]...)
		stretches = append(stretches, stretch)
	}
	return stretches, nil
}

// costliest finds the stretches that lost most. One move loses two at most, too little to judge by.
func costliest(distances []int) (stretches []Stretch) {
	losses := make([]int, max(len(distances)-1, 0))
	for i := range losses {
		losses[i] = distances[i+1] + 1 - distances[i]
	}
	span := max(stretchSpan, len(losses)/10)
	for range mostStretches {
		var worst, window Stretch
		for i, loss := range losses {
			window.To, window.Lost = i+1, window.Lost+loss
			if slices.ContainsFunc(stretches, func(taken Stretch) bool { return taken.From <= i && i < taken.To }) {
				window = Stretch{From: i + 1}
				continue
			}
			for window.From < window.To && (window.To-window.From > span || losses[window.From] == 0) {
				window.From, window.Lost = window.From+1, window.Lost-losses[window.From]
			}
			if window.Lost > worst.Lost {
				worst = window
			}
		}
		if worst.Lost == 0 {
			break
		}
		stretches = append(stretches, worst)
	}
	return stretches
}
