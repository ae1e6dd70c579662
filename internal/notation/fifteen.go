package notation

import "regexp"

// fifteenID matches a game id of Fifteen, from Simon Tatham's puzzles: "3x2:1,2,3,4,0,5".
var fifteenID = regexp.MustCompile(`^(\d+[xX]\d+) *:([^\n/]*)$`)

func readFifteen(sides, list string) (board, error) {
	columns, rows, err := ParseSize(sides)
	if err != nil {
		return board{}, err
	}
	g, err := parseGrid(list)
	if err != nil {
		return board{}, err
	}
	return readTiles(grid{size{len(g.cells), 1}, g.cells}, size{columns, rows})
}
