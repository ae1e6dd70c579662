package notation

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// The marks of GNOME Klotski's form. A space is an empty cell, and any other character a piece.
const (
	gnomePiece  = '*'
	gnomeGate   = '-'
	gnomeTarget = '.'
)

var (
	// spacedOut matches rows whose spaces or commas only part the cells.
	spacedOut = regexp.MustCompile(`^\s*([^\s,;]([ \t,;]+[^\s,;])+[ \t,;]*(\n\s*|$))+$`)
	walledRow = regexp.MustCompile(`#.*#|^ *#+[^ #]`)
)

// gnomeRowsIn finds rows in GNOME Klotski's form: the "rows" of a JSON object, or lines with a *.
func gnomeRowsIn(text string) ([]string, bool) {
	text = plainCharacters(text)
	if object, isJSON := jsonObjectIn(text); isJSON {
		var level struct {
			Rows []string `json:"rows"`
		}
		err := json.Unmarshal([]byte(object), &level)
		return level.Rows, err == nil && level.Rows != nil
	}
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		text = escapedLineEnds.Replace(text)
	}
	rows := withoutGnomeNotes(strings.Split(text, "\n"))
	drawn := strings.Join(rows, "\n")
	if len(rows) < 2 || !strings.ContainsRune(drawn, gnomePiece) || hasRules.MatchString(text) || spacedOut.MatchString(drawn) {
		return nil, false
	}
	return rows, strings.ContainsRune(drawn, gnomeTarget) || slices.ContainsFunc(rows, walledRow.MatchString)
}

// prefersGnome decides between GNOME's form and what the other forms made of the same rows, which
// may be nothing. They would drop its spaces and gates, but rows without those are also the main notation.
func (r reader) prefersGnome(rows []string, other puzzle.Puzzle) bool {
	_, err := blocks.Parse(strings.Join(rows, "\n"))
	if other != nil {
		return err != nil && strings.ContainsRune(other.Position(), gnomePiece) && strings.ContainsAny(strings.Join(rows, ""), " -")
	}
	return err != nil || !r.hasGoal
}

// withoutGnomeNotes drops code fences, titles above the rows, and notes that stand apart below them.
func withoutGnomeNotes(lines []string) []string {
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") })
	isNote := func(line string, apart bool) bool {
		words := strings.Trim(line, padding)
		if walledRow.MatchString(line) && !strings.HasPrefix(strings.TrimLeft(words, "#"), " ") || strings.HasSuffix(words, wall) {
			return false
		}
		return isProse(words) && (apart || !strings.ContainsRune(words, gnomePiece)) ||
			capitalised.MatchString(words) || apart && words != "" && !strings.ContainsAny(words, "#*.-")
	}
	for len(lines) > 1 && (lines[0] == "" || isNote(lines[0], lines[1] == "")) {
		lines = lines[1:]
	}
	for last := len(lines) - 1; last > 0 && (lines[last] == "" || lines[last-1] == "" && isNote(lines[last], true)); last-- {
		lines = lines[:last]
	}
	return lines
}

func readGnome(rows []string) (board, error) {
	s := size{rows: len(rows)}
	for _, row := range rows {
		s.columns = max(s.columns, len([]rune(row)))
	}
	if s.area() > blocks.MaxSide*blocks.MaxSide {
		return board{}, message.New("blocks.too-large", "Columns", s.columns, "Rows", s.rows, "Limit", blocks.MaxSide)
	}
	cells := slices.Repeat([]byte{blocks.Empty}, s.area())
	rules := blocks.Rules{Pass: []byte{gnomePiece}}
	var target []int
	for row, line := range rows {
		for column, mark := range []rune(line) {
			switch cell := row*s.columns + column; {
			case mark > unicode.MaxLatin1 || !unicode.IsPrint(mark):
				return board{}, s.errorAt(cell, "errors.input.gnome-mark", "Mark", message.Quote(string(mark)))
			case mark == gnomeGate:
				rules.Gates = append(rules.Gates, blocks.Cell{Column: column, Row: row})
			case mark == gnomeTarget:
				target = append(target, cell)
			case mark != ' ':
				cells[cell] = byte(mark)
			}
		}
	}
	start, err := blocks.New(s.columns, cells)
	if err != nil {
		return board{}, err
	}
	goal, err := gnomeGoal(start, target)
	if err != nil {
		return board{}, err
	}
	start, err = start.WithRules(rules)
	return board{position: start.String(), goal: goal}, err
}

// gnomeGoal finds the one place where the * stands wholly on the target's cells.
func gnomeGoal(start blocks.Position, target []int) (string, error) {
	s, pieces := size{start.Columns(), start.Rows()}, start.Pieces()
	star := slices.IndexFunc(pieces, func(p blocks.Piece) bool { return p.Letter == gnomePiece })
	if star < 0 || len(target) == 0 {
		return "", message.New("errors.input.gnome-goal")
	}
	shape := pieces[star].Cells
	var places [][]int
	for _, first := range target {
		var place []int
		for _, cell := range shape {
			column, row := first%s.columns+cell.Column-shape[0].Column, first/s.columns+cell.Row-shape[0].Row
			if _, onTarget := slices.BinarySearch(target, row*s.columns+column); onTarget && 0 <= column && column < s.columns {
				place = append(place, row*s.columns+column)
			}
		}
		if len(place) == len(shape) {
			places = append(places, place)
		}
	}
	switch {
	case len(places) == 0:
		return "", s.errorAt(target[0], "errors.input.gnome-target")
	case len(places) > 1:
		return "", s.errorAt(places[1][0], "errors.input.gnome-targets")
	}
	return s.goalOf(gnomePiece, places[0])
}
