package lessons

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// A practice board takes at least this many steps of the guide.
const minPracticeSteps = 8

// technique is how a strip is put home.
type technique int

const (
	pairing  technique = iota // its last two tiles go in together
	lifting                   // its last tile goes in by 123 + 4
	either                    // as a pair, unless its last tile happens to be parked for 123 + 4
	circling                  // its one tile walks, and each cell of the way is explained
)

// method teaches a part of the way to solve a square board in order.
type method struct {
	side      int
	plan      plan
	technique technique
	// given holds the tiles with which every practice board begins.
	given []int
	// quiet has the coach name the strip, and leave the steps to the player.
	quiet bool
	// successID, if set, is the message for reaching the aim.
	successID string
}

func (method) accepts(_ context.Context, start puzzle.Puzzle) bool { return verdictOf(start).Solvable }

func (m method) reached(a attempt) bool { return m.plan.finished(asTiles(a.now()).At) == len(m.plan) }

func (m method) deal(random *rand.Rand) puzzle.Puzzle {
	goal, _ := tiles.Ordered(m.side, m.side)
	rest := slices.DeleteFunc(goal.Cells(), func(tile int) bool { return slices.Contains(m.given, tile) })
	for {
		random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
		p, _ := tiles.New(m.side, m.side, slices.Concat(m.given, rest))
		board := puzzle.Tiles{At: p, Target: goal}
		if cellOf(p, len(m.given)+1) == len(m.given) || !verdictOf(board).Solvable {
			continue
		}
		length := 0
		for _, s := range m.steps(p) {
			length += len(s.line)
		}
		if length >= minPracticeSteps {
			return board
		}
	}
}

func (m method) next(p tiles.Position) step {
	done := m.plan.finished(p)
	s := task{m.plan[done], p, m.plan[:done].tiles()}.next(m.technique)
	// Where an aim has several strips to go, say which one this is.
	if several := len(m.plan.tiles())-len(m.given) > m.side; several && m.plan[done].number > 0 {
		s.text = m.plan[done].name("stage.", "Step", s.text)
	}
	return s
}

func (m method) steps(p tiles.Position) (steps []step) {
	for done := m.plan.finished(p); done < len(m.plan); done = m.plan.finished(p) {
		s := m.next(p)
		// A strip may fall into place half-way through a step, and must not then be broken.
		for i, move := range s.line {
			if p, _ = p.Apply(move); m.plan.finished(p) > done {
				s.line = s.line[:i+1]
				break
			}
		}
		steps = append(steps, s)
	}
	return steps
}

func (m method) show(_ context.Context, a attempt) (shown []Demonstration, _ error) {
	for _, s := range m.steps(asTiles(a.now()).At) {
		var moves []string
		for _, push := range puzzle.TileLine(s.line) {
			moves = append(moves, push.String())
		}
		shown = append(shown, Demonstration{s.text, s.Pointers, moves})
	}
	return shown, nil
}

func (m method) advise(_ context.Context, a attempt) (Advice, error) {
	p := asTiles(a.now()).At
	if m.reached(a) {
		return Advice{Text: message.New(cmp.Or(m.successID, "learn.reached")), Finished: labels(m.plan.tiles())}, nil
	}
	s := m.next(p)
	if done := m.plan.finished(p); m.quiet {
		return Advice{Text: m.plan[done].announce(), Warning: m.broken(a, s), Finished: labels(m.plan[:done].tiles())}, nil
	}
	return Advice{Text: s.text, Pointers: s.Pointers, Warning: m.broken(a, s), Finished: labels(m.settled(p, s))}, nil
}

// settled returns the tiles that are home, and stay there during a step.
func (m method) settled(p tiles.Position, s step) []int {
	done := m.plan.finished(p)
	begun := atHome(p, m.plan[done].walked())
	if s.movesHomeTiles || m.plan[done].number == 0 {
		begun = slices.DeleteFunc(slices.Clone(m.plan[done].tiles), func(tile int) bool {
			return cellOf(p, tile) != home(tile) || slices.Contains(s.Pieces, strconv.Itoa(tile))
		})
	}
	return slices.Concat(m.plan[:done].tiles(), begun)
}

// broken names a strip that was once finished, or else a tile that the lesson began with at home.
func (m method) broken(a attempt, next step) *Warning {
	start, p := asTiles(a.boards[0]).At, asTiles(a.now()).At
	done := m.plan.finished(p)
	working := m.plan[done]
	if intact, ok := lastWhen(a, func(then tiles.Position) bool { return m.plan.finished(then) > done }); ok {
		return &Warning{working.name("learn.broken."), intact}
	}
	began, kept := atHome(start, working.walked()), atHome(p, working.walked())
	if done != m.plan.finished(start) || next.movesHomeTiles || working.number == 0 || len(kept) >= len(began) {
		return nil
	}
	intact, _ := lastWhen(a, func(then tiles.Position) bool {
		return m.plan.finished(then) == done && len(atHome(then, began)) == len(began)
	})
	return &Warning{message.New("learn.broken.tile", "Tile", began[len(kept)]), intact}
}

// lastWhen returns how many moves had been made when something was last true of the board.
func lastWhen(a attempt, holds func(tiles.Position) bool) (int, bool) {
	for moves, board := range slices.Backward(a.boards) {
		if holds(asTiles(board).At) {
			return moves, true
		}
	}
	return 0, false
}
