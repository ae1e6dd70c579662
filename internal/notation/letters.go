package notation

import (
	"regexp"
	"slices"
	"strings"
)

// flatBoardLike matches a line that was meant as a board rather than as a name.
var flatBoardLike = regexp.MustCompile(`^[A-Za-z0.@_#\s,-]*([.@0]|[A-Z]{4})[A-Za-z0.@_#\s,-]*$|曹曹`)

// twentyCapitals matches a 4×5 board whose soldiers are lettered from N on, so that the last may be the [ after Z.
var twentyCapitals = regexp.MustCompile(`^[@A-Z\[]{20}$`)

func withoutBracketSoldier(text string) string {
	if twentyCapitals.MatchString(strings.Trim(text, padding)) {
		return strings.ReplaceAll(text, "[", "a")
	}
	return text
}

// readMarks reads blocks written in letters, which are kept, or in Chinese characters.
func readMarks(g grid) (board, error) {
	if g.isChinese() {
		return readChinese(g)
	}
	g.cells = slices.Clone(g.cells)
	for i, mark := range g.cells {
		if isGap(mark) {
			g.cells[i] = "."
		}
	}
	return board{position: g.String()}, nil
}
