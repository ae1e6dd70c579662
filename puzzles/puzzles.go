// Package puzzles reads a puzzle in any notation that the huarong program reads, or by the name of
// a level, and gives it in the types of the packages blocks and tiles.
package puzzles

import (
	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// Puzzle is what a text stands for. Exactly one of its fields is set.
type Puzzle struct {
	Blocks *Blocks
	Tiles  *Tiles
}

// Blocks is a sliding-block puzzle.
type Blocks struct {
	Start blocks.Position
	Goal  blocks.Goal
}

// Tiles is a number puzzle.
type Tiles struct {
	Start, Goal tiles.Position
}

// Options holds what may be said beside the text. Each field may be empty.
type Options struct {
	// Goal replaces the default goal, or the one that the text gives.
	Goal string
	// Size is columns x rows, such as "4x3", which a flat list may need.
	Size string
	// Kind is "blocks" or "tiles", for numbers that could be either.
	Kind string
}

// InputError is what errors.As finds in any error of Read. It is the type of the same name in blocks and tiles.
type InputError = grid.InputError

// Read turns a position, a link or a level's name into a puzzle. Where the text could mean two
// puzzles, the error says so.
func Read(text string, options Options) (Puzzle, error) {
	read, err := notation.Read(text, notation.Options(options))
	if err != nil {
		return Puzzle{}, err
	}
	var p Puzzle
	switch read := read.(type) {
	case puzzle.Blocks:
		p.Blocks = &Blocks{read.At, read.Target}
	case puzzle.Tiles:
		p.Tiles = &Tiles{read.At, read.Target}
	}
	return p, nil
}
