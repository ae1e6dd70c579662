// Package puzzle is the only place that knows the two kinds of puzzle. The code above it plays a
// [Move], draws a [View] and reads a kind's [Traits], and need not ask which kind it has.
package puzzle

import (
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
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

// Puzzle is a position with its goal. It is a value, and == compares two.
type Puzzle interface {
	Kind() Kind
	Position() string
	Goal() string
	Size() (columns, rows int)
	Solved() bool
	// Metric returns what the asked metric means for this kind; the empty one gives its default.
	Metric(asked Metric) Metric
	// ParseLine reads a list of moves, without playing them.
	ParseLine(text string) (Line, error)
	// Play returns the puzzle after the moves. An error names the move.
	Play(moves ...Move) (Puzzle, error)
	// LegalMoves has one move to each position that is one move away.
	LegalMoves() []Move
	// Movers lists the ids of the pieces that a legal move takes, in the order in which they go.
	Movers(move Move) []string
	// LowerBound gives at once a length that any solution needs, which may be 0.
	LowerBound(metric Metric) int
	View() View

	pieces() []Piece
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

// HasDefaultGoal reports whether a puzzle's position alone says what its goal is.
func HasDefaultGoal(p Puzzle) bool {
	usual, err := New(p.Position(), "")
	return err == nil && usual == p
}

// ParseMove reads exactly one move, without playing it.
func ParseMove(p Puzzle, text string) (Move, error) {
	line, err := p.ParseLine(text)
	if err != nil {
		return Move{}, err
	}
	if len(line) != 1 {
		return Move{}, message.New("errors.game.one-move")
	}
	return line[0], nil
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
