package lessons

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// Parity is the count that decides whether a board can be solved.
type Parity struct {
	Inversions int `json:"inversions"`
	// Pairs lists the inversions, each as the larger tile and the smaller that comes after it.
	Pairs [][]int `json:"pairs"`
	// BlankRows is set on an even width, where it is added to the inversions.
	BlankRows *int `json:"blank_rows,omitempty"`
	Solvable  bool `json:"solvable"`
}

// The three kinds of move, each of which the player must try.
const (
	sideways = "sideways"
	upright  = "upright"
	swapped  = "swap"
)

// parity shows that no slide changes the verdict, and that every swap does.
type parity struct{}

func verdictOf(board puzzle.Puzzle) tiles.Verdict {
	verdict, _ := tiles.Check(asTiles(board).At, asTiles(board).Target) // The sizes agree.
	return verdict
}

func (parity) accepts(context.Context, puzzle.Puzzle) bool { return true }

func (parity) deal(random *rand.Rand) puzzle.Puzzle {
	side := 3 + random.IntN(2)
	goal, _ := tiles.Ordered(side, side)
	return puzzle.Tiles{At: tiles.Scramble(goal, random).Swap(1, 2), Target: goal}
}

func kindOf(move string) string {
	switch {
	case isSwap(move):
		return swapped
	case strings.ContainsAny(move, "LRlr"):
		return sideways
	}
	return upright
}

// wanted lists the kinds of move that are still to be made.
func (parity) wanted(a attempt) []string {
	kinds := slices.DeleteFunc([]string{sideways, upright}, func(kind string) bool {
		return slices.ContainsFunc(a.moves, func(move string) bool { return kindOf(move) == kind })
	})
	if !verdictOf(a.now()).Solvable {
		kinds = append(kinds, swapped)
	}
	return kinds
}

func (l parity) reached(a attempt) bool { return len(l.wanted(a)) == 0 }

func (l parity) advise(_ context.Context, a attempt) (Advice, error) {
	text := message.New("learn.parity.reached")
	if wanted := l.wanted(a); len(wanted) > 0 {
		text = message.New("learn.parity.try." + wanted[0])
	}
	if n := len(a.moves); n > 0 {
		text = message.New("learn.both", "First", effect(a.boards[n-1], a.now(), a.moves[n-1]), "Second", text)
	}
	return Advice{Text: text, Parity: countInversions(a.now())}, nil
}

// effect says what a move does to the count.
func effect(before, after puzzle.Puzzle, move string) message.Message {
	kind := kindOf(move)
	if columns, _ := before.Size(); kind == upright && columns%2 == 0 {
		kind += "-even"
	}
	return message.New("learn.parity."+kind, "Before", verdictOf(before).Inversions, "After", verdictOf(after).Inversions)
}

func countInversions(board puzzle.Puzzle) *Parity {
	verdict, p := verdictOf(board), asTiles(board).At
	count := &Parity{Inversions: verdict.Inversions, Pairs: [][]int{}, Solvable: verdict.Solvable}
	if p.Columns()%2 == 0 {
		count.BlankRows = &verdict.BlankRowsFromGoal
	}
	cells := p.Cells()
	for i, larger := range cells {
		for _, smaller := range cells[i+1:] {
			if smaller != tiles.Blank && smaller < larger {
				count.Pairs = append(count.Pairs, []int{larger, smaller})
			}
		}
	}
	return count
}

func (l parity) show(_ context.Context, a attempt) (shown []Demonstration, _ error) {
	board := asTiles(a.now())
	for _, kind := range l.wanted(a) {
		before := board
		move, moved := example(kind, &board)
		shown = append(shown, Demonstration{effect(before, board, move), pointAt(moved, nil), []string{move}})
	}
	return shown, nil
}

// example makes a move of a kind, and returns it with the tiles that it moved.
func example(kind string, board *puzzle.Tiles) (string, []int) {
	if kind == swapped {
		fix := verdictOf(*board).Fix
		board.At = board.At.Swap(fix[0], fix[1])
		return swapMove(fix[0], fix[1]), fix[:]
	}
	d := tiles.Down
	if kind == sideways {
		d = tiles.Right
	}
	if _, ok := board.At.Mover(d); !ok {
		d = d.Opposite()
	}
	tile, _ := board.At.Mover(d)
	board.At, _ = board.At.Apply(d)
	return d.String(), []int{tile}
}
