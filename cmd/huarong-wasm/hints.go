//go:build js

package main

import (
	"context"
	"encoding/json"

	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// prepareHints builds the tables for a 4×4 game that has just opened, while the player looks at it.
// The page has no folder to keep them in, and they take longer than a hint may.
func prepareHints(ctx context.Context, solver *puzzle.Solver, game []byte) {
	var opened struct{ Goal string }
	if json.Unmarshal(game, &opened) != nil {
		return
	}
	if goal, err := tiles.Parse(opened.Goal); err == nil && goal.Columns() == 4 && goal.Rows() == 4 {
		_ = solver.Tiles().Build(ctx, goal, tiles.Steps, nil) // a hint tries again, and manages without
	}
}
