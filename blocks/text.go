package blocks

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Parse reads rows joined by "/" or line ends, and then any rules. An error names the cause and the cell.
func Parse(text string) (Position, error) {
	rows, ruleText := cutRules(text)
	p, err := parseRows(rows)
	if err != nil || ruleText == "" {
		return p, err
	}
	r, err := parseRules(ruleText)
	if err != nil {
		return Position{}, err
	}
	return p.WithRules(r)
}

// New makes a position without rules from a byte for each cell, in reading order: Empty, Wall or a piece's letter.
func New(columns int, cells []byte) (Position, error) {
	if columns < 1 || len(cells) == 0 {
		return Position{}, message.New("board.empty")
	}
	rows := (len(cells) + columns - 1) / columns
	if short := len(cells) % columns; short != 0 {
		return Position{}, message.New("board.row-length", "Row", rows, "Count", short, "Want", columns)
	}
	if len(cells) > MaxCells && max(columns, rows) > MaxSide {
		return Position{}, message.New("blocks.too-large", "Columns", columns, "Rows", rows, "Limit", MaxSide)
	}
	if i := slices.IndexFunc(cells, func(content byte) bool { return !isContent(content) }); i >= 0 {
		return Position{}, grid.CellError("blocks.bad-cell", i, columns, "Text", message.Quote(string(cells[i])))
	}
	p := Position{columns: columns, cells: string(cells)}
	pieces := p.Pieces()
	if len(pieces) > MaxPieces {
		return Position{}, p.errorAt("blocks.too-many", pieces[MaxPieces].Cells[0], "Count", len(pieces), "Limit", MaxPieces)
	}
	for _, piece := range pieces {
		if stray, found := p.strayCell(piece); found {
			return Position{}, p.errorAt("blocks.split-piece", stray, "Piece", string(piece.Letter))
		}
	}
	return p, nil
}

// String writes the position as Parse reads it, with rows joined by "/".
func (p Position) String() string {
	rows := make([]string, p.Rows())
	for i := range rows {
		rows[i] = formatLetters(p.cells[i*p.columns : (i+1)*p.columns])
	}
	if p.rules == (rules{}) {
		return strings.Join(rows, "/")
	}
	return strings.Join(rows, "/") + p.Rules().String()
}

var firstRule = regexp.MustCompile(`;\s*[a-z]+\s*=`)

// cutRules parts the rows from the rules. A semicolon that begins no rule is a slip in the rows.
func cutRules(text string) (rows, rules string) {
	if at := firstRule.FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[0]:]
	}
	return text, ""
}

func parseRows(text string) (Position, error) {
	rows, err := grid.SplitRows(text, splitMarks)
	if err != nil {
		return Position{}, err
	}
	marks := slices.Concat(rows...)
	cells := make([]byte, len(marks))
	for i, mark := range marks {
		if cells[i] = readMark(mark); !isContent(cells[i]) {
			return Position{}, grid.CellError("blocks.bad-cell", i, len(rows[0]), "Text", message.Quote(mark))
		}
	}
	return New(len(rows[0]), cells)
}

// splitMarks cuts text into characters, where % and two more are one.
func splitMarks(text string) (marks []string) {
	for characters := strings.Split(text, ""); len(characters) > 0; {
		length := 1
		if characters[0] == "%" && len(characters) > 2 && readMark(strings.Join(characters[:3], "")) != 0 {
			length = 3
		}
		marks, characters = append(marks, strings.Join(characters[:length], "")), characters[length:]
	}
	return marks
}

// readMark returns what a mark stands for, or 0.
func readMark(mark string) byte {
	if digits, escaped := strings.CutPrefix(mark, "%"); escaped {
		code, _ := strconv.ParseUint(digits, 16, 8) // 0 where they are no digits
		return byte(code)
	}
	if r := []rune(mark)[0]; isPlain(r) {
		return byte(r)
	}
	return 0
}

func parseLetters(text string) (letters []byte, ok bool) {
	for _, mark := range splitMarks(text) {
		letters = append(letters, readMark(mark))
	}
	return letters, len(letters) > 0 && !slices.Contains(letters, 0)
}

// formatLetters writes as %2F each character that other notations, links or the rules could misread.
func formatLetters(letters string) string {
	var text strings.Builder
	for _, letter := range []byte(letters) {
		if isPlain(rune(letter)) {
			text.WriteRune(rune(letter))
		} else {
			fmt.Fprintf(&text, "%%%02X", letter)
		}
	}
	return text.String()
}

func isPlain(r rune) bool {
	return r == Empty || r == Wall || r == '*' || r <= unicode.MaxLatin1 && unicode.IsLetter(r)
}

func isContent(content byte) bool { return content == Empty || content == Wall || isPiece(content) }

// strayCell finds the first cell of a piece that is not connected to its first one.
func (p Position) strayCell(piece Piece) (Cell, bool) {
	connected := []Cell{piece.Cells[0]}
	for i := 0; i < len(connected); i++ {
		for _, d := range grid.Directions {
			if next := connected[i].step(d); p.At(next.Column, next.Row) == piece.Letter && !slices.Contains(connected, next) {
				connected = append(connected, next)
			}
		}
	}
	if i := slices.IndexFunc(piece.Cells, func(cell Cell) bool { return !slices.Contains(connected, cell) }); i >= 0 {
		return piece.Cells[i], true
	}
	return Cell{}, false
}

func (Position) errorAt(id string, cell Cell, namesAndValues ...any) error {
	return message.New(id, append(namesAndValues, "Row", cell.Row+1, "Column", cell.Column+1)...)
}
