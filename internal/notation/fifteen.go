package notation

import (
	"regexp"
	"strings"
)

// fifteenID matches a game id of Fifteen, from Simon Tatham's puzzles: "3x2:1,2,3,4,0,5".
var fifteenID = regexp.MustCompile(`^(\d+[xX]\d+) *:([^\n/]*)$`)

var (
	fifteenLink = regexp.MustCompile(`(?i)[a-z/]#(\d+x\d+(?::|%3A)\d+(?:(?:,|%2C)\d+)*)`)
	unescapeID  = strings.NewReplacer("%3A", ":", "%2C", ",").Replace
)

// fifteenLinks lists the game ids in a text's links to Fifteen, whatever their host.
func fifteenLinks(text string) (ids []string) {
	for _, match := range fifteenLink.FindAllStringSubmatch(text, -1) {
		ids = append(ids, unescapeID(strings.ToUpper(match[1])))
	}
	return ids
}

func readFifteen(id string) (board, error) {
	parts := fifteenID.FindStringSubmatch(id)
	sides, list := parts[1], parts[2]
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
