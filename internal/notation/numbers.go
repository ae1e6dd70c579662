package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// fewMistakes is how far from a permutation numbers may be and still be tiles for certain. Blocks
// with a 2×2 repeat a number three times.
const fewMistakes = 2

// readNumbers tells tiles from the four ways of writing blocks in numbers.
func (r reader) readNumbers(g grid) (board, error) {
	mistakes := tileMistakes(g.cells)
	if r.kind == puzzle.KindTiles || r.kind == "" && mistakes <= fewMistakes {
		return readTiles(g, r.size)
	}
	b, err := r.readNumberedBlocks(g)
	if err != nil && r.kind == "" && 3*mistakes <= len(g.cells) {
		return readTiles(g, r.size)
	}
	return b, err
}

func (r reader) readNumberedBlocks(g grid) (board, error) {
	var err error
	if g.rows == 1 {
		if g, err = cmp.Or(r.size, classicSize).fold(g.cells); err != nil {
			return board{}, err
		}
	}
	if g, err = plainNumbers(g, wall); err != nil {
		return board{}, err
	}
	var readings []board
	for _, l := range blockReadings(g) {
		b, err := l.lettered()
		if err != nil {
			return board{}, err
		}
		if !slices.ContainsFunc(readings, func(other board) bool { return other.position == b.position }) {
			readings = append(readings, b)
		}
	}
	switch len(readings) {
	case 0:
		return board{}, whyNoBlocks(g)
	case 1:
		return readings[0], nil
	}
	return board{}, message.New("errors.input.ambiguous", "First", readings[0].position, "Second", readings[1].position)
}

// blockReadings lists the legal readings. One with a single 2×2 has a goal, and outranks any without.
func blockReadings(g grid) []layout {
	var all, withGoal []layout
	for _, read := range []func(grid) (layout, error){readAnchors, readShapes, readSharedSoldiers, readPieceNumbers} {
		l, err := read(g)
		if err != nil {
			continue
		}
		all = append(all, l)
		if l.count(square) == 1 {
			withGoal = append(withGoal, l)
		}
		if l.hasTraditionalPieces() {
			return []layout{l}
		}
	}
	if len(withGoal) > 0 {
		return withGoal
	}
	return all
}

// whyNoBlocks gives the error of the form that the numbers most resemble.
func whyNoBlocks(g grid) error {
	ones := countFunc(g.cells, func(mark string) bool { return mark == "1" })
	within := func(digits string) bool {
		return !slices.ContainsFunc(g.cells, func(mark string) bool { return len(mark) > 1 || !strings.Contains(digits, mark) })
	}
	read := readPieceNumbers
	switch {
	case within("012345") && ones > square.area()+1:
		read = readAnchors
	case within("01234"):
		read = readShapes
	}
	_, err := read(g)
	return err
}

// plainNumbers writes each gap as 0 and drops leading zeros. It refuses marks that are not allowed.
func plainNumbers(g grid, allowed ...string) (grid, error) {
	cells := make([]string, len(g.cells))
	for i, mark := range g.cells {
		cells[i] = plainNumber(mark)
		if !isNumber(cells[i]) && !slices.Contains(allowed, mark) {
			return grid{}, g.errorAt(i, "tiles.bad-cell", "Text", message.Quote(mark))
		}
	}
	return grid{g.size, cells}, nil
}

func plainNumber(mark string) string {
	if isBlank(mark) {
		return "0"
	}
	return cmp.Or(strings.TrimLeft(mark, "0"), "0")
}

// isBlank recognises a gap among numbers.
func isBlank(mark string) bool {
	return isGap(mark) || slices.Contains(gapWords, mark) || wideBlank.MatchString(mark)
}

// fold cuts a flat list into the rows of a board of this size.
func (s size) fold(cells []string) (grid, error) {
	if cells = trimEnds(cells, func(count int) bool { return count == s.area() }); len(cells) != s.area() {
		return grid{}, message.New("errors.input.cell-count", "Count", len(cells), "Size", s.String(), "Wanted", s.area())
	}
	return grid{s, cells}, nil
}

// trimEnds drops empty fields from the ends of a flat list until its length fits.
func trimEnds(cells []string, fits func(count int) bool) []string {
	for len(cells) > 0 && !fits(len(cells)) {
		switch {
		case cells[len(cells)-1] == "":
			cells = cells[:len(cells)-1]
		case cells[0] == "":
			cells = cells[1:]
		default:
			return cells
		}
	}
	return cells
}
