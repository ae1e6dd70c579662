package puzzle

import (
	"cmp"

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

// ParseLine implements Puzzle.
func (Blocks) ParseLine(text string) (Line, error) {
	line, err := blocks.ParseLine(text)
	return BlockLine(line), err
}

// Play implements Puzzle.
func (b Blocks) Play(moves ...Move) (Puzzle, error) {
	at, err := b.At.Apply(Line(moves).ofBlocks()...)
	if err != nil {
		return nil, err
	}
	return Blocks{at, b.Target}, nil
}

// LegalMoves implements Puzzle.
func (b Blocks) LegalMoves() []Move { return BlockLine(b.At.LegalMoves()) }

// Movers implements Puzzle.
func (Blocks) Movers(move Move) []string { return []string{string(move.block)} }

// LowerBound implements Puzzle.
func (Blocks) LowerBound(Metric) int { return 0 }
