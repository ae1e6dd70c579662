package tiles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// The limits of a board's width and height.
const (
	MinSide = 2
	MaxSide = 20
)

// Blank is the number of the empty cell.
const Blank = 0

// Position is an arrangement of tiles. It is a value: it never changes, and == compares two.
type Position struct {
	columns int
	// cells holds two bytes a cell, since a string can be compared and a slice cannot.
	cells string
}

// New makes a position from its numbers in reading order. An error names the cause and the cell.
func New(columns, rows int, cells []int) (Position, error) {
	if err := checkSize(columns, rows); err != nil {
		return Position{}, err
	}
	if len(cells) != columns*rows {
		return Position{}, message.New("tiles.count",
			"Columns", columns, "Rows", rows, "Want", columns*rows, "Found", len(cells))
	}
	seen := make([]bool, len(cells))
	for i, tile := range cells {
		if tile < 0 || tile >= len(cells) {
			return Position{}, grid.CellError("tiles.range", i, columns,
				"Tile", tile, "Max", len(cells)-1, "Missing", firstMissing(cells))
		}
		if seen[tile] {
			return Position{}, grid.CellError("tiles.twice", i, columns, "Tile", tile, "Missing", firstMissing(cells))
		}
		seen[tile] = true
	}
	return pack(columns, cells), nil
}

// Parse reads rows of numbers, joined by "/" or line ends. An error names the cause and the cell.
func Parse(text string) (Position, error) {
	rows, err := grid.SplitRows(text, strings.Fields)
	if err != nil {
		return Position{}, err
	}
	var cells []int
	for i, word := range slices.Concat(rows...) {
		tile, err := strconv.Atoi(word)
		if err != nil {
			return Position{}, grid.CellError("tiles.bad-cell", i, len(rows[0]), "Text", message.Quote(word))
		}
		cells = append(cells, tile)
	}
	return New(len(rows[0]), len(rows), cells)
}

// String writes the position as Parse reads it, with rows joined by "/".
func (p Position) String() string {
	var text []byte
	for i, tile := range p.Cells() {
		if i%p.columns > 0 {
			text = append(text, ' ')
		} else if i > 0 {
			text = append(text, '/')
		}
		text = strconv.AppendInt(text, int64(tile), 10)
	}
	return string(text)
}

// Columns returns the board's width.
func (p Position) Columns() int { return p.columns }

// Rows returns the board's height.
func (p Position) Rows() int { return len(p.cells) / 2 / max(p.columns, 1) }

// Cells returns the numbers in reading order.
func (p Position) Cells() []int {
	cells := make([]int, len(p.cells)/2)
	for i := range cells {
		cells[i] = p.tile(i)
	}
	return cells
}

// At returns the number in a cell, counted from 0 at the top left, or -1 outside the board.
func (p Position) At(column, row int) int {
	if !p.has(column, row) {
		return -1
	}
	return p.tile(row*p.columns + column)
}

// Find returns the cell of a tile or of Blank, or -1, -1 if the board has no such number.
func (p Position) Find(tile int) (column, row int) {
	for i := range len(p.cells) / 2 {
		if p.tile(i) == tile {
			return i % p.columns, i / p.columns
		}
	}
	return -1, -1
}

// Swap lifts two tiles out and exchanges them, which turns a solvable board into an unsolvable one
// and back. A number that the board lacks changes nothing.
func (p Position) Swap(a, b int) Position {
	cells := p.Cells()
	if i, j := slices.Index(cells, a), slices.Index(cells, b); i >= 0 && j >= 0 {
		cells[i], cells[j] = b, a
	}
	return pack(p.columns, cells)
}

func (p Position) tile(cell int) int { return int(p.cells[2*cell]) | int(p.cells[2*cell+1])<<8 }

func (p Position) has(column, row int) bool {
	return column >= 0 && column < p.columns && row >= 0 && row < p.Rows()
}

// places returns the cell of each number.
func (p Position) places() []int {
	places := make([]int, len(p.cells)/2)
	for cell := range places {
		places[p.tile(cell)] = cell
	}
	return places
}

func pack(columns int, cells []int) Position {
	packed := make([]byte, 0, 2*len(cells))
	for _, tile := range cells {
		packed = append(packed, byte(tile), byte(tile>>8))
	}
	return Position{columns: columns, cells: string(packed)}
}

func checkSize(columns, rows int) error {
	if min(columns, rows) < MinSide || max(columns, rows) > MaxSide {
		return message.New("tiles.size", "Columns", columns, "Rows", rows, "Min", MinSide, "Max", MaxSide)
	}
	return nil
}

func firstMissing(cells []int) int {
	tile := 0
	for slices.Contains(cells, tile) {
		tile++
	}
	return tile
}
