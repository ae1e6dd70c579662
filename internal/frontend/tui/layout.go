package tui

import (
	"image"
	"slices"
	"strconv"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// layout adds to a view what it takes to lay it out in characters.
type layout struct{ puzzle.View }

func (l layout) contains(cell image.Point) bool { return cell.In(image.Rectangle{Max: l.Size}) }

func (l layout) empty(cell image.Point) bool {
	_, taken := l.PieceAt(cell)
	return !taken && !slices.Contains(l.Walls, cell)
}

func first[T any](list []T, wanted func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i], true
	}
	return found, false
}

func offset(d grid.Direction) image.Point { return image.Pt(d.Offset()) }

// directionOf gives the direction of a vector's longer part.
func directionOf(x, y float64) grid.Direction {
	switch {
	case x*x >= y*y && x < 0:
		return grid.Left
	case x*x >= y*y:
		return grid.Right
	case y < 0:
		return grid.Up
	}
	return grid.Down
}

// frameSize is the room that a frame adds to the cells, and frameInset the first cell's place within the frame.
var frameSize, frameInset = image.Pt(5, 3), image.Pt(3, 2)

const tallestCell = 10

// A board of blocks beyond largeBoard may be drawn with one line to a cell, since two would not fit 80×24.
var largeBoard = image.Pt(10, 10)

// cellSizes lists the sizes in characters that a cell can have, the largest first. Each includes a gap
// of one column and half a line, and is about square. nameWidth is the width of a soldier's name.
func (l layout) cellSizes(nameWidth int) (sizes []image.Point) {
	for height := tallestCell; height >= 2; height-- {
		width := 2*height + 1 // centres a double-width character
		if l.Numbered && height >= largeNumbers {
			width-- // centres large digits
		}
		if !l.Numbered && width == nameWidth+2 {
			width++ // gives the name a margin on both sides
		}
		sizes = append(sizes, image.Pt(width, height))
	}
	if l.Numbered {
		sizes = append(sizes, image.Pt(len(strconv.Itoa(len(l.Pieces)))+1, 1))
	} else if l.Size.X > largeBoard.X || l.Size.Y > largeBoard.Y {
		sizes = append(sizes, image.Pt(3, 1))
	}
	return sizes
}

func (l layout) framed(cell image.Point) image.Point {
	return image.Pt(l.Size.X*cell.X, l.Size.Y*cell.Y).Add(frameSize)
}

// fit gives the largest cell with which the board fits a room, or else the smallest there is.
func (m *model) fit(l layout, room image.Point) (cell image.Point, fits bool) {
	for _, cell = range l.cellSizes(widthOf(m.T("piece.classic.soldier.short"))) {
		if size := l.framed(cell); size.X <= room.X && size.Y <= room.Y {
			return cell, true
		}
	}
	return cell, false
}

// placement is where a board lies in the window.
type placement struct{ origin, cell image.Point }

// face is the characters on which a rectangle of cells can be written, which leaves out the gaps after it.
// Cells of one line have no gap below them.
func (p placement) face(cells image.Rectangle) image.Rectangle {
	at := p.origin.Add(image.Pt(cells.Min.X*p.cell.X, cells.Min.Y*p.cell.Y))
	return box(at.X, at.Y, cells.Dx()*p.cell.X-1, cells.Dy()*p.cell.Y-min(p.cell.Y-1, 1))
}

// cellAt gives the cell under a character. Those before the first cell are all outside the board,
// and so is everything until the board has been drawn.
func (p placement) cellAt(at image.Point) image.Point {
	at = at.Sub(p.origin)
	if at.X < 0 || at.Y < 0 || p.cell.X == 0 {
		return image.Pt(-1, -1)
	}
	return image.Pt(at.X/p.cell.X, at.Y/p.cell.Y)
}
