package notation

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/huarong/huarong/internal/i18n/message"
)

// maxJSONSide keeps a few bytes of JSON from asking for a huge board. The puzzle has its own limit.
const maxJSONSide = 64

var (
	objectStart = regexp.MustCompile(`\{\s*"[A-Za-z_]+"\s*:`)
	// wholeNumber finds 2.0 and "2" in a list, as other programs write 2.
	wholeNumber = regexp.MustCompile(`"(\d{1,2})"(\s*[,\]])|\b(\d{1,2})\.0+\b`)
)

// object is a game of the npm package klotski, or a line of our own --json output. Pairs are row first.
type object struct {
	Blocks []struct {
		Shape      []int `json:"shape"`
		Position   []int `json:"position"`
		Directions []int `json:"directions"`
	} `json:"blocks"`
	BoardSize   []int `json:"boardSize"`
	EscapePoint []int `json:"escapePoint"`

	Position string `json:"position"`
	Goal     string `json:"goal"`
	// Lists of puzzles have these other names for a position.
	Puzzle any `json:"puzzle"`
	Board  any `json:"board"`
}

// jsonObjectIn finds an object, with or without a title before it or a list around it.
func jsonObjectIn(text string) (string, bool) {
	at := objectStart.FindStringIndex(text)
	if at == nil {
		return "", false
	}
	object := strings.TrimRight(text[at[0]:], padding+"`")
	if strings.HasSuffix(strings.TrimRight(text[:at[0]], padding), "[") {
		object = strings.TrimRight(strings.TrimSuffix(object, "]"), padding)
	}
	return object, true
}

// solutionIn finds the moves in a line that solve --json printed.
func solutionIn(text string) (string, bool) {
	var line struct {
		Solution *string `json:"solution"`
	}
	// Normalising may change a piece's name, so it comes second.
	for _, text := range []string{plainCharacters(text), normalise(text)} {
		if object, found := jsonObjectIn(text); found && json.Unmarshal([]byte(object), &line) == nil && line.Solution != nil {
			return *line.Solution, true
		}
	}
	return "", false
}

func (r reader) readJSON(text string) (board, error) {
	var o object
	text = wholeNumber.ReplaceAllString(text, "$1$2$3")
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(&o); err != nil {
		return board{}, message.New("errors.input.json", "Cause", message.AboutJSON([]byte(text), err))
	}
	if int(decoder.InputOffset()) < len(text) {
		return board{}, message.New("errors.input.several")
	}
	asPuzzle, _ := o.Puzzle.(string)
	asBoard, _ := o.Board.(string)
	if position := cmp.Or(o.Position, asPuzzle, asBoard); o.Position != "" || position != "" && o.Blocks == nil {
		return r.readWithGoal(unquote(position), o.Goal)
	}
	return o.readKlotski()
}

func (o object) readKlotski() (board, error) {
	l := layout{size: classicSize}
	if o.BoardSize != nil {
		var ok bool
		l.size, ok = jsonSize(o.BoardSize)
		if !ok {
			return board{}, message.New("errors.input.json-field", "Field", "boardSize")
		}
	}
	if len(o.Blocks) == 0 {
		return board{}, message.New("errors.input.json-field", "Field", "blocks")
	}
	owner := map[int]int{}
	for i, block := range o.Blocks {
		cells, fits := l.jsonCells(block.Shape, block.Position)
		if !fits {
			return board{}, message.New("errors.input.json-block", "Number", i+1)
		}
		axis, reversible := axisOf(block.Directions)
		if !reversible {
			return board{}, l.errorAt(cells[0], "errors.input.json-directions", "Number", i+1)
		}
		for _, cell := range cells {
			if owner[cell] > 0 {
				return board{}, l.errorAt(cell, "errors.input.json-overlap", "First", owner[cell], "Second", i+1)
			}
			owner[cell] = i + 1
		}
		if isFixed := block.Directions != nil && len(block.Directions) == 0; !isFixed {
			l.pieces = append(l.pieces, piece{cells: cells, mark: strconv.Itoa(i + 1), axis: axis})
		} else if i > 0 {
			l.walls = append(l.walls, cells...)
		} else {
			return board{}, l.errorAt(cells[0], "errors.input.json-fixed")
		}
	}
	b, err := l.lettered()
	if err != nil || o.EscapePoint == nil {
		return b, err
	}
	// It is the first block that escapes.
	cells, fits := l.jsonCells(o.Blocks[0].Shape, o.EscapePoint)
	if !fits {
		return board{}, message.New("errors.input.json-field", "Field", "escapePoint")
	}
	name, _ := utf8.DecodeRuneInString(b.letters["1"])
	b.goal, err = l.goalOf(byte(name-firstHidden), cells)
	return b, err
}

// axisOf reads a block's directions, where 0 is down, 1 right, 2 up and 3 left. Each needs its
// opposite, since every move here can be undone.
func axisOf(directions []int) (axis size, reversible bool) {
	switch ways := slices.Compact(slices.Sorted(slices.Values(directions))); {
	case slices.Equal(ways, []int{1, 3}):
		return horizontal, true
	case slices.Equal(ways, []int{0, 2}):
		return vertical, true
	default:
		return size{}, len(ways) == 0 || slices.Equal(ways, []int{0, 1, 2, 3})
	}
}

func jsonSize(pair []int) (size, bool) {
	if len(pair) != 2 || min(pair[0], pair[1]) < 1 || max(pair[0], pair[1]) > maxJSONSide {
		return size{}, false
	}
	return size{pair[1], pair[0]}, true
}

func (s size) jsonCells(shapePair, corner []int) ([]int, bool) {
	shape, ok := jsonSize(shapePair)
	if !ok || len(corner) != 2 || min(corner[0], corner[1]) < 0 || corner[0] >= s.rows || corner[1] >= s.columns {
		return nil, false
	}
	return s.cellsOf(shape, corner[0]*s.columns+corner[1])
}
