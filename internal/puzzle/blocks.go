package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/huarong/huarong/blocks"
)

// Blocks is the classic puzzle.
type Blocks struct {
	At     blocks.Position
	Target blocks.Goal
}

// Kind implements Puzzle.
func (Blocks) Kind() Kind { return KindBlocks }

// Position implements Puzzle.
func (b Blocks) Position() string { return b.At.String() }

// Goal implements Puzzle.
func (b Blocks) Goal() string { return b.Target.String() }

// Size implements Puzzle.
func (b Blocks) Size() (columns, rows int) { return b.At.Columns(), b.At.Rows() }

// Solved implements Puzzle.
func (b Blocks) Solved() bool { return b.Target.Reached(b.At) }

// Metric implements Puzzle.
func (Blocks) Metric(asked Metric) Metric { return cmp.Or(asked, Moves) }

// Split implements Puzzle.
func (Blocks) Split(text string) ([]string, error) {
	line, err := blocks.ParseLine(text)
	return blockMoves(line), err
}

// Play implements Puzzle.
func (b Blocks) Play(moves ...string) (Puzzle, error) {
	line, err := blocks.ParseLine(b.Format(moves))
	if err == nil {
		b.At, err = b.At.Apply(line...)
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

// Extend implements Puzzle.
func (Blocks) Extend(line []string, move string) []string {
	kept := max(len(line)-1, 0)
	tail := blockMoves(blockLine(append(slices.Clone(line[kept:]), move)...).Merged())
	if len(line) > 0 && len(tail) > 0 && tail[0] == line[kept] {
		return append(line, tail[1:]...)
	}
	return append(line[:kept:kept], tail...)
}

// Reverse implements Puzzle.
func (Blocks) Reverse(move string) string {
	line := blockLine(move)
	slices.Reverse(line)
	for i := range line {
		line[i] = line[i].Reverse()
	}
	return line.String()
}

// Length implements Puzzle.
func (Blocks) Length(line []string, metric Metric) int { return blockLine(line...).Length(metric) }

// Format implements Puzzle.
func (Blocks) Format(line []string) string { return strings.Join(line, " ") }

func blockLine(moves ...string) blocks.Line {
	line, _ := blocks.ParseLine(strings.Join(moves, " "))
	return line
}

func blockMoves(line blocks.Line) []string {
	moves := make([]string, len(line))
	for i, move := range line {
		moves[i] = move.String()
	}
	return moves
}
