package generate

import (
	"context"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles"
)

// layer is all the boards at one distance from the goal, in order, each packed at four bits a cell.
type layer []uint64

// layerAt searches outward from the goal, and stops early at the furthest layer that there is.
func layerAt(ctx context.Context, goal tiles.Position, distance int) (_ layer, reached int, err error) {
	var packedGoal uint64
	for cell, tile := range goal.Cells() {
		packedGoal |= uint64(tile) << (4 * cell)
	}
	var previous layer
	at := layer{packedGoal}
	for ; reached < distance; reached++ {
		if err := timeslice.Err(ctx); err != nil {
			return nil, 0, err
		}
		// Every step changes the distance, so a neighbour is either in the previous layer or new.
		next := at.neighbours(goal.Columns(), goal.Rows()).without(previous)
		if len(next) == 0 {
			break
		}
		previous, at = at, next
	}
	return at, reached, nil
}

func (l layer) neighbours(columns, rows int) layer {
	all := make(layer, 0, 3*len(l))
	for _, board := range l {
		blank := blankCell(board)
		slide := func(cell int, exists bool) {
			if exists {
				tile := board >> (4 * cell) & 15
				all = append(all, board^tile<<(4*cell)^tile<<(4*blank))
			}
		}
		slide(blank-columns, blank >= columns)
		slide(blank+columns, blank < columns*(rows-1))
		slide(blank-1, blank%columns > 0)
		slide(blank+1, blank%columns < columns-1)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// blankCell finds the first four bits that are all zero.
func blankCell(board uint64) int {
	filled := board | board>>1
	return bits.TrailingZeros64(^(filled|filled>>2)&0x1111111111111111) / 4
}

func (l layer) without(other layer) layer {
	return slices.DeleteFunc(l, func(board uint64) bool {
		for len(other) > 0 && other[0] < board {
			other = other[1:]
		}
		return len(other) > 0 && other[0] == board
	})
}

func unpackBoard(board uint64, like tiles.Position) tiles.Position {
	cells := like.Cells()
	for cell := range cells {
		cells[cell] = int(board >> (4 * cell) & 15)
	}
	unpacked, _ := tiles.New(like.Columns(), like.Rows(), cells) // the same tiles
	return unpacked
}
