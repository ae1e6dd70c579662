package lessons

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// noWayOut is the traditional layout 走投无路.
const noWayOut = "FCCZ/FCCZ/MHaG/MHbG/c..d"

const (
	shuffleMoves = 400
	// After this many moves the coach begins to ask whether there is a way at all.
	doubtAfter = 12
)

// deadEnd teaches that a layout may have no solution, and how that can be known.
type deadEnd struct{}

func (deadEnd) accepts(ctx context.Context, start puzzle.Puzzle) bool {
	if len(start.View().Roles()) == 0 {
		return false
	}
	_, err := shortest(ctx, start)
	return errors.Is(err, blocks.ErrUnsolvable)
}

func (deadEnd) deal(random *rand.Rand) puzzle.Puzzle {
	board := asBlocks(boards(noWayOut)[0])
	for range shuffleMoves {
		moves := board.At.LegalMoves()
		board.At, _ = board.At.Apply(moves[random.IntN(len(moves))])
	}
	return board
}

func (deadEnd) reached(a attempt) bool {
	return len(a.moves) > 0 && a.moves[len(a.moves)-1] == string(Claim)
}

func (d deadEnd) advise(ctx context.Context, a attempt) (Advice, error) {
	switch {
	case d.reached(a):
		family, err := blocks.Explore(ctx, asBlocks(a.now()).At, blocks.Options{})
		if err != nil {
			return Advice{}, err
		}
		return Advice{Text: message.New("learn.dead-end.proof", "Layouts", family.Size())}, nil
	case len(a.moves) < doubtAfter:
		return Advice{Text: message.New("learn.dead-end.try")}, nil
	}
	return Advice{Text: message.New("learn.dead-end.doubt")}, nil
}

// show begins the proof: it makes each move that the board allows, and takes it back.
func (deadEnd) show(_ context.Context, a attempt) (shown []Demonstration, _ error) {
	const mostShown = 4
	moves := asBlocks(a.now()).At.LegalMoves()
	for i, move := range moves[:min(len(moves), mostShown)] {
		text := message.New("learn.dead-end.list", "Number", i+1, "Total", len(moves))
		shown = append(shown, Demonstration{text, Pointers{Pieces: []string{string(move.Piece)}}, []string{move.String(), move.Reverse().String()}})
	}
	return append(shown, Demonstration{Text: message.New("learn.dead-end.repeat"), Moves: []string{string(Claim)}}), nil
}
