package tiles

import (
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Ordered returns the default goal: the tiles in reading order, and the blank last.
func Ordered(columns, rows int) (Position, error) {
	return OrderedAround(columns, rows, columns-1, rows-1)
}

// OrderedAround returns the tiles in reading order around a blank in the given cell, counted from 0.
func OrderedAround(columns, rows, blankColumn, blankRow int) (Position, error) {
	if err := checkSize(columns, rows); err != nil {
		return Position{}, err
	}
	if blankColumn < 0 || blankColumn >= columns || blankRow < 0 || blankRow >= rows {
		return Position{}, message.New("tiles.no-cell", "Column", blankColumn+1, "Row", blankRow+1)
	}
	cells := make([]int, columns*rows-1)
	for i := range cells {
		cells[i] = i + 1
	}
	return pack(columns, slices.Insert(cells, blankRow*columns+blankColumn, Blank)), nil
}

// Snake returns the goal whose rows run left to right and right to left in turn.
func Snake(columns, rows int) (Position, error) {
	ordered, err := Ordered(columns, rows)
	if err != nil {
		return Position{}, err
	}
	cells := ordered.Cells()
	for row := 1; row < rows; row += 2 {
		slices.Reverse(cells[row*columns : (row+1)*columns])
	}
	return pack(columns, cells), nil
}

// Spiral returns the goal that winds clockwise from the top left corner to the blank.
func Spiral(columns, rows int) (Position, error) {
	if err := checkSize(columns, rows); err != nil {
		return Position{}, err
	}
	cells := make([]int, columns*rows)
	x, y, dx, dy := 0, 0, 1, 0
	for tile := 1; tile < len(cells); tile++ {
		cells[y*columns+x] = tile
		if nx, ny := x+dx, y+dy; nx < 0 || nx == columns || ny < 0 || ny == rows || cells[ny*columns+nx] != Blank {
			dx, dy = -dy, dx
		}
		x, y = x+dx, y+dy
	}
	return pack(columns, cells), nil
}

// goalFor checks that a goal suits a board, and gives the default for the zero Position.
func goalFor(board, goal Position) (Position, error) {
	if goal == (Position{}) {
		return Ordered(board.Columns(), board.Rows())
	}
	return goal, grid.CheckGoalSize(board, goal)
}
