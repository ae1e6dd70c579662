package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	engine "github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

type size struct{ columns, rows int }

var (
	classicSize = size{4, 5}
	sizePattern = regexp.MustCompile(`^\s*([1-9]\d{0,2})\s*[xX*]\s*([1-9]\d{0,2})\s*$`)
)

func (s size) area() int { return s.columns * s.rows }

func (s size) String() string { return fmt.Sprintf("%dx%d", s.columns, s.rows) }

// cellsOf lists the cells of a rectangle with the given top-left cell, if it lies within s.
func (s size) cellsOf(shape size, corner int) ([]int, bool) {
	if corner%s.columns+shape.columns > s.columns || corner/s.columns+shape.rows > s.rows {
		return nil, false
	}
	cells := make([]int, shape.area())
	for i := range cells {
		cells[i] = corner + i/shape.columns*s.columns + i%shape.columns
	}
	return cells, true
}

// errorAt makes a message about one cell, giving it the arguments Row and Column.
func (s size) errorAt(cell int, id string, args ...any) error {
	return engine.CellError(id, cell, s.columns, args...)
}

// sideAbove matches a first line of one number, or of one number twice.
var sideAbove = regexp.MustCompile(`^\s*([1-9]\d?)(?:[ \t,;xX*]+([1-9]\d?))?[ \t,;]*\n`)

// withoutSide drops a line that gives the side of the square of tiles below it.
func (r reader) withoutSide(text string) string {
	line := sideAbove.FindStringSubmatch(text)
	if line == nil || line[2] != "" && line[2] != line[1] {
		return text
	}
	side, _ := strconv.Atoi(line[1])
	below, err := parseGrid(text[len(line[0]):])
	if err != nil || !below.isNumeric() || len(below.cells) != side*side || cmp.Or(r.size, size{side, side}) != (size{side, side}) {
		return text
	}
	return text[len(line[0]):]
}

// sizeIn recognises a size that is no board: 12x3 is four tiles with x for the blank.
func sizeIn(word string) (size, bool) {
	columns, rows, err := ParseSize(word)
	return size{columns, rows}, err == nil && tileMistakes(strings.Split(word, "")) > 0
}

// ParseSize reads columns and rows from text such as "4x3" or "4×3". Whether a puzzle can have
// that size is left to the puzzle.
func ParseSize(text string) (columns, rows int, err error) {
	sides := sizePattern.FindStringSubmatch(normalise(text))
	if sides == nil {
		return 0, 0, message.New("errors.input.size", "Text", message.Quote(text))
	}
	columns, _ = strconv.Atoi(sides[1])
	rows, _ = strconv.Atoi(sides[2])
	return columns, rows, nil
}
