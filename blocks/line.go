package blocks

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Direction is the way that a piece moves. Its value is its letter in the notation.
type Direction = grid.Direction

// The four directions.
const (
	Up    = grid.Up
	Down  = grid.Down
	Left  = grid.Left
	Right = grid.Right
)

// Metric says what counts as one in a solution's length. The empty Metric means Moves.
type Metric = grid.Metric

// The metrics.
const (
	Moves  = grid.Moves  // one piece, along any path
	Slides = grid.Slides // one piece, in a straight line
	Steps  = grid.Steps  // one piece, one cell
)

// Move takes one piece along a path.
type Move struct {
	Piece byte
	Path  []Direction
}

// String writes the move as piece:path, such as "b:DR".
func (m Move) String() string { return string(m.Piece) + ":" + grid.FormatPath(m.Path) }

// Reverse returns the move that undoes m.
func (m Move) Reverse() Move { return Move{m.Piece, grid.Reverse(m.Path)} }

// Line is a list of moves.
type Line []Move

// moveWords cuts a line at spaces, commas and semicolons, unless one of the last two is the name of a piece.
var moveWords = regexp.MustCompile(`[,;]:[A-Za-z][^\s\v\x85\pZ,;]*|[^\s\v\x85\pZ,;]+`)

// ParseLine reads moves such as "b:DR a:R M:D2", as written. Directions may be lower case.
func ParseLine(text string) (Line, error) {
	var line Line
	steps := 0
	for _, word := range moveWords.FindAllString(text, -1) {
		letter, size := utf8.DecodeRuneInString(word)
		rest, hasColon := strings.CutPrefix(word[size:], ":")
		path, _ := grid.ParsePath([]rune(rest))
		if letter > unicode.MaxLatin1 || !isPiece(byte(letter)) || !hasColon || len(path) == 0 {
			return nil, message.New("blocks.move-syntax", "Number", len(line)+1, "Move", message.Quote(word))
		}
		if steps += len(path); steps > grid.MaxSteps {
			return nil, grid.ErrTooManySteps
		}
		line = append(line, Move{byte(letter), path})
	}
	return line, nil
}

// String writes the line as ParseLine reads it.
func (l Line) String() string {
	words := make([]string, len(l))
	for i, move := range l {
		words[i] = move.String()
	}
	return strings.Join(words, " ")
}

// Merged returns the line as it is counted: consecutive motions of one piece are one move, and a
// piece that returns to where its move began cancels that move.
func (l Line) Merged() Line {
	var merged Line
	var travelled []Cell
	for _, move := range l {
		for _, d := range move.Path {
			if len(merged) == 0 || merged[len(merged)-1].Piece != move.Piece {
				merged, travelled = append(merged, Move{Piece: move.Piece}), append(travelled, Cell{})
			}
			last := len(merged) - 1
			columns, rows := d.Offset()
			merged[last].Path = append(merged[last].Path, d)
			travelled[last] = Cell{travelled[last].Column + columns, travelled[last].Row + rows}
			if travelled[last] == (Cell{}) {
				merged, travelled = merged[:last], travelled[:last]
			}
		}
	}
	return slices.Clip(merged)
}

// Length counts the merged line in a metric.
func (l Line) Length(metric Metric) int {
	length := 0
	for _, move := range l.Merged() {
		switch metric {
		case Steps:
			length += len(move.Path)
		case Slides:
			length += len(grid.Runs(move.Path))
		default:
			length++
		}
	}
	return length
}
