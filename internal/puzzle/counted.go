package puzzle

import (
	"slices"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
)

// Counted cuts a line into the moves that a metric counts, so that there are Length of them.
func Counted(p Puzzle, line []string, metric Metric) []string {
	switch metric = p.Metric(metric); {
	case metric == p.Metric(""):
		return SingleMoves(p, line)
	case p.Kind() == KindTiles:
		return tileMoves(tileLine(line...))
	}
	var parts blocks.Line
	for _, move := range blockLine(line...).Merged() {
		paths := grid.Runs(move.Path)
		if metric == Steps {
			paths = slices.Collect(slices.Chunk(move.Path, 1))
		}
		for _, path := range paths {
			parts = append(parts, blocks.Move{Piece: move.Piece, Path: path})
		}
	}
	return blockMoves(parts)
}
