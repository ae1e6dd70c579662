package tiles

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/tiles/internal/beam"
	"github.com/huarong/huarong/tiles/internal/bound"
	"github.com/huarong/huarong/tiles/internal/human"
	"github.com/huarong/huarong/tiles/internal/store"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// The limits where Options sets none.
const (
	DefaultTime   = 2 * time.Second
	DefaultMemory = 2 << 30
)

// Solver finds short solutions, and proves them shortest where it can. It builds its tables when
// they are first needed. It is safe for concurrent use.
type Solver struct {
	store   *store.Store
	mutex   sync.Mutex
	provers map[proverKey]*prover
}

// NewSolver returns a Solver that keeps its tables in a folder, which other processes may share.
// With "", or a folder that cannot be written, it keeps them in memory.
func NewSolver(cacheDir string) *Solver {
	return &Solver{store: store.New(cacheDir), provers: map[proverKey]*prover{}}
}

// Options shapes a search. The zero value counts Steps to the [Ordered] goal for [DefaultTime].
type Options struct {
	Goal   Position
	Metric Metric
	// Optimal searches until the solution is proven shortest, unless Time is set or the context
	// ends. It also allows the tables for Slides, which on 4×4 take some seconds to build.
	Optimal bool
	// Time limits the search. Building tables is not counted.
	Time time.Duration
	// Memory is the limit in bytes.
	Memory int64
	// Workers is how many cores the search may use; 0 means all.
	Workers int
	// Progress, if set, is told how far the building of a slow table has come.
	Progress func(done, total int64)
}

// Solution is a way to the goal.
type Solution struct {
	Line   Line
	Metric Metric
	Length int
	// Optimal says that no solution is shorter. It is set only with proof.
	Optimal bool
	// LowerBound is the length that any solution is proven to need.
	LowerBound int
	// Elapsed is the time of the search, without that of building or loading tables.
	Elapsed time.Duration
}

// Solve returns the shortest solution that it finds. It always has one for a solvable board: when
// time runs out or the context ends, it returns the best so far. Any error but [ErrUnsolvable]
// means bad input.
func (s *Solver) Solve(ctx context.Context, p Position, options Options) (Solution, error) {
	metric, err := grid.ParseMetric(string(options.Metric))
	if err != nil {
		return Solution{}, err
	}
	goal, err := solvableGoal(p, options.Goal)
	if err != nil {
		return Solution{}, err
	}
	options.Metric = Steps
	if metric == Slides {
		options.Metric = Slides
	}
	options.Memory = cmp.Or(options.Memory, DefaultMemory)
	if options.Workers <= 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	given := toBoard(p, goal)
	board, origins := given.Canonical()
	a := attempt{given: given, board: board, origins: origins, options: options, slides: metric == Slides}
	if provable(board) {
		a.prover = s.readyProver(ctx, board, options)
	}
	began := time.Now()
	a.run(ctx)
	length := a.best.Length(a.slides)
	return Solution{
		Line: lineOf(a.best.From(origins)), Metric: options.Metric, Length: length,
		Optimal: length == a.proven, LowerBound: a.proven, Elapsed: time.Since(began),
	}, nil
}

// attempt is one call of Solve. It shortens the best path and raises the proven bound until they meet.
type attempt struct {
	// board is the canonical form of the given one, and origins has the given cell for each of its own.
	given, board tileboard.Board
	origins      []int

	options Options
	slides  bool
	prover  *prover
	best    tileboard.Path
	proven  int
}

// minSearchTime is how long a board is worked on even after the context has ended, since the human
// method alone is twice as long as need be.
const minSearchTime = 3 * time.Millisecond

func (a *attempt) run(ctx context.Context) {
	limit := cmp.Or(a.options.Time, DefaultTime)
	if a.options.Optimal && a.options.Time == 0 {
		limit = math.MaxInt64 / 2
	}
	began := time.Now()
	left := func() time.Duration { return limit - time.Since(began) }
	switch {
	case a.prover != nil:
		a.prove(ctx, limit-min(limit/8, 50*time.Millisecond))
	case a.options.Optimal:
		a.shorten(ctx, min(limit/50, 20*time.Millisecond))
		a.prove(ctx, min(limit/20, 100*time.Millisecond))
		a.shorten(ctx, min(left()/2, DefaultTime))
		a.prove(ctx, left())
	default:
		// A short try at proof settles boards that are near the goal, and raises the others' bound.
		a.prove(ctx, limit/40)
	}
	a.shorten(ctx, left())
}

func (a *attempt) done() bool { return a.best != nil && a.best.Length(a.slides) == a.proven }

func (a *attempt) prove(ctx context.Context, within time.Duration) {
	if a.done() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	below := math.MaxInt
	if a.best != nil {
		below = a.best.Length(a.slides)
	}
	var path tileboard.Path
	if a.prover != nil {
		path, a.proven = a.prover.solve(ctx, a.board, a.options.Workers)
	} else {
		path, a.proven = bound.Search(ctx, a.board, a.slides, a.proven, below)
	}
	if path != nil {
		a.best = path
	}
}

func (a *attempt) shorten(ctx context.Context, within time.Duration) {
	if a.done() || a.best != nil && (ctx.Err() != nil || within <= 0) {
		return
	}
	if ctx.Err() != nil {
		ctx, within = context.WithoutCancel(ctx), minSearchTime
	}
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	if a.best == nil {
		a.best = a.humanPath()
	}
	a.best = beam.Shorten(ctx, a.board, a.best, beam.Options{
		Slides: a.slides, Enough: a.proven, Workers: a.options.Workers, Memory: a.options.Memory,
	})
}

// humanPath is found on the board as given, so that no answer is longer than that of [Human].
func (a *attempt) humanPath() tileboard.Path {
	canonical := make([]int, len(a.origins))
	for cell, origin := range a.origins {
		canonical[origin] = cell
	}
	return human.Join(a.given, human.Solve(a.given)).From(canonical)
}
