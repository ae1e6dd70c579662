package notation

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// The shapes of Huarong Dao.
var (
	square     = size{2, 2}
	horizontal = size{2, 1}
	vertical   = size{1, 2}
	single     = size{1, 1}
)

const (
	generalLetters = "FZMHG"
	largeLetters   = "JKLNOPQRSTUVWXYABDEI"
	smallLetters   = "abcdefghijklmnopqrstuvwxyz"
)

// layout is a board of pieces that have no letters yet.
type layout struct {
	size
	pieces []piece
	walls  []int
}

type piece struct {
	cells  []int  // in reading order
	mark   string // what the user wrote, if that tells this piece from all others
	letter string // given beforehand, or empty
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

// lettered gives the pieces the usual letters in reading order: C to the 2×2, G to the first
// horizontal, F Z M H to the other generals, and small letters to the soldiers.
func (l layout) lettered() (board, error) {
	l.pieces = slices.Clone(l.pieces)
	slices.SortFunc(l.pieces, func(a, b piece) int { return a.cells[0] - b.cells[0] })
	l.give("C", square)
	l.give("G", horizontal)
	l.give(generalLetters, horizontal, vertical)
	l.give(smallLetters, single)
	l.give(largeLetters + generalLetters + "C" + smallLetters)

	g := grid{l.size, slices.Repeat([]string{"."}, l.area())}
	letters := map[string]string{}
	for _, cell := range l.walls {
		g.cells[cell] = wall
	}
	for _, p := range l.pieces {
		if p.letter == "" {
			return board{}, message.New("errors.input.too-many-pieces", "Count", len(l.pieces))
		}
		if p.mark != "" {
			letters[p.mark] = p.letter
		}
		for _, cell := range p.cells {
			g.cells[cell] = p.letter
		}
	}
	return board{position: g.String(), letters: letters}, nil
}

// give hands the unused letters to the pieces that lack one: those of the shapes, or all of them.
func (l layout) give(letters string, shapes ...size) {
	for _, p := range l.pieces {
		letters = strings.Replace(letters, p.letter, "", 1)
	}
	for i, p := range l.pieces {
		fits := len(shapes) == 0 || slices.ContainsFunc(shapes, func(shape size) bool { return l.is(p, shape) })
		if p.letter == "" && letters != "" && fits {
			l.pieces[i].letter, letters = letters[:1], letters[1:]
		}
	}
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

// disband turns each cell of the matching pieces into a soldier of its own.
func (l layout) disband(matches func(piece) bool) layout {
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
