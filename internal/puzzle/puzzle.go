// Package puzzle gives both games one face, so that the code above it need not ask which it has.
// Moves are text here: a block's "b:DR", or one straight push of tiles, "R2".
package puzzle

import (
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

// Kind tells the two games apart.
type Kind string

// The kinds.
const (
	KindBlocks Kind = "blocks"
	KindTiles  Kind = "tiles"
)

// Metric says what counts as one in a length.
type Metric = grid.Metric

// The metrics.
const (
	Moves  = grid.Moves
	Slides = grid.Slides
	Steps  = grid.Steps
)

// ParseMetric reads a metric's name, or mtm or stm.
func ParseMetric(name string) (Metric, error) { return grid.ParseMetric(name) }

// Puzzle is a position with its goal. It is a value, and == compares two. Extend, Reverse, Length
// and Format take moves that Split or a solver gave.
type Puzzle interface {
	Kind() Kind
	Position() string
	Goal() string
	Size() (columns, rows int)
	Solved() bool
	// Metric returns what the asked metric means for this kind; the empty one gives its default.
	Metric(asked Metric) Metric
	// Split reads a move list as single moves, without playing them.
	Split(text string) ([]string, error)
	// Play returns the puzzle after the moves. An error names the move.
	Play(moves ...string) (Puzzle, error)
	// Extend adds a move to a line, where a block's may merge with the last or cancel it. Like
	// append it may reuse the line's room, but it changes none of its moves.
	Extend(line []string, move string) []string
	Reverse(move string) string
	Length(line []string, metric Metric) int
	// Format writes a line in the notation.
	Format(line []string) string
}

// New reads a position in one of the two main notations. The empty goal is the default one.
func New(position, goal string) (Puzzle, error) {
	if isTiles(position) {
		start, err := tiles.Parse(position)
		if err != nil {
			return nil, err
		}
		return newTiles(start, goal)
	}
	start, err := blocks.Parse(position)
	if err != nil {
		return nil, err
	}
	return newBlocks(start, goal)
}

// CheckPosition says what is wrong with a position in one of the two main notations, whatever its goal.
func CheckPosition(position string) (err error) {
	if isTiles(position) {
		_, err = tiles.Parse(position)
	} else {
		_, err = blocks.Parse(position)
	}
	return err
}

func isTiles(position string) bool {
	first := strings.TrimSpace(position)
	return first != "" && first[0] >= '0' && first[0] <= '9'
}

// newBlocks gives a block position its goal. The empty goal is the default one.
func newBlocks(start blocks.Position, goal string) (Puzzle, error) {
	target, err := blocks.DefaultGoal(start)
	if goal != "" {
		target, err = blocks.ParseGoal(start, goal)
	}
	if err != nil {
		return nil, err
	}
	return Blocks{At: start, Target: target}, nil
}

// newTiles gives a tile position its goal. The empty goal is the default one.
func newTiles(start tiles.Position, goal string) (Puzzle, error) {
	target, err := tiles.Ordered(start.Columns(), start.Rows())
	if goal != "" {
		target, err = tiles.Parse(goal)
	}
	if err != nil {
		return nil, message.New("board.in-goal", "Cause", err)
	}
	if err := grid.CheckGoalSize(start, target); err != nil {
		return nil, err
	}
	return Tiles{At: start, Target: target}, nil
}
