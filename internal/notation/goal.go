package notation

import (
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// readGoal reads a goal for b: tiles in any form, or a grid of blocks in b's letters or in the marks
// that b was written with. A flat list takes b's size.
func (b board) readGoal(text string) (string, error) {
	start, err := parseGrid(b.position)
	if err != nil {
		return "", err
	}
	g, err := parseGrid(unquote(escapedLineEnds.Replace(text)))
	if err != nil {
		return "", err
	}
	if strings.Contains(b.position, " ") { // of the main notations, only tiles have spaces
		goal, err := readTiles(g, start.size)
		return goal.position, err
	}
	if g.rows == 1 && len(g.cells) == len(start.cells) {
		g.size = start.size
	}
	for i, mark := range g.cells {
		if letter, ok := b.letters[simplify(mark)]; ok {
			g.cells[i] = letter
		} else if isGap(mark) {
			g.cells[i] = "."
		} else if len(mark) > 1 || isNumber(mark) {
			return "", g.errorAt(i, "errors.input.goal-mark", "Mark", message.Quote(mark))
		}
	}
	return g.String(), nil
}
