package notation

import (
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// isScramble recognises the moves of tiles, as a speed solver's timer gives them: "R2 D L D R".
func (r reader) isScramble(text string) bool {
	line, err := tiles.ParseLine(inLetters(bareMoves(text)))
	return err == nil && len(line) > 1 && r.kind != puzzle.KindBlocks
}

// readScramble plays the moves from the goal.
func (r reader) readScramble(text, goal string) (board, error) {
	if r.size == (size{}) {
		return board{}, message.New("errors.input.scramble-size")
	}
	solved, err := tiles.Ordered(r.size.columns, r.size.rows)
	if err != nil {
		return board{}, err
	}
	b := board{position: solved.String()}
	if r.hasGoal {
		b.position, err = b.readGoal(goal)
		if err != nil {
			return board{}, message.New("errors.input.goal", "Cause", err)
		}
	}
	at, err := puzzle.New(b.position, "")
	if err != nil {
		return board{}, message.New("errors.input.goal", "Cause", err)
	}
	moves, err := ReadMoves(at, text)
	if err == nil {
		at, err = at.Play(moves...)
	}
	if err != nil {
		return board{}, message.New("errors.input.scramble", "Cause", err)
	}
	return board{position: at.Position()}, nil
}
