package grid

import (
	"strings"
	"unicode"

	"github.com/huarong/huarong/internal/i18n/message"
)

// MaxSteps is the length of the longest move list that is read.
const MaxSteps = 1_000_000

// ErrTooManySteps refuses a move list longer than MaxSteps.
var ErrTooManySteps = message.New("moves.too-many", "Limit", MaxSteps)

// SplitRows cuts text at slashes and line ends, cuts each row into cells, and checks that they make a rectangle.
func SplitRows[Cell any](text string, cells func(row string) []Cell) ([][]Cell, error) {
	var rows [][]Cell
	rowsOfWidth, usual := map[int]int{}, 0
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '\n' || r == '\r' }) {
		row := cells(strings.TrimSpace(line))
		if len(row) == 0 {
			continue
		}
		rows = append(rows, row)
		if rowsOfWidth[len(row)]++; rowsOfWidth[len(row)] > rowsOfWidth[usual] {
			usual = len(row)
		}
	}
	if len(rows) == 0 {
		return nil, message.New("board.empty")
	}
	for i, row := range rows {
		if len(row) != usual {
			return nil, message.New("board.row-length", "Row", i+1, "Count", len(row), "Want", usual)
		}
	}
	return rows, nil
}

// IsSeparator reports whether a character may stand between moves.
func IsSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }

// ParsePath reads directions in either case, each with an optional count. It returns the index of
// the first character that it cannot read, or -1, and stops early once the path exceeds MaxSteps.
func ParsePath(text []rune) (path []Direction, bad int) {
	for i := 0; i < len(text) && len(path) <= MaxSteps; {
		if IsSeparator(text[i]) {
			i++
			continue
		}
		if !strings.ContainsRune("UDLRudlr", text[i]) {
			return nil, i
		}
		d, count := Direction(unicode.ToUpper(text[i])), 0
		for i++; i < len(text) && text[i] >= '0' && text[i] <= '9'; i++ {
			if count = min(count*10+int(text[i]-'0'), MaxSteps+1); count == 0 {
				return nil, i
			}
		}
		for range max(count, 1) {
			path = append(path, d)
		}
	}
	return path, -1
}

// CheckGoalSize refuses a goal that has another size than its board.
func CheckGoalSize(board, goal interface {
	Columns() int
	Rows() int
},
) error {
	if board.Columns() == goal.Columns() && board.Rows() == goal.Rows() {
		return nil
	}
	return message.New("board.goal-size",
		"GoalColumns", goal.Columns(), "GoalRows", goal.Rows(), "Columns", board.Columns(), "Rows", board.Rows())
}
