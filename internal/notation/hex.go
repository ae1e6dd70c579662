package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

const hexDigits = 9

var (
	hexPattern = regexp.MustCompile(`^(?:0[xX])?([[:xdigit:]]{6,9})$`)
	hexShapes  = [4]size{1: horizontal, 2: vertical, 3: single} // 0 is a gap
)

// isHexCode leaves to the tiles any digits that are a permutation, or nearly one.
func (r reader) isHexCode(word string) bool {
	if !hexPattern.MatchString(word) || r.kind == puzzle.KindTiles || r.size != (size{}) && r.size != classicSize {
		return false
	}
	digits := strings.Split(word, "")
	if r.kind == puzzle.KindBlocks || !(grid{cells: digits}).isNumeric() || tileMistakes(digits) > fewMistakes {
		return true
	}
	return strings.ContainsFunc(word, func(r rune) bool { return isLatin(r) && r != 'x' && r != 'X' })
}

// readHex reads a layout code: the top-left cell of the 2×2, then two bits for each cell that is
// not yet covered.
func readHex(word string) (board, error) {
	digits := hexPattern.FindStringSubmatch(word)[1]
	code, _ := strconv.ParseUint(digits+strings.Repeat("0", hexDigits-len(digits)), 16, 64)
	l := layout{size: classicSize}
	covered := make([]bool, l.area())
	place := func(shape size, corner int) error {
		cells, fits := l.cellsOf(shape, corner)
		if !fits || slices.ContainsFunc(cells, func(cell int) bool { return covered[cell] }) {
			return l.errorAt(corner, "errors.input.hex-fit", "Code", word)
		}
		for _, cell := range cells {
			covered[cell] = true
		}
		l.pieces = append(l.pieces, piece{cells: cells})
		return nil
	}
	if err := place(square, int(code>>32&0xF)); err != nil {
		return board{}, err
	}
	rest := uint32(code & 0xFFFFFFFF)
	for cell := range covered {
		if covered[cell] {
			continue
		}
		shape := hexShapes[rest>>30]
		if rest <<= 2; shape == (size{}) {
			continue
		}
		if err := place(shape, cell); err != nil {
			return board{}, err
		}
	}
	if rest != 0 {
		return board{}, message.New("errors.input.hex-left-over", "Code", word)
	}
	return l.lettered()
}
