package puzzle

import (
	"strings"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/tiles"
)

// Tiles is the number puzzle.
type Tiles struct{ At, Target tiles.Position }

// Kind implements Puzzle.
func (Tiles) Kind() Kind { return KindTiles }

// Position implements Puzzle.
func (t Tiles) Position() string { return t.At.String() }

// Goal implements Puzzle.
func (t Tiles) Goal() string { return t.Target.String() }

// Size implements Puzzle.
func (t Tiles) Size() (columns, rows int) { return t.At.Columns(), t.At.Rows() }

// Solved implements Puzzle.
func (t Tiles) Solved() bool { return t.At == t.Target }

// Metric implements Puzzle.
func (Tiles) Metric(asked Metric) Metric {
	if asked == Slides {
		return Slides
	}
	return Steps
}

// Split implements Puzzle.
func (Tiles) Split(text string) ([]string, error) {
	line, err := tiles.ParseLine(text)
	return tileMoves(line), err
}

// Play implements Puzzle.
func (t Tiles) Play(moves ...string) (Puzzle, error) {
	line, err := tiles.ParseLine(strings.Join(moves, " "))
	if err == nil {
		t.At, err = t.At.Apply(line...)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Extend implements Puzzle.
func (Tiles) Extend(line []string, move string) []string { return append(line, move) }

// Reverse implements Puzzle.
func (Tiles) Reverse(move string) string { return tileLine(move).Reverse().String() }

// Length implements Puzzle.
func (Tiles) Length(line []string, metric Metric) int { return tileLine(line...).Length(metric) }

// Format implements Puzzle.
func (Tiles) Format(line []string) string { return tileLine(line...).String() }

func tileLine(moves ...string) tiles.Line {
	line, _ := tiles.ParseLine(strings.Join(moves, " "))
	return line
}

func tileMoves(line tiles.Line) []string {
	runs := grid.Runs(line)
	moves := make([]string, len(runs))
	for i, run := range runs {
		moves[i] = grid.FormatPath(run)
	}
	return moves
}
