package puzzle

import (
	"slices"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/tiles"
)

// Line is a list of moves of one puzzle.
type Line []Move

// String writes the line in the notation.
func (l Line) String() string {
	if l.isPushes() {
		return l.ofTiles().String()
	}
	return l.ofBlocks().String()
}

// Length counts the line in a metric. The empty metric is the puzzle's default.
func (l Line) Length(metric Metric) int {
	if l.isPushes() {
		return l.ofTiles().Length(metric)
	}
	return l.ofBlocks().Length(metric)
}

// Counted cuts the line into the moves that a metric counts, so that there are Length of them.
func (l Line) Counted(metric Metric) Line {
	whole := Line{{path: string(l.ofTiles())}}
	if !l.isPushes() {
		whole = BlockLine(l.ofBlocks().Merged())
		if metric != Slides && metric != Steps {
			return whole
		}
	}
	parts := Line{}
	for _, move := range whole {
		paths := grid.Runs(move.steps())
		if metric != Slides {
			paths = slices.Collect(slices.Chunk(move.steps(), 1))
		}
		for _, path := range paths {
			parts = append(parts, Move{move.block, string(path)})
		}
	}
	return parts
}

// Extend adds a move, where a block's may merge with the last or cancel it. Like append, it may
// use the line's spare room, but it changes none of its moves.
func (l Line) Extend(move Move) Line {
	if move.isPush() {
		return append(l, move)
	}
	kept := max(len(l)-1, 0)
	tail := append(slices.Clone(l[kept:]), move).Counted(Moves)
	if len(l) > 0 && len(tail) > 0 && tail[0] == l[kept] {
		return append(l, tail[1:]...)
	}
	return append(l[:kept:kept], tail...)
}

// BlockLine converts a line of the engine for blocks.
func BlockLine(line blocks.Line) Line {
	moves := make(Line, len(line))
	for i, move := range line {
		moves[i] = Move{move.Piece, string(move.Path)}
	}
	return moves
}

// TileLine cuts the steps of tiles into straight pushes.
func TileLine(line tiles.Line) Line { return Line{{path: string(line)}}.Counted(Slides) }

func (l Line) isPushes() bool { return len(l) > 0 && l[0].isPush() }

func (l Line) ofBlocks() blocks.Line {
	line := make(blocks.Line, len(l))
	for i, move := range l {
		line[i] = move.ofBlock()
	}
	return line
}

func (l Line) ofTiles() (line tiles.Line) {
	for _, move := range l {
		line = append(line, move.steps()...)
	}
	return line
}
