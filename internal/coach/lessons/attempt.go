package lessons

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

const maxMoves = 10_000

// attempt is a start and what was done to it.
type attempt struct {
	// boards holds the start, and then the board after each move.
	boards []puzzle.Puzzle
	// moves holds all that was done as it was sent, uses of a tool too, and slides the real moves among them.
	moves  []string
	slides puzzle.Line
}

func (a attempt) now() puzzle.Puzzle { return a.boards[len(a.boards)-1] }

func (l Lesson) replay(ctx context.Context, start string, moves []string) (attempt, error) {
	board, err := puzzle.New(start, "")
	if err != nil {
		return attempt{}, err
	}
	if !slices.ContainsFunc(l.Examples, func(p puzzle.Puzzle) bool { return sameKindAndSize(p, board) }) || !l.teacher.accepts(ctx, board) {
		return attempt{}, message.New("errors.lesson.board", "Name", l.ID)
	}
	if len(moves) > maxMoves {
		return attempt{}, message.New("errors.lesson.long", "Most", maxMoves)
	}
	a := attempt{boards: []puzzle.Puzzle{board}}
	for i, move := range moves {
		// A board on which tiles may be swapped is there to be played with, so it never stops.
		if l.Tool != Swap && l.teacher.reached(a) {
			break
		}
		if !l.play(&a, move) {
			return attempt{}, message.New("errors.lesson.move", "Number", i+1, "Move", message.Quote(move))
		}
	}
	return a, nil
}

func sameKindAndSize(a, b puzzle.Puzzle) bool {
	columns, rows := a.Size()
	otherColumns, otherRows := b.Size()
	return a.Kind() == b.Kind() && columns == otherColumns && rows == otherRows
}

// play adds a move to an attempt, which is of no further use if the move is not legal.
func (l Lesson) play(a *attempt, move string) (legal bool) {
	next := a.now()
	switch {
	case l.Tool == Claim && move == string(Claim):
		legal = true
	case l.Tool == Swap && isSwap(move):
		next, legal = playSwap(asTiles(next), move)
	default:
		slide, err := puzzle.ParseMove(next, move)
		if err == nil {
			next, err = next.Play(slide)
		}
		a.slides, legal = append(a.slides, slide), err == nil
	}
	a.boards, a.moves = append(a.boards, next), append(a.moves, move)
	return legal
}

func isSwap(move string) bool { return strings.HasPrefix(move, string(Swap)) }

func swapMove(a, b int) string { return fmt.Sprintf("%s %d %d", Swap, a, b) }

func playSwap(board puzzle.Tiles, move string) (puzzle.Puzzle, bool) {
	var a, b int
	_, err := fmt.Sscanf(move, string(Swap)+" %d %d", &a, &b)
	if err != nil || move != swapMove(a, b) || a == b || min(a, b) < 1 || max(a, b) >= len(board.At.Cells()) {
		return nil, false
	}
	board.At = board.At.Swap(a, b)
	return board, true
}

// A lesson's boards are all of one kind, which replay has checked.

func asTiles(board puzzle.Puzzle) puzzle.Tiles {
	t, _ := board.(puzzle.Tiles)
	return t
}

func asBlocks(board puzzle.Puzzle) puzzle.Blocks {
	b, _ := board.(puzzle.Blocks)
	return b
}
