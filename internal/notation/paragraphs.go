package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

var blankLines = regexp.MustCompile(`\n(?:[ \t,;]*\n)+`)

// readParagraphs reads a text whole. If that fails, it looks for one board among titles and notes
// that blank lines part from it. A paragraph that may be a stray row or a second board is no note.
func (r reader) readParagraphs(text string) (board, error) {
	whole, wholeErr := r.readChecked(text)
	paragraphs := slices.DeleteFunc(blankLines.Split(text, -1), isBlankLine)
	if wholeErr == nil || len(paragraphs) < 2 || len(paragraphs) > 2*mostTitleLines {
		return whole, wholeErr
	}
	// A date or a word may happen to be a layout code too, so codes count only where nothing else does.
	found := r.readable(paragraphs, false)
	if len(found) == 0 {
		found = r.readable(paragraphs, true)
	}
	switch {
	case len(found) == 0:
		return r.readFaulty(paragraphs, wholeErr)
	case len(found) > 1:
		return board{}, message.New("errors.input.several")
	}
	b, _ := r.readChecked(paragraphs[found[0]]) // readable has tried it
	others := slices.Delete(paragraphs, found[0], found[0]+1)
	if slices.ContainsFunc(others, b.mayContinueIn) {
		return board{}, wholeErr
	}
	return b, nil
}

// readChecked is read with the faults that only the engines find, such as a tile that appears twice.
func (r reader) readChecked(text string) (board, error) {
	b, err := r.read(text)
	if err == nil {
		err = puzzle.CheckPosition(b.position)
	}
	return b, err
}

// readable lists the paragraphs that are puzzles, of those that are mere codes or of the others.
func (r reader) readable(paragraphs []string, codes bool) (found []int) {
	for i, paragraph := range paragraphs {
		word := strings.Trim(paragraph, padding)
		isCode := r.isShortCode(word) || r.isHexCode(word) && isNumber(word)
		if isCode != codes || isLettersWithoutGap(paragraph) {
			continue
		}
		if _, err := r.readChecked(paragraph); err == nil {
			found = append(found, i)
		}
	}
	return found
}

// isLettersWithoutGap keeps words such as "yes/now", in which nothing could move, from passing for a board.
func isLettersWithoutGap(text string) bool {
	g, err := parseGrid(text)
	return err == nil && g.rows > 1 && !g.isNumeric() && !slices.ContainsFunc(g.cells, isGap)
}

// readFaulty names the mistake in the one paragraph that is drawn like a board, rather than blame a title.
func (r reader) readFaulty(paragraphs []string, wholeErr error) (board, error) {
	drawn := slices.DeleteFunc(paragraphs, func(paragraph string) bool { return !isDrawnLikeBoard(paragraph) })
	if len(drawn) != 1 {
		return board{}, wholeErr
	}
	return r.readChecked(drawn[0])
}

// isDrawnLikeBoard asks for three rows or more, of which all but one have the same three cells or more.
func isDrawnLikeBoard(text string) bool {
	rows := trimMargins(splitRows(text))
	if len(rows) < 3 || strings.Contains(text, "://") {
		return false
	}
	cells := splitCells(rows)
	width := commonLength(cells)
	return width >= 3 && countFunc(cells, func(row []string) bool { return len(row) != width }) <= 1
}

// mayContinueIn says whether a paragraph looks like a further row of the board, or like another board.
func (b board) mayContinueIn(paragraph string) bool {
	own, _ := b.grid()
	next, err := parseGrid(paragraph)
	switch {
	case isProse(paragraph):
		return false
	case isDrawnLikeBoard(paragraph):
		return true
	case err != nil || max(next.columns-own.columns, own.columns-next.columns) > 1:
		return false
	case !own.isNumeric():
		return !next.isNumeric() || len(b.letters) > 0
	}
	// The board has all its tiles, so a further row would hold the numbers that come next.
	further := countFunc(next.cells, func(mark string) bool {
		tile, _ := strconv.Atoi(mark)
		return tile >= own.area() && tile <= own.area()+next.area()
	})
	return 2*further > len(next.cells)
}
