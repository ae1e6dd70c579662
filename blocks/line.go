package blocks

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/grid/bitwise"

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

// ParseLine reads moves such as "b:DR a:R M:D2", as written. Directions may be lower case.
func ParseLine(text string) (Line, error) {
	var line Line
	steps := 0
	for word := range strings.FieldsFuncSeq(text, grid.IsSeparator) {
		letter, rest, _ := strings.Cut(word, ":")
		path, _ := grid.ParsePath([]rune(rest))
		if len(letter) != 1 || !isLetter(rune(letter[0])) || len(path) == 0 {
			return nil, message.New("blocks.move-syntax", "Number", len(line)+1, "Move", message.Quote(word))
		}
		if steps += len(path); steps > grid.MaxSteps {
			return nil, grid.ErrTooManySteps
		}
		line = append(line, Move{letter[0], path})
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

// Apply returns the position after the moves. An error names the first one that is illegal.
func (p Position) Apply(moves ...Move) (Position, error) {
	masks := p.masks()
	for i, move := range moves {
		illegal := func(id string) error {
			return message.New(id, "Number", i+1, "Move", message.Quote(move.String()), "Piece", string(move.Piece))
		}
		from := p.cellsOf(move.Piece)
		if from == 0 || !isLetter(rune(move.Piece)) {
			return Position{}, illegal("blocks.move-piece")
		}
		open, at := p.cellsOf(Empty)|from, from
		for _, d := range move.Path {
			if at = step(&masks, at, open, d); at == 0 {
				return Position{}, illegal("blocks.move-blocked")
			}
		}
		p = p.fill(from, Empty).fill(at, move.Piece)
	}
	return p, nil
}

// step returns a piece's cells one step on, or none if it would leave the open cells.
func step(masks *grid.Masks, piece, open uint64, d Direction) uint64 {
	moved := masks.Shift(piece, d)
	if moved&^open != 0 || masks.Shift(moved, d.Opposite()) != piece {
		return 0
	}
	return moved
}

// LegalMoves lists every move of a piece to another place, each by a shortest path.
func (p Position) LegalMoves() []Move {
	var moves []Move
	for _, letter := range p.letters() {
		for _, place := range p.placesOf(letter) {
			moves = append(moves, Move{letter, place.path})
		}
	}
	return moves
}

type place struct {
	cells uint64
	path  []Direction
}

// placesOf lists where a piece can go while the others stand still, nearest first.
func (p Position) placesOf(letter byte) []place {
	masks, from := p.masks(), p.cellsOf(letter)
	open, seen := p.cellsOf(Empty)|from, bitwise.Lowest(from)
	places := []place{{cells: from}}
	for i := 0; i < len(places); i++ {
		for _, d := range grid.Directions {
			if to := step(&masks, places[i].cells, open, d); bitwise.Lowest(to)&^seen != 0 {
				seen |= bitwise.Lowest(to)
				places = append(places, place{to, append(slices.Clip(places[i].path), d)})
			}
		}
	}
	return places[1:]
}
