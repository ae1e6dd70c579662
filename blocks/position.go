package blocks

import (
	"math/bits"
	"strings"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// MaxCells is the size of the largest board.
const MaxCells = 64

// What a cell holds, if not the letter of a piece.
const (
	Empty = '.'
	Wall  = '#'
)

// Position is a board with its pieces. It is a value: it never changes, and == compares two.
type Position struct {
	columns int
	cells   string
}

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Column, Row int }

// Piece is a piece as it stands on a board.
type Piece struct {
	Letter byte
	// Cells is in reading order.
	Cells []Cell
}

// Parse reads rows joined by "/" or line ends. An error names the cause and the cell.
func Parse(text string) (Position, error) {
	rows, err := grid.SplitRows(text, func(row string) []rune { return []rune(row) })
	if err != nil {
		return Position{}, err
	}
	columns := len(rows[0])
	if count := columns * len(rows); count > MaxCells {
		return Position{}, message.New("blocks.too-large", "Cells", count, "Limit", MaxCells)
	}
	var cells []byte
	for _, row := range rows {
		for _, r := range row {
			if !isLetter(r) && r != Empty && r != Wall {
				return Position{}, grid.CellError("blocks.bad-cell", len(cells), columns, "Text", message.Quote(string(r)))
			}
			cells = append(cells, byte(r))
		}
	}
	p := Position{columns: columns, cells: string(cells)}
	masks := p.masks()
	for _, letter := range p.letters() {
		piece := p.cellsOf(letter)
		if stray := piece &^ masks.Flood(bitwise.Lowest(piece), piece); stray != 0 {
			return Position{}, grid.CellError("blocks.split-piece", first(stray), columns, "Piece", string(letter))
		}
	}
	return p, nil
}

// String writes the position as Parse reads it, with rows joined by "/".
func (p Position) String() string {
	rows := make([]string, p.Rows())
	for i := range rows {
		rows[i] = p.cells[i*p.columns : (i+1)*p.columns]
	}
	return strings.Join(rows, "/")
}

// Columns returns the board's width.
func (p Position) Columns() int { return p.columns }

// Rows returns the board's height.
func (p Position) Rows() int { return len(p.cells) / max(p.columns, 1) }

// At returns a piece's letter, Empty or Wall. Everything outside the board is Wall.
func (p Position) At(column, row int) byte {
	if column < 0 || column >= p.columns || row < 0 || row >= p.Rows() {
		return Wall
	}
	return p.cells[row*p.columns+column]
}

// Pieces lists the pieces in the reading order of their first cells.
func (p Position) Pieces() []Piece {
	var pieces []Piece
	for _, letter := range p.letters() {
		piece := Piece{Letter: letter}
		for cells := p.cellsOf(letter); cells != 0; cells = bitwise.WithoutLowest(cells) {
			piece.Cells = append(piece.Cells, Cell{first(cells) % p.columns, first(cells) / p.columns})
		}
		pieces = append(pieces, piece)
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

func (p Position) masks() grid.Masks { return grid.NewMasks(p.columns, p.Rows()) }

func (p Position) letters() []byte {
	var letters []byte
	for i := range len(p.cells) {
		if c := p.cells[i]; isLetter(rune(c)) && strings.IndexByte(p.cells, c) == i {
			letters = append(letters, c)
		}
	}
	return letters
}

// cellsOf returns the cells that hold a character, one bit a cell.
func (p Position) cellsOf(content byte) uint64 {
	var cells uint64
	for i := range len(p.cells) {
		if p.cells[i] == content {
			cells |= 1 << i
		}
	}
	return cells
}

// fill returns the position with a character written into some cells.
func (p Position) fill(cells uint64, content byte) Position {
	text := []byte(p.cells)
	for ; cells != 0; cells = bitwise.WithoutLowest(cells) {
		text[first(cells)] = content
	}
	return Position{columns: p.columns, cells: string(text)}
}

// shape is a piece without its place: its cells moved to the top left corner.
func (p Position) shape(cells uint64) uint64 {
	masks := p.masks()
	cells >>= first(cells) / p.columns * p.columns
	for cells&^masks.NotLeft == 0 {
		cells >>= 1
	}
	return cells
}

func first(cells uint64) int { return bits.TrailingZeros64(cells) }

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
