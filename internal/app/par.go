package app

import (
	"context"
	"sync"
	"time"

	"github.com/huarong/huarong/internal/puzzle"
)

// The limits of the search for the par of a position that is no level.
const (
	parTime        = time.Second
	parMemory      = 256 << 20
	rememberedPars = 1024
)

// knownPars spares a search at every move. Pars are facts, so all Apps share them; 0 is none.
var knownPars = struct {
	sync.Mutex
	of map[puzzle.Puzzle]int
}{of: map[puzzle.Puzzle]int{}}

func rememberPar(start puzzle.Puzzle, par int) {
	knownPars.Lock()
	defer knownPars.Unlock()
	if len(knownPars.of) >= rememberedPars {
		clear(knownPars.of)
	}
	knownPars.of[start] = par
}

// parOf is the length of a shortest solution, or 0 if there is none or it is not proven in time.
func (a *App) parOf(ctx context.Context, start puzzle.Puzzle) int {
	if !puzzle.Provable(start) && !start.Kind().Traits().Explorable {
		return 0
	}
	knownPars.Lock()
	par, known := knownPars.of[start]
	knownPars.Unlock()
	if !known {
		best, err := a.config.Solver.Solve(ctx, start, puzzle.Options{Time: parTime, Memory: parMemory, Workers: a.config.Workers})
		if err == nil && best.Optimal {
			par = best.Length
		}
		if ctx.Err() == nil {
			rememberPar(start, par)
		}
	}
	return par
}
