package blocks

import (
	"slices"
	"strings"
)

// The limits of a board. It has at most MaxSide cells a side, or else at most MaxCells in all.
const (
	MaxSide   = 32
	MaxCells  = 64
	MaxPieces = 128
)

// What a cell holds, if not the letter of a piece.
const (
	Empty = '.'
	Wall  = '#'
)

// Position is a board with its pieces and its rules. It is a value: it never changes, and == compares two.
type Position struct {
	columns int
	cells   string // a byte a cell
	rules   rules
}

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Column, Row int }

// Piece is a piece as it stands on a board.
type Piece struct {
	// Letter names the piece. It may be any visible character of Latin-1 but Empty and Wall.
	Letter byte
	// Cells is in reading order.
	Cells []Cell
}

// Columns returns the board's width.
func (p Position) Columns() int { return p.columns }

// Rows returns the board's height.
func (p Position) Rows() int { return len(p.cells) / max(p.columns, 1) }

// At returns a piece's letter, Empty or Wall. Everything outside the board is Wall, and a gate is Empty.
func (p Position) At(column, row int) byte {
	if column < 0 || column >= p.columns || row < 0 || row >= p.Rows() {
		return Wall
	}
	return p.cells[row*p.columns+column]
}

// Pieces lists the pieces in the reading order of their first cells.
func (p Position) Pieces() []Piece {
	var pieces []Piece
	var number [256]int // of a letter's piece, from 1
	for i := range len(p.cells) {
		letter := p.cells[i]
		if !isPiece(letter) {
			continue
		}
		if number[letter] == 0 {
			pieces = append(pieces, Piece{Letter: letter})
			number[letter] = len(pieces)
		}
		piece := &pieces[number[letter]-1]
		piece.Cells = append(piece.Cells, p.cell(i))
	}
	return pieces
}

// Bounds returns the top left corner and the size of the rectangle around the piece.
func (piece Piece) Bounds() (corner Cell, columns, rows int) {
	if len(piece.Cells) == 0 {
		return Cell{}, 0, 0
	}
	corner, last := piece.Cells[0], piece.Cells[len(piece.Cells)-1]
	for _, cell := range piece.Cells {
		corner.Column, last.Column = min(corner.Column, cell.Column), max(last.Column, cell.Column)
	}
	return corner, last.Column - corner.Column + 1, last.Row - corner.Row + 1
}

// shape lists the piece's cells, counted from its first one.
func (piece Piece) shape() []Cell {
	shape := make([]Cell, len(piece.Cells))
	for i, cell := range piece.Cells {
		shape[i] = cell.minus(piece.Cells[0])
	}
	return shape
}

func (piece Piece) hasShapeOf(other Piece) bool { return slices.Equal(piece.shape(), other.shape()) }

func (c Cell) plus(other Cell) Cell { return Cell{c.Column + other.Column, c.Row + other.Row} }

func (c Cell) minus(other Cell) Cell { return Cell{c.Column - other.Column, c.Row - other.Row} }

func (c Cell) step(d Direction) Cell {
	columns, rows := d.Offset()
	return c.plus(Cell{columns, rows})
}

func (p Position) cell(index int) Cell { return Cell{index % p.columns, index / p.columns} }

func (p Position) index(cell Cell) int { return cell.Row*p.columns + cell.Column }

// piece finds a piece by its letter. It has no cells if the board has no such piece.
func (p Position) piece(letter byte) Piece {
	piece := Piece{Letter: letter}
	for i := strings.IndexByte(p.cells, letter); isPiece(letter) && i >= 0 && i < len(p.cells); i++ {
		if p.cells[i] == letter {
			piece.Cells = append(piece.Cells, p.cell(i))
		}
	}
	return piece
}

// moved returns the position with a piece shifted by so many columns and rows.
func (p Position) moved(piece Piece, shift Cell) Position {
	cells := []byte(p.cells)
	for _, cell := range piece.Cells {
		cells[p.index(cell)] = Empty
	}
	for _, cell := range piece.Cells {
		cells[p.index(cell.plus(shift))] = piece.Letter
	}
	p.cells = string(cells)
	return p
}

// only returns the position with every character that is not wanted made Empty.
func (p Position) only(wanted func(content byte) bool) Position {
	cells := []byte(p.cells)
	for i, content := range cells {
		if !wanted(content) {
			cells[i] = Empty
		}
	}
	p.cells = string(cells)
	return p
}

func isWall(content byte) bool { return content == Wall }

func isPiece(content byte) bool {
	const del, noBreakSpace, softHyphen = 0x7F, 0xA0, 0xAD
	visible := content > ' ' && content < del || content > noBreakSpace && content != softHyphen
	return visible && content != Empty && content != Wall
}
