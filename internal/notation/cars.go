package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
)

const redCar = 'A'

var (
	carsSize = size{6, 6}
	// carsWord stops at what stands around a board in a line of the rush database, a table or a link.
	carsWord    = regexp.MustCompile("[^\\s/,;:#\"'`()\\[\\]]{30,}")
	carsLetters = regexp.MustCompile(`^[A-Za-z.]{36}$`)
)

// carsIn lists the words that are meant as boards of cars, even with a slip in them.
func carsIn(text string) (words []string) {
	if _, isJSON := jsonObjectIn(text); isJSON {
		return nil
	}
	const mostSlips = 6
	for _, at := range carsWord.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		isRow := strings.HasSuffix(text[:at[0]], "/") || strings.HasPrefix(text[at[1]:], "/") && !strings.HasSuffix(text[:at[0]], "#")
		isNear := strings.Contains(word, "AA") && strings.Contains(word, "o") && len([]rune(word)) <= carsSize.area()+mostSlips
		if !isRow && (isNear || carsLetters.MatchString(word)) {
			words = append(words, word)
		}
	}
	return words
}

// readCars reads 36 characters: o or . for an empty cell, x for a wall, and a letter for each car.
func readCars(words []string) (board, error) {
	marks := []rune(words[0])
	switch {
	case len(words) > 1:
		return board{}, message.New("errors.input.several")
	case len(marks) != carsSize.area():
		return board{}, message.New("errors.input.cars-count", "Count", len(marks))
	}
	cells := make([]byte, len(marks))
	for cell, mark := range marks {
		switch {
		case mark == 'o' || mark == blocks.Empty:
			cells[cell] = blocks.Empty
		case mark == 'x':
			cells[cell] = blocks.Wall
		case isLatin(mark):
			cells[cell] = byte(mark)
		default:
			return board{}, carsSize.errorAt(cell, "errors.input.cars-mark", "Mark", message.Quote(string(mark)))
		}
	}
	start, err := blocks.New(carsSize.columns, cells)
	if err != nil {
		return board{}, err
	}
	var rules blocks.Rules
	var exit []int
	for _, car := range start.Pieces() {
		corner, columns, rows := car.Bounds()
		first := car.Cells[0].Row*carsSize.columns + car.Cells[0].Column
		switch {
		case (columns == 1) == (rows == 1):
			return board{}, carsSize.errorAt(first, "errors.input.cars-shape", "Mark", string(car.Letter))
		case rows == 1:
			rules.Horizontal = append(rules.Horizontal, car.Letter)
		default:
			rules.Vertical = append(rules.Vertical, car.Letter)
		}
		if car.Letter == redCar {
			exit, _ = carsSize.cellsOf(size{columns, rows}, (corner.Row+1)*carsSize.columns-columns)
		}
	}
	if exit == nil {
		return board{}, message.New("errors.input.cars-red")
	}
	if slices.Contains(rules.Vertical, redCar) {
		return board{}, carsSize.errorAt(slices.Index(cells, redCar), "errors.input.cars-upright")
	}
	if start, err = start.WithRules(rules); err != nil {
		return board{}, err
	}
	goal, err := carsSize.goalOf(redCar, exit)
	return board{position: start.String(), goal: goal}, err
}
