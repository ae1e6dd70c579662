package puzzle

import (
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
)

// Move is a block's way along a path, "b:DR", or one straight push of tiles, "R2". It is a value,
// and == compares two.
type Move struct {
	block byte   // the block's letter; 0 for tiles, where the blank decides which ones move
	path  string // a direction's letter for each step
}

// BlockMove takes the block with an id along a path.
func BlockMove(id string, path ...grid.Direction) Move { return Move{letterOf(id), string(path)} }

// Push slides so many tiles toward the blank.
func Push(d grid.Direction, tiles int) Move { return Move{path: strings.Repeat(d.String(), tiles)} }

// String writes the move in the notation.
func (m Move) String() string {
	if m.isPush() {
		return grid.FormatPath(m.steps())
	}
	return m.ofBlock().String()
}

// MarshalText makes a move its notation in JSON.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Reverse returns the move that undoes m.
func (m Move) Reverse() Move { return Move{m.block, string(grid.Reverse(m.steps()))} }

// Path is the way that each piece of the move goes. The tiles of a push all go one cell.
func (m Move) Path() []grid.Direction {
	if m.isPush() {
		return m.steps()[:1]
	}
	return m.steps()
}

func (m Move) isPush() bool { return m.block == 0 }

func (m Move) steps() []grid.Direction { return []grid.Direction(m.path) }

func (m Move) ofBlock() blocks.Move { return blocks.Move{Piece: m.block, Path: m.steps()} }
