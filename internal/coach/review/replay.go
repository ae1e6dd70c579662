package review

import (
	"slices"

	"github.com/huarong/huarong/internal/puzzle"
)

// movesPerMilestone trades memory for replaying: a million moves keep 16,000 positions.
const movesPerMilestone = 64

// course is a game, cut into the moves that its metric counts.
type course struct {
	moves      puzzle.Line
	milestones []puzzle.Puzzle
}

func newCourse(start puzzle.Puzzle, moves puzzle.Line) (course, error) {
	c := course{moves, []puzzle.Puzzle{start}}
	for chunk := range slices.Chunk(moves, movesPerMilestone) {
		next, err := c.end().Play(chunk...)
		if err != nil {
			return course{}, err
		}
		c.milestones = append(c.milestones, next)
	}
	return c, nil
}

func (c course) start() puzzle.Puzzle { return c.milestones[0] }

func (c course) end() puzzle.Puzzle { return c.milestones[len(c.milestones)-1] }

// after returns the position after so many moves.
func (c course) after(count int) puzzle.Puzzle {
	milestone := count / movesPerMilestone
	at, _ := c.milestones[milestone].Play(c.moves[milestone*movesPerMilestone : count]...) // newCourse has played them
	return at
}

// positions yields the start and the position after each move, with the count of moves so far.
func (c course) positions(yield func(int, puzzle.Puzzle) bool) {
	at := c.start()
	for count := 0; yield(count, at) && count < len(c.moves); count++ {
		at, _ = at.Play(c.moves[count])
	}
}
