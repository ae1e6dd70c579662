package puzzle

import (
	"errors"
	"slices"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
)

// draftWording rewords the faults that the editor's tools can leave, since its user sees no letters and no notation.
var draftWording = map[string]string{
	"blocks.goal-empty": "design.fault.no-goal",
	"blocks.goal-piece": "design.fault.no-piece",
	"blocks.gate-pass":  "design.fault.shut-gate",
}

// DraftFault says why a draft of blocks is no puzzle yet, or why no search could solve it. It is
// nil if it finds nothing wrong, and for tiles.
func DraftFault(position, goal string) *message.Message {
	if isTiles(goal) {
		return nil
	}
	fault, found := errors.AsType[message.Message](checkDraft(position, goal))
	if !found {
		return nil
	}
	if id, reworded := draftWording[fault.ID]; reworded {
		fault.ID = id
	}
	return &fault
}

func checkDraft(position, goal string) error {
	board, err := blocks.Parse(position)
	if err != nil {
		return err
	}
	target, err := blocks.ParseGoal(board, goal)
	if err != nil {
		return err
	}
	for _, place := range target.Pieces() {
		fills := func(piece blocks.Piece) bool {
			return (piece.Letter == place.Letter || target.TakesAny(place.Letter)) && reachesAlone(board, piece, place)
		}
		if !slices.ContainsFunc(board.Pieces(), fills) {
			return message.New("design.fault.cut-off", "Row", place.Cells[0].Row+1, "Column", place.Cells[0].Column+1)
		}
	}
	return nil
}

// reachesAlone reports whether a piece could fill a place if all the others were taken off the board.
func reachesAlone(board blocks.Position, piece, place blocks.Piece) bool {
	if len(piece.Cells) != len(place.Cells) {
		return false
	}
	alone, err := withOnly(board, piece.Letter)
	if err != nil {
		return true
	}
	covers := func(p blocks.Position) bool { return slices.Equal(p.Pieces()[0].Cells, place.Cells) }
	return covers(alone) || slices.ContainsFunc(alone.LegalMoves(), func(move blocks.Move) bool {
		moved, err := alone.Apply(move)
		return err == nil && covers(moved)
	})
}

// withOnly leaves one piece on a board. The gates become walls if it may not cross them.
func withOnly(board blocks.Position, letter byte) (blocks.Position, error) {
	rules := board.Rules()
	cells := slices.Repeat([]byte{blocks.Empty}, board.Columns()*board.Rows())
	for i := range cells {
		if content := board.At(i%board.Columns(), i/board.Columns()); content == letter || content == blocks.Wall {
			cells[i] = content
		}
	}
	if !slices.Contains(rules.Pass, letter) {
		for _, gate := range rules.Gates {
			cells[gate.Row*board.Columns()+gate.Column] = blocks.Wall
		}
	}
	alone, err := blocks.New(board.Columns(), cells)
	if err != nil {
		return alone, err
	}
	isOther := func(other byte) bool { return other != letter }
	return alone.WithRules(blocks.Rules{
		Horizontal: slices.DeleteFunc(rules.Horizontal, isOther),
		Vertical:   slices.DeleteFunc(rules.Vertical, isOther),
	})
}
