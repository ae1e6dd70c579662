package blocks

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Goal says where the pieces that matter must go. The zero Goal asks a search for the default one.
type Goal struct {
	shown Position
	// byShape holds the letters whose places any piece of the same shape may fill, sorted.
	byShape string
}

// ParseGoal reads a grid of the board's size that shows only the pieces that matter, such as
// "..CC/..CC/..../..../....". It may show the board's walls or leave them out. With ";any=C" after
// it, any piece of the shape of C may fill that place.
func ParseGoal(board Position, text string) (Goal, error) {
	goal, err := parseGoal(text)
	if err != nil {
		return Goal{}, message.New("board.in-goal", "Cause", err)
	}
	if err := goal.fits(board); err != nil {
		return Goal{}, err
	}
	goal.shown = goal.shown.only(isPiece)
	return goal, nil
}

func parseGoal(text string) (Goal, error) {
	rows, rule := cutRules(text)
	shown, err := parseRows(rows)
	if err != nil || rule == "" {
		return Goal{shown: shown}, err
	}
	value, isAny := strings.CutPrefix(strings.Join(strings.Fields(rule), ""), ";any=")
	letters, ok := parseLetters(value)
	if !isAny || !ok {
		return Goal{}, message.New("blocks.goal-rule", "Text", message.Quote(rule[1:]))
	}
	for _, letter := range letters {
		if len(shown.piece(letter).Cells) == 0 {
			return Goal{}, message.New("blocks.rule-piece", "Piece", string(letter))
		}
	}
	return Goal{shown, sortedLetters(letters)}, nil
}

// DefaultGoal returns the goal of Huarong Dao: the one 2×2 piece at the bottom centre.
func DefaultGoal(board Position) (Goal, error) {
	if board.cells == "" {
		return Goal{}, message.New("board.empty")
	}
	square := Piece{Cells: []Cell{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}
	squares := slices.DeleteFunc(board.Pieces(), func(piece Piece) bool { return !piece.hasShapeOf(square) })
	if len(squares) != 1 {
		return Goal{}, message.New("blocks.no-default-goal", "Found", len(squares))
	}
	if board.columns%2 == 1 {
		return Goal{}, message.New("blocks.no-centre", "Columns", board.columns)
	}
	square.Letter = squares[0].Letter
	centre := Cell{board.columns/2 - 1, board.Rows() - 2}
	for _, cell := range square.Cells {
		if cell = cell.plus(centre); board.At(cell.Column, cell.Row) == Wall {
			return Goal{}, board.errorAt("blocks.walled-centre", cell)
		}
	}
	bare := Position{columns: board.columns, cells: strings.Repeat(string(Empty), len(board.cells))}
	return Goal{shown: bare.moved(square, centre)}, nil
}

// String writes the goal as ParseGoal reads it.
func (g Goal) String() string { return g.shown.String() + formatRule("any", formatLetters(g.byShape)) }

// Pieces lists the pieces that the goal names, where they must go.
func (g Goal) Pieces() []Piece { return g.shown.Pieces() }

// TakesAny reports whether any piece of the same shape may fill the place of one of the goal's pieces.
func (g Goal) TakesAny(letter byte) bool { return strings.IndexByte(g.byShape, letter) >= 0 }

// Reached reports whether every place that the goal shows is filled.
func (g Goal) Reached(p Position) bool {
	if g.shown.columns != p.columns || len(g.shown.cells) != len(p.cells) {
		return false
	}
	for i := range len(p.cells) {
		if want := g.shown.cells[i]; want != Empty && want != p.cells[i] && !g.TakesAny(want) {
			return false
		}
	}
	for _, letter := range []byte(g.byShape) {
		place := g.shown.piece(letter).Cells
		if !slices.Equal(p.piece(p.cells[p.index(place[0])]).Cells, place) {
			return false
		}
	}
	return true
}

func (g Goal) fits(board Position) error {
	if err := grid.CheckGoalSize(board, g.shown); err != nil {
		return err
	}
	for i := range len(board.cells) {
		if shown := g.shown.cells[i]; shown != Empty && isWall(shown) != isWall(board.cells[i]) {
			return board.errorAt("blocks.goal-wall", board.cell(i))
		}
	}
	places := g.Pieces()
	if len(places) == 0 {
		return message.New("blocks.goal-empty")
	}
	for _, place := range places {
		piece := board.piece(place.Letter)
		if len(piece.Cells) == 0 {
			return board.errorAt("blocks.goal-piece", place.Cells[0], "Piece", string(place.Letter))
		}
		if !piece.hasShapeOf(place) {
			return board.errorAt("blocks.goal-shape", place.Cells[0], "Piece", string(place.Letter))
		}
	}
	return nil
}
