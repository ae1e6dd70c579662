package notation

import "github.com/huarong/huarong/internal/i18n/message"

var shapeDigits = map[string]size{"1": square, "2": horizontal, "3": vertical, "4": single}

// readShapes reads a digit for each shape, written in every cell that the piece covers.
func readShapes(g grid) (layout, error) {
	return cut(g, "errors.input.shape-digit", shapeDigits, func(corner string) string { return corner })
}

// cut divides a grid into pieces in reading order. A piece's top-left mark gives its shape, and
// the mark that its other cells must have.
func cut(g grid, errorID string, shapes map[string]size, rest func(corner string) string) (layout, error) {
	l := layout{size: g.size}
	covered := make([]bool, len(g.cells))
	for corner, mark := range g.cells {
		if mark == wall {
			l.walls = append(l.walls, corner)
		}
		if covered[corner] || mark == wall || isGap(mark) {
			continue
		}
		shape, known := shapes[mark]
		cells, fits := g.cellsOf(shape, corner)
		for _, cell := range cells {
			fits = fits && !covered[cell] && (cell == corner || g.cells[cell] == rest(mark))
			covered[cell] = true
		}
		if !known || !fits {
			return layout{}, g.errorAt(corner, errorID, "Mark", message.Quote(mark))
		}
		p := piece{cells: cells}
		if shape == square {
			p.mark = mark
		}
		l.pieces = append(l.pieces, p)
	}
	return l, nil
}
