package notation

import (
	"slices"

	"github.com/huarong/huarong/blocks"
	engine "github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
)

// The shapes of Huarong Dao.
var (
	square     = size{2, 2}
	horizontal = size{2, 1}
	vertical   = size{1, 2}
	single     = size{1, 1}
)

var forms = map[size]engine.Form{square: engine.Square, horizontal: engine.Flat, vertical: engine.Upright, single: engine.Single}

// layout is a board of pieces that have no letters yet.
type layout struct {
	size
	pieces []piece
	walls  []int
}

type piece struct {
	cells  []int  // in reading order
	mark   string // what the user wrote, if that tells this piece from all others
	letter byte   // given beforehand, or 0
	axis   size   // horizontal or vertical, for a piece that moves only so
}

func (l layout) is(p piece, shape size) bool {
	cells, _ := l.cellsOf(shape, p.cells[0])
	return slices.Equal(p.cells, cells)
}

func (l layout) count(shapes ...size) int {
	return countFunc(l.pieces, func(p piece) bool {
		return slices.ContainsFunc(shapes, func(shape size) bool { return l.is(p, shape) })
	})
}

func (l layout) hasTraditionalPieces() bool {
	return l.size == classicSize && len(l.pieces) == 10 &&
		l.count(square) == 1 && l.count(horizontal, vertical) == 5 && l.count(single) == 4
}

// lettered gives the usual letters to the pieces that have none.
func (l layout) lettered() (board, error) {
	l.pieces = slices.Clone(l.pieces)
	slices.SortFunc(l.pieces, func(a, b piece) int { return a.cells[0] - b.cells[0] })
	if len(l.pieces) > blocks.MaxPieces {
		return board{}, l.errorAt(l.pieces[blocks.MaxPieces].cells[0], "blocks.too-many", "Count", len(l.pieces), "Limit", blocks.MaxPieces)
	}
	pieceForms, given := make([]engine.Form, len(l.pieces)), make([]byte, len(l.pieces))
	for i, p := range l.pieces {
		pieceForms[i], given[i] = l.formOf(p), p.letter
	}
	engine.GiveLetters(pieceForms, given)

	cells := slices.Repeat([]byte{blocks.Empty}, l.area())
	letters := map[string]string{}
	for _, cell := range l.walls {
		cells[cell] = blocks.Wall
	}
	var rules blocks.Rules
	for i, p := range l.pieces {
		if p.mark != "" {
			letters[p.mark] = hide(rune(given[i]))
		}
		for _, cell := range p.cells {
			cells[cell] = given[i]
		}
		switch p.axis {
		case horizontal:
			rules.Horizontal = append(rules.Horizontal, given[i])
		case vertical:
			rules.Vertical = append(rules.Vertical, given[i])
		}
	}
	position, err := blocks.New(l.columns, cells)
	if err == nil {
		position, err = position.WithRules(rules)
	}
	return board{position: position.String(), letters: letters}, err
}

func (l layout) formOf(p piece) engine.Form {
	for shape, form := range forms {
		if l.is(p, shape) {
			return form
		}
	}
	return engine.OtherForm
}

// groupByMark makes one piece of all the cells that share a mark.
func groupByMark(g grid) layout {
	l := layout{size: g.size}
	index := map[string]int{}
	for cell, mark := range g.cells {
		i, seen := index[mark]
		switch {
		case isGap(mark):
		case mark == wall:
			l.walls = append(l.walls, cell)
		case seen:
			l.pieces[i].cells = append(l.pieces[i].cells, cell)
		default:
			index[mark] = len(l.pieces)
			l.pieces = append(l.pieces, piece{cells: []int{cell}, mark: mark})
		}
	}
	return l
}

// splitIntoSoldiers turns each cell of the matching pieces into a soldier of its own.
func (l layout) splitIntoSoldiers(matches func(piece) bool) layout {
	var pieces []piece
	for _, p := range l.pieces {
		if !matches(p) {
			pieces = append(pieces, p)
			continue
		}
		for _, cell := range p.cells {
			pieces = append(pieces, piece{cells: []int{cell}})
		}
	}
	l.pieces = pieces
	return l
}

// checkConnected names the first cell that is cut off from its piece, by the user's own mark.
func (l layout) checkConnected() error {
	for _, p := range l.pieces {
		unreached := map[int]bool{}
		for _, cell := range p.cells {
			unreached[cell] = true
		}
		l.flood(p.cells[0], unreached)
		if i := slices.IndexFunc(p.cells, func(cell int) bool { return unreached[cell] }); i >= 0 {
			return l.errorAt(p.cells[i], "errors.input.split-piece", "Mark", message.Quote(p.mark))
		}
	}
	return nil
}

func (l layout) flood(cell int, unreached map[int]bool) {
	if !unreached[cell] {
		return
	}
	delete(unreached, cell)
	l.flood(cell-l.columns, unreached)
	l.flood(cell+l.columns, unreached)
	if cell%l.columns > 0 {
		l.flood(cell-1, unreached)
	}
	if (cell+1)%l.columns > 0 {
		l.flood(cell+1, unreached)
	}
}
