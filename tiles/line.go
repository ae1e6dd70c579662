package tiles

import (
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Direction is the way that a tile moves. Its value is its letter in the notation.
type Direction = grid.Direction

// The four directions.
const (
	Up    = grid.Up
	Down  = grid.Down
	Left  = grid.Left
	Right = grid.Right
)

// Metric says what counts as one in a solution's length. The empty Metric means Steps.
type Metric = grid.Metric

// The metrics.
const (
	Steps  = grid.Steps  // one tile, one cell
	Slides = grid.Slides // one straight push of a run of tiles
)

// Line is a list of steps.
type Line []Direction

// ParseLine reads steps such as "R2DL3U", in either case, with or without spaces between them.
func ParseLine(text string) (Line, error) {
	runes := []rune(text)
	path, bad := grid.ParsePath(runes)
	if bad >= 0 {
		return nil, message.New("tiles.move-syntax", "Place", bad+1, "Text", message.Quote(string(runes[bad])))
	}
	if len(path) > grid.MaxSteps {
		return nil, grid.ErrTooManySteps
	}
	return path, nil
}

// String writes the line as ParseLine reads it.
func (l Line) String() string { return grid.FormatPath(l) }

// Reverse returns the line that undoes l.
func (l Line) Reverse() Line { return grid.Reverse(l) }

// Length counts the line in a metric. Going back counts like any other step.
func (l Line) Length(metric Metric) int {
	if metric == Slides {
		return len(grid.Runs(l))
	}
	return len(l)
}

// Apply returns the position after the steps. An error names the first one that is illegal.
func (p Position) Apply(steps ...Direction) (Position, error) {
	cells := p.Cells()
	column, row := p.Find(Blank)
	for i, d := range steps {
		dx, dy := d.Offset()
		if dx == dy || !p.has(column-dx, row-dy) {
			return Position{}, message.New("tiles.move-blocked", "Number", i+1, "Move", message.Quote(d.String()))
		}
		blank := row*p.columns + column
		column, row = column-dx, row-dy
		cells[blank], cells[row*p.columns+column] = cells[row*p.columns+column], Blank
	}
	return pack(p.columns, cells), nil
}

// Mover returns the tile that a step would slide into the blank, and false if there is none.
func (p Position) Mover(d Direction) (tile int, ok bool) {
	column, row := p.Find(Blank)
	dx, dy := d.Offset()
	tile = p.At(column-dx, row-dy)
	return tile, tile > Blank
}
