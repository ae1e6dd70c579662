package notation

import (
	"errors"
	"slices"
)

var errNoSharedSoldiers = errors.New("no number marks four soldiers")

// readPieceNumbers reads a number for each piece.
func readPieceNumbers(g grid) (layout, error) {
	l := groupByMark(g)
	return l, l.checkConnected()
}

// readSharedSoldiers reads a number for each piece of a 4×5 board but one for all four soldiers.
// Soldiers that stand in a square cannot be told from the 2×2, and are refused.
func readSharedSoldiers(g grid) (layout, error) {
	l := groupByMark(g)
	areSoldiers := func(p piece) bool { return len(p.cells) == 4 && !l.is(p, square) }
	if l.size != classicSize || !slices.ContainsFunc(l.pieces, areSoldiers) ||
		l.count(square) != 1 || l.count(horizontal, vertical) != len(l.pieces)-2 {
		return layout{}, errNoSharedSoldiers
	}
	return l.splitIntoSoldiers(areSoldiers), nil
}
