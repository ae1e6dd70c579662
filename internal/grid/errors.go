package grid

import "github.com/huarong/huarong/internal/i18n/message"

// InputError is a fault in a board, a goal or a list of moves.
type InputError interface {
	error
	// Cause names the kind of fault, such as "blocks.split-piece". No release changes a name.
	Cause() string
	// Cell is where the fault lies, counted from 0 at the top left, if it lies in one cell.
	Cell() (column, row int, ok bool)
}

// CellError makes an error about one cell, which it names by Row and Column, counted from 1.
func CellError(id string, cell, columns int, namesAndValues ...any) error {
	return message.New(id, append(namesAndValues, "Row", cell/columns+1, "Column", cell%columns+1)...)
}
