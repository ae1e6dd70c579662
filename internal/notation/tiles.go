package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// readTiles reads a grid of tiles, or a flat list that is a square or has the given size.
func readTiles(g grid, shape size) (board, error) {
	if g.rows == 1 {
		var err error
		if g, err = foldTiles(g.cells, shape); err != nil {
			return board{}, err
		}
	}
	g, err := plainNumbers(grid{g.size, countedFromOne(g.cells)})
	if err != nil {
		return board{}, err
	}
	if highest := slices.Index(g.cells, strconv.Itoa(len(g.cells))); highest >= 0 && !slices.Contains(g.cells, "0") {
		g.cells[highest] = "0"
	}
	return board{position: g.join(" ")}, nil
}

func foldTiles(cells []string, shape size) (grid, error) {
	fits := func(count int) bool { return count == shape.area() || shape == size{} && isSquare(count) }
	if fits(len(cells)+1) && lacksOnlyBlank(cells) {
		cells = append(slices.Clip(cells), "0")
	}
	if shape != (size{}) {
		return shape.fold(cells)
	}
	cells = trimEnds(cells, isSquare)
	if isSquare(len(cells)) {
		return grid{size{side(len(cells)), side(len(cells))}, cells}, nil
	}
	var sizes []string
	for rows := 2; rows <= len(cells)/2; rows++ {
		if len(cells)%rows == 0 {
			sizes = append(sizes, size{len(cells) / rows, rows}.String())
		}
	}
	if len(sizes) == 0 {
		return grid{}, message.New("errors.input.no-board", "Count", len(cells))
	}
	return grid{}, message.New("errors.input.needs-size", "Count", len(cells), "Sizes", strings.Join(sizes, ", "))
}

// lacksOnlyBlank says whether the marks are the numbers from 1 on, each once.
func lacksOnlyBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, isBlank) && tileMistakes(cells) == 0
}

// countedFromOne renumbers tiles that begin at 0, where the blank is marked in another way.
func countedFromOne(cells []string) []string {
	raised := make([]string, len(cells))
	for i, mark := range cells {
		raised[i] = mark
		if tile, err := strconv.Atoi(mark); err == nil && isNumber(mark) {
			raised[i] = strconv.Itoa(tile + 1)
		}
	}
	// An empty field beside a 0 is more likely a tile that was forgotten.
	if countFunc(raised, isBlank) != 1 || slices.Contains(cells, "") || tileMistakes(raised) > 0 {
		return cells
	}
	return raised
}

func side(count int) int { return int(math.Sqrt(float64(count))) }

func isSquare(count int) bool { return count > 1 && side(count)*side(count) == count }

// tileMistakes counts the cells that must change to make the marks a set of tiles.
func tileMistakes(cells []string) int {
	seen := map[int]bool{}
	for _, mark := range cells {
		if tile, err := strconv.Atoi(plainNumber(mark)); err == nil && 0 <= tile && tile <= len(cells) {
			seen[tile%len(cells)] = true // the highest number may stand for the blank
		}
	}
	return len(cells) - len(seen)
}
