//go:build js

package main

import (
	"context"
	"encoding/json"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// warmUp solves the classic opening while the player looks at the menu. A browser optimises only code
// that has run, so the first hint would otherwise take several times as long as the rest.
func warmUp() {
	if opening, err := blocks.Parse("FCCZ/FCCZ/MGGH/MbcH/a..d"); err == nil {
		_, _ = blocks.Solve(context.Background(), opening, blocks.Options{}) // only the running matters
	}
}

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
