// Package search holds the breadth-first searches that all block boards share. A board supplies a
// [Space], which packs each layout into a key and lists the keys that are one move away.
package search

import (
	"errors"
	"image"
	"slices"

	"github.com/huarong/huarong/internal/grid"
)

// Board is a puzzle without its letters. Cells are numbered in reading order, and a piece is known
// by its first cell. Walls and gates show only in the places where each class can stand.
type Board struct {
	Columns, Rows int
	Classes       []Class
	Targets       []Target
	Metric        grid.Metric
}

// Class is a group of pieces that can stand in for each other.
type Class struct {
	// Shape holds the cells of one piece in reading order, counted from the first.
	Shape []image.Point
	Count int
	// Moves says which of grid.Directions the pieces may take.
	Moves [4]bool
	// Places lists, in order, every cell that a piece could reach if it were alone on the board.
	Places []int
}

// Target is a cell that the goal wants a piece of one of some classes on.
type Target struct {
	Cell    int
	Classes []int
}

// Layout holds the cell of each piece, class after class. Within a class the cells are in order.
type Layout []uint16

// MoveTo returns the cells that a piece leaves and reaches on the way to a layout one move on.
// Both are the same piece's, since no two pieces have the same first cell.
func (l Layout) MoveTo(next Layout) (from, to int) {
	missing := func(from, in Layout) int {
		return int(from[slices.IndexFunc(from, func(cell uint16) bool { return !slices.Contains(in, cell) })])
	}
	return missing(l, next), missing(next, l)
}

// Point returns the column and the row of a cell.
func (b *Board) Point(cell int) image.Point { return image.Pt(cell%b.Columns, cell/b.Columns) }

// Cell is the inverse of Point. It also turns a shift into a difference of cells.
func (b *Board) Cell(at image.Point) int { return at.Y*b.Columns + at.X }

// Step returns the place next to one of a class's places in the direction with a number, if a piece may go there.
func (b *Board) Step(class *Class, place, direction int) (int, bool) {
	at := b.Point(place).Add(image.Pt(grid.Directions[direction].Offset()))
	_, found := slices.BinarySearch(class.Places, b.Cell(at))
	return b.Cell(at), found && class.Moves[direction] && at.X >= 0 && at.X < b.Columns
}

// Front lists the cells that a piece enters when it steps in the direction with a number, counted
// from its first cell before the step.
func (c *Class) Front(direction int) (cells []image.Point) {
	for _, cell := range c.Shape {
		if cell = cell.Add(image.Pt(grid.Directions[direction].Offset())); !slices.Contains(c.Shape, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// ErrMemory means that a search would outgrow its limit.
var ErrMemory = errors.New("out of the memory allowed")

// Limits bounds a search and lets it report.
type Limits struct {
	// Memory is in bytes.
	Memory  int64
	Workers int
	// Progress, if set, is called as each depth is completed.
	Progress func(depth, visited int)
}
