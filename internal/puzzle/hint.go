package puzzle

import (
	"context"
	"sync"
	"time"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/platform/timeslice"
)

// How long a hint may think. Each leaves room for the answer that follows when time runs out.
const (
	provableHintTime = 40 * time.Millisecond * timeslice.Slowdown
	largeHintTime    = 230 * time.Millisecond
)

// Hint is the next move of a plan: one move of a block, or one step of a tile.
type Hint struct {
	Move Move
	// Piece is the letter or number that moves.
	Piece string
	// Remaining counts the plan's moves, this one included.
	Remaining int
	// Exact says that no solution is shorter than Remaining.
	Exact bool
	// LowerBound is the length that any solution is proven to need.
	LowerBound int
	// Reason is set by HumanHint.
	Reason *message.Message
}

// plan is a way to the goal. Remembering it is what keeps unproven hints from circling: the
// position after a hint already has a plan that is one shorter, and only a shorter one replaces it.
type plan struct {
	moves   Line
	reasons []*message.Message
	exact   bool
	bound   int
}

// rest is the plan after its first move.
func (p plan) rest() plan {
	p.moves, p.bound = p.moves[1:], max(p.bound-1, 0)
	if p.reasons != nil {
		p.reasons = p.reasons[1:]
	}
	return p
}

// Hint returns the first move of the shortest solution that it finds: for tiles, in the time of a blink.
func (s *Solver) Hint(ctx context.Context, p Puzzle) (Hint, error) {
	key := planKey{at: p}
	known, ok := s.plans.get(key)
	var options Options
	if p.Kind() == KindTiles && Provable(p) {
		// A deadline, unlike Options.Time, also ends the wait for tables, which are then finished behind.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, provableHintTime)
		defer cancel()
	} else if p.Kind() == KindTiles {
		if ok {
			return s.follow(key, known)
		}
		options.Time = largeHintTime
	}
	if !known.exact {
		best, err := s.solveForHint(ctx, p, options)
		if err != nil {
			return Hint{}, err
		}
		if !ok || best.Length <= len(known.moves) {
			known = plan{moves: best.Moves.Counted(""), exact: best.Optimal, bound: best.LowerBound}
		}
	}
	return s.follow(key, known)
}

// HumanHint returns the next step of the human method, with its reason.
func (s *Solver) HumanHint(ctx context.Context, p Puzzle) (Hint, error) {
	key := planKey{at: p, human: true}
	known, ok := s.plans.get(key)
	if !ok {
		best, err := s.solveForHint(ctx, p, Options{Human: true})
		if err != nil {
			return Hint{}, err
		}
		known = humanPlan(best.Stages)
	}
	return s.follow(key, known)
}

// humanPlan leaves out a step that the next stage takes back, so that no position comes twice in a row.
func humanPlan(stages []Stage) (steps plan) {
	for _, stage := range stages {
		for _, step := range stage.Moves.Counted(Steps) {
			if last := len(steps.moves) - 1; last >= 0 && steps.moves[last] == step.Reverse() {
				steps.moves, steps.reasons = steps.moves[:last], steps.reasons[:last]
				continue
			}
			steps.moves, steps.reasons = append(steps.moves, step), append(steps.reasons, &stage.Text)
		}
	}
	return steps
}

func (s *Solver) solveForHint(ctx context.Context, p Puzzle, options Options) (Solution, error) {
	if p.Solved() {
		return Solution{}, message.New("solver.hint-solved")
	}
	best, err := s.Way(ctx, p, options)
	switch {
	case err != nil || best.Found:
		return best, err
	case best.Solvable == nil:
		return best, message.New("solver.hint-limit")
	}
	return best, message.New("solver.hint-unsolvable")
}

func (s *Solver) follow(key planKey, way plan) (Hint, error) {
	hint := Hint{Move: way.moves[0], Piece: key.at.Movers(way.moves[0])[0], Remaining: len(way.moves), Exact: way.exact, LowerBound: way.bound}
	if way.reasons != nil {
		hint.Reason = way.reasons[0]
	}
	next, err := key.at.Play(hint.Move)
	if err != nil {
		return Hint{}, err
	}
	s.plans.offer(key, way)
	if !next.Solved() {
		s.plans.offer(planKey{next, key.human}, way.rest())
	}
	return hint, nil
}

type planKey struct {
	at    Puzzle
	human bool
}

// plans remembers the latest plans, in two generations so that the oldest can be dropped at once.
type plans struct {
	mutex         sync.Mutex
	recent, older map[planKey]plan
}

const plansPerGeneration = 1024

func (c *plans) get(key planKey) (plan, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	way, ok := c.recent[key]
	if !ok {
		way, ok = c.older[key]
	}
	return way, ok
}

// offer keeps a plan, unless a shorter one is known.
func (c *plans) offer(key planKey, way plan) {
	if known, ok := c.get(key); ok && len(known.moves) < len(way.moves) {
		way = known
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.recent == nil || len(c.recent) >= plansPerGeneration {
		c.recent, c.older = map[planKey]plan{}, c.recent
	}
	c.recent[key] = way
}
