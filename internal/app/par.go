package app

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/huarong/huarong/internal/puzzle"
)

// The limits of the search for the par of a position that is no level.
const (
	parTime    = time.Second
	parMemory  = 256 << 20
	cachedPars = 1024
)

// knownPars saves a search at every move. A par never changes, so all Apps share them; 0 is none.
var knownPars, _ = lru.New[puzzle.Puzzle, int](cachedPars) // fails only for a size below 1

// parOf is the length of a shortest solution, or 0 if there is none or it is not proven in time.
func (a *App) parOf(ctx context.Context, start puzzle.Puzzle) int {
	if !puzzle.Provable(start) && !start.Kind().Traits().Explorable {
		return 0
	}
	par, known := knownPars.Get(start)
	if !known {
		// Only a proof gives a par, so blocks spend all the time on it. Tiles would wait for slow tables.
		options := puzzle.Options{Optimal: start.Kind().Traits().Explorable, Time: parTime, Memory: parMemory, Workers: a.config.Workers}
		best, err := a.config.Solver.Solve(ctx, start, options)
		if err == nil && best.Optimal {
			par = best.Length
		}
		if ctx.Err() == nil {
			knownPars.Add(start, par)
		}
	}
	return par
}
