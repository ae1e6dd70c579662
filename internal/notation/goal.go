package notation

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

// namedGoals holds the goals of tiles that have a name, in lower case and without spaces or hyphens.
var namedGoals = map[string]func(columns, rows int) (tiles.Position, error){
	"ordered": tiles.Ordered, "inorder": tiles.Ordered, "顺序": tiles.Ordered, "順序": tiles.Ordered,
	"snake": tiles.Snake, "蛇形": tiles.Snake,
	"spiral": tiles.Spiral, "螺旋": tiles.Spiral,
	"blankfirst": blankFirst, "空格在前": blankFirst,
}

func blankFirst(columns, rows int) (tiles.Position, error) {
	return tiles.OrderedAround(columns, rows, 0, 0)
}

var goalNameOf = strings.NewReplacer(" ", "", "-", "", "_", "", "\n", "").Replace

// readGoal reads a goal for b: tiles by name or in any form, or a grid of blocks in b's letters or in the marks
// that b was written with. A flat list takes b's size.
func (b board) readGoal(text string) (string, error) {
	start, err := parseGrid(b.position)
	if err != nil {
		return "", err
	}
	isTiles := strings.Contains(b.position, " ") // of the main notations, only tiles have spaces
	if named := namedGoals[goalNameOf(strings.ToLower(unquote(text)))]; named != nil && isTiles {
		goal, err := named(start.columns, start.rows)
		return goal.String(), err
	}
	g, err := parseGrid(unquote(escapedLineEnds.Replace(text)))
	if err != nil {
		return "", err
	}
	if isTiles && !slices.ContainsFunc(g.cells, isNumber) {
		return "", message.New("errors.input.goal-name", "Text", message.Quote(text))
	}
	if isTiles {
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
