package generate

import (
	"context"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles"
)

// ring is all the boards at one distance from the goal, in order, each packed at four bits a cell.
type ring []uint64

// ringAt searches outward from the goal, and stops early at the furthest ring that there is.
func ringAt(ctx context.Context, goal tiles.Position, distance int) (_ ring, reached int, err error) {
	var home uint64
	for cell, tile := range goal.Cells() {
		home |= uint64(tile) << (4 * cell)
	}
	var inner ring
	at := ring{home}
	for ; reached < distance; reached++ {
		if err := timeslice.Err(ctx); err != nil {
			return nil, 0, err
		}
		// Every step changes the distance, so a neighbour is either in the inner ring or new.
		outer := at.neighbours(goal.Columns(), goal.Rows()).without(inner)
		if len(outer) == 0 {
			break
		}
		inner, at = at, outer
	}
	return at, reached, nil
}

func (r ring) neighbours(columns, rows int) ring {
	all := make(ring, 0, 3*len(r))
	for _, board := range r {
		filled := board | board>>1
		blank := bits.TrailingZeros64(^(filled|filled>>2)&0x1111111111111111) / 4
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

func (r ring) without(other ring) ring {
	return slices.DeleteFunc(r, func(board uint64) bool {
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
