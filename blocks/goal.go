package blocks

import (
	"strings"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// Goal says where the pieces that matter must go. The zero Goal asks a search for the default one.
type Goal struct{ shown Position }

// ParseGoal reads a grid of the board's size that shows only the pieces that matter, such as
// "..CC/..CC/..../..../....". It may show the board's walls or leave them out.
func ParseGoal(board Position, text string) (Goal, error) {
	shown, err := Parse(text)
	if err != nil {
		return Goal{}, message.New("board.in-goal", "Cause", err)
	}
	if err := (Goal{shown}).fits(board); err != nil {
		return Goal{}, err
	}
	return Goal{shown.fill(shown.cellsOf(Wall), Empty)}, nil
}

// DefaultGoal returns the goal of Huarong Dao: the one 2×2 piece at the bottom centre.
func DefaultGoal(board Position) (Goal, error) {
	if board.cells == "" {
		return Goal{}, message.New("board.empty")
	}
	square := uint64(3)<<board.columns | 3
	var squares []byte
	for _, letter := range board.letters() {
		if board.columns > 1 && board.Rows() > 1 && board.shape(board.cellsOf(letter)) == square {
			squares = append(squares, letter)
		}
	}
	if len(squares) != 1 {
		return Goal{}, message.New("blocks.no-default-goal", "Found", len(squares))
	}
	if board.columns%2 == 1 {
		return Goal{}, message.New("blocks.no-centre", "Columns", board.columns)
	}
	bare := Position{columns: board.columns, cells: strings.Repeat(string(Empty), len(board.cells))}
	goal := Goal{bare.fill(square<<((board.Rows()-2)*board.columns+board.columns/2-1), squares[0])}
	if walled := goal.shown.cellsOf(squares[0]) & board.cellsOf(Wall); walled != 0 {
		return Goal{}, grid.CellError("blocks.walled-centre", first(walled), board.columns)
	}
	return goal, nil
}

// String writes the goal as ParseGoal reads it.
func (g Goal) String() string { return g.shown.String() }

// Pieces lists the pieces that the goal names, where they must go.
func (g Goal) Pieces() []Piece { return g.shown.Pieces() }

// Reached reports whether every piece that the goal names is in its place.
func (g Goal) Reached(p Position) bool {
	if g.shown.columns != p.columns || len(g.shown.cells) != len(p.cells) {
		return false
	}
	for i := range len(p.cells) {
		if want := g.shown.cells[i]; want != Empty && want != p.cells[i] {
			return false
		}
	}
	return true
}

func (g Goal) fits(board Position) error {
	if err := grid.CheckGoalSize(board, g.shown); err != nil {
		return err
	}
	walls, shownWalls := board.cellsOf(Wall), g.shown.cellsOf(Wall)
	if clash := shownWalls&^walls | walls&^shownWalls&^g.shown.cellsOf(Empty); clash != 0 {
		return grid.CellError("blocks.goal-wall", first(clash), board.columns)
	}
	letters := g.shown.letters()
	if len(letters) == 0 {
		return message.New("blocks.goal-empty")
	}
	for _, letter := range letters {
		now, wanted := board.cellsOf(letter), g.shown.cellsOf(letter)
		if now == 0 {
			return grid.CellError("blocks.goal-piece", first(wanted), board.columns, "Piece", string(letter))
		}
		if board.shape(now) != board.shape(wanted) {
			return grid.CellError("blocks.goal-shape", first(wanted), board.columns, "Piece", string(letter))
		}
	}
	return nil
}
