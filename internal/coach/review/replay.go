package review

import (
	"slices"

	"github.com/huarong/huarong/internal/puzzle"
)

// movesPerCheckpoint trades memory for replaying: a million moves keep 16,000 positions.
const movesPerCheckpoint = 64

// replay is a game, cut into the moves that its metric counts.
type replay struct {
	moves       puzzle.Line
	checkpoints []puzzle.Puzzle
}

func newReplay(start puzzle.Puzzle, moves puzzle.Line) (replay, error) {
	r := replay{moves, []puzzle.Puzzle{start}}
	for chunk := range slices.Chunk(moves, movesPerCheckpoint) {
		next, err := r.end().Play(chunk...)
		if err != nil {
			return replay{}, err
		}
		r.checkpoints = append(r.checkpoints, next)
	}
	return r, nil
}

func (r replay) start() puzzle.Puzzle { return r.checkpoints[0] }

func (r replay) end() puzzle.Puzzle { return r.checkpoints[len(r.checkpoints)-1] }

// after returns the position after so many moves.
func (r replay) after(count int) puzzle.Puzzle {
	checkpoint := count / movesPerCheckpoint
	at, _ := r.checkpoints[checkpoint].Play(r.moves[checkpoint*movesPerCheckpoint : count]...) // newReplay has played them
	return at
}

// positions yields the start and the position after each move, with the count of moves so far.
func (r replay) positions(yield func(int, puzzle.Puzzle) bool) {
	at := r.start()
	for count := 0; yield(count, at) && count < len(r.moves); count++ {
		at, _ = at.Play(r.moves[count])
	}
}
