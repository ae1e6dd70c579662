// Package shapes turns a puzzle of either kind into cells on a grid, for the code that draws it.
package shapes

import (
	"image"
	"slices"
	"strconv"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// Piece is a block, by its letter, or a tile, by its number.
type Piece struct {
	ID    string
	Cells []image.Point // in reading order
}

// Covers reports whether a cell is one of the piece's.
func (p Piece) Covers(cell image.Point) bool { return slices.Contains(p.Cells, cell) }

// Bounds is the smallest rectangle that holds the piece.
func (p Piece) Bounds() (all image.Rectangle) {
	for _, cell := range p.Cells {
		all = all.Union(image.Rect(0, 0, 1, 1).Add(cell))
	}
	return all
}

// Rectangular reports whether the piece fills its bounds.
func (p Piece) Rectangular() bool { return len(p.Cells) == p.Bounds().Dx()*p.Bounds().Dy() }

// Pieces lists the pieces of a position, and those of its goal.
func Pieces(p puzzle.Puzzle) (standing, wanted []Piece) {
	if board, isTiles := p.(puzzle.Tiles); isTiles {
		return ofTiles(board.At), ofTiles(board.Target)
	}
	board := p.(puzzle.Blocks)
	return ofBlocks(board.At.Pieces()), ofBlocks(board.Target.Pieces())
}

func ofTiles(board tiles.Position) (pieces []Piece) {
	for i, tile := range board.Cells() {
		if tile != tiles.Blank {
			pieces = append(pieces, Piece{strconv.Itoa(tile), []image.Point{{i % board.Columns(), i / board.Columns()}}})
		}
	}
	return pieces
}

func ofBlocks(all []blocks.Piece) []Piece {
	pieces := make([]Piece, len(all))
	for i, block := range all {
		pieces[i].ID = string(block.Letter)
		for _, cell := range block.Cells {
			pieces[i].Cells = append(pieces[i].Cells, image.Pt(cell.Column, cell.Row))
		}
	}
	return pieces
}

// Gate is the place of the one piece that has to reach the bottom edge, where the frame then opens.
func Gate(goal []Piece, rows int) (_ Piece, open bool) {
	if len(goal) != 1 {
		return Piece{}, false
	}
	return goal[0], goal[0].Rectangular() && goal[0].Bounds().Max.Y == rows
}

// Walls lists the cells that no piece may enter.
func Walls(p puzzle.Puzzle) (walls []image.Point) {
	board, _ := p.(puzzle.Blocks) // tiles give an empty board
	for y := range board.At.Rows() {
		for x := range board.At.Columns() {
			if board.At.At(x, y) == blocks.Wall {
				walls = append(walls, image.Pt(x, y))
			}
		}
	}
	return walls
}
