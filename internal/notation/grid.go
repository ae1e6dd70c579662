package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// grid is a rectangle of marks in reading order, before they are given a meaning. A flat list is a
// grid of one row.
type grid struct {
	size
	cells []string
}

const wall = "#"

var (
	gapMarks     = []string{"", ".", "0", "_", "-", "@", "空", "□", "〇"}
	gapWords     = []string{"x", "X", "-1", "null", "None", "nil", "blank", "empty", "空白", "空格"} // among numbers only
	wideBlank    = regexp.MustCompile(`^(_+|-+|\.+|x+|X+|\*+)$`)                                 // as wide as the numbers around it
	wholeDecimal = regexp.MustCompile(`^(\d+)[.]0+$`)
)

func isGap(mark string) bool { return slices.Contains(gapMarks, mark) }

func isNumber(mark string) bool { return mark != "" && strings.Trim(mark, "0123456789") == "" }

func isEmpty(field string) bool { return field == "" }

func parseGrid(text string) (grid, error) {
	rows := splitRows(text)
	trimmed := trimMargins(rows)
	if len(trimmed) == 0 {
		return grid{}, message.New("errors.input.empty")
	}
	cells := splitCells(trimmed)
	if last := len(cells) - 1; last > 0 && len(cells[last]) == len(cells[0])-1 && lacksOnlyBlank(slices.Concat(cells...)) {
		cells[last] = append(cells[last], "0")
	}
	g := grid{size{commonLength(cells), len(cells)}, slices.Concat(cells...)}
	for i, row := range cells {
		if len(row) != g.columns {
			return grid{}, message.New("board.row-length", "Row", i+1, "Count", len(row), "Want", g.columns)
		}
	}
	// Where gaps are left empty, an empty row or column may be margin or may be board.
	lostSome := len(slices.Concat(trimmed...)) < len(slices.Concat(rows...))
	marksGaps := slices.ContainsFunc(g.cells, func(mark string) bool { return mark != "" && isGap(mark) })
	isTiles := g.isNumeric() && tileMistakes(g.cells) <= fewMistakes
	if lostSome && !marksGaps && !isTiles && g.rows > 1 && g.size != classicSize {
		return grid{}, message.New("errors.input.margin")
	}
	return g, nil
}

// trimMargins drops the rows and columns that a spreadsheet leaves wholly empty, and with them
// trailing commas. A flat list of numbers keeps its ends, either of which may be the blank.
func trimMargins(rows [][]string) [][]string {
	var used []bool
	var kept [][]string
	for _, row := range rows {
		used = append(used, make([]bool, max(0, len(row)-len(used)))...)
		for i, field := range row {
			used[i] = used[i] || field != ""
		}
		if countFunc(row, isEmpty) < len(row) {
			kept = append(kept, row)
		}
	}
	if len(kept) == 1 && countFunc(kept[0], isNumber) > 1 {
		return kept
	}
	first, last := slices.Index(used, true), len(used)
	for last > 0 && !used[last-1] {
		last--
	}
	for r, row := range kept {
		kept[r] = nil
		for i, field := range row[first:min(last, len(row))] {
			if used[first+i] || len(kept) == 1 {
				kept[r] = append(kept[r], field)
			}
		}
	}
	return kept
}

// splitCells turns fields into cells: a number that stands apart is one cell, and so is a name,
// but otherwise each character is.
func splitCells(rows [][]string) [][]string {
	fields := slices.Concat(rows...)
	for i, field := range fields {
		fields[i] = wholeDecimal.ReplaceAllString(field, "$1")
	}
	numeric, oneEach := grid{cells: fields}.isNumeric(), len(fields) == len(rows)
	if numeric && oneEach && isColumnOfNumbers(fields) {
		return [][]string{fields}
	}
	cells := make([][]string, len(rows))
	for r, row := range rows {
		for i, field := range row {
			switch {
			case numeric && !oneEach:
				cells[r] = append(cells[r], fields[i])
			case field == "":
				cells[r] = append(cells[r], "")
			case len(row) > 1:
				cells[r] = append(cells[r], strings.Split(shortNames.Replace(field), "")...)
			default:
				cells[r] = strings.Split(field, "")
			}
		}
		fields = fields[len(row):]
	}
	return cells
}

func isColumnOfNumbers(fields []string) bool {
	return countFunc(fields, func(field string) bool { return len(field) == 1 }) > 2
}

// commonLength is the length of most rows, so that an error names the row that differs.
func commonLength(rows [][]string) int {
	counts := map[int]int{}
	common := len(rows[0])
	for _, row := range rows {
		counts[len(row)]++
		if counts[len(row)] > counts[common] {
			common = len(row)
		}
	}
	return common
}

// isNumeric says whether numbers outweigh other marks, so that a stray letter is named as the mistake.
func (g grid) isNumeric() bool {
	numbers := countFunc(g.cells, func(mark string) bool { return isNumber(mark) && mark != "0" })
	return numbers > countFunc(g.cells, func(mark string) bool { return !isNumber(mark) && !isBlank(mark) && mark != wall })
}

// String joins one-character cells as the main block notation does.
func (g grid) String() string { return showEscapes(g.join("")) }

func (g grid) join(between string) string {
	rows := make([]string, 0, g.rows)
	for row := range slices.Chunk(g.cells, g.columns) {
		rows = append(rows, strings.Join(row, between))
	}
	return strings.Join(rows, "/")
}
