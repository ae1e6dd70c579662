// Package grid holds what both puzzles share: directions, metrics, and the text of rows and paths.
package grid

import (
	"strconv"
	"strings"
)

// Direction is the way that a piece or tile moves. Its value is its letter in the notation.
type Direction byte

// The four directions.
const (
	Up    Direction = 'U'
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
)

// Directions lists all four.
var Directions = [4]Direction{Up, Down, Left, Right}

// Offset returns the change in column and row, which is none for a value that is no direction.
func (d Direction) Offset() (columns, rows int) {
	switch d {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	}
	return 0, 0
}

// Opposite returns the direction that undoes d.
func (d Direction) Opposite() Direction {
	if d == Up || d == Down {
		return Up + Down - d
	}
	return Left + Right - d
}

func (d Direction) String() string { return string(rune(d)) }

// Reverse returns the path that undoes a path.
func Reverse(path []Direction) []Direction {
	back := make([]Direction, len(path))
	for i, d := range path {
		back[len(path)-1-i] = d.Opposite()
	}
	return back
}

// Runs cuts a path into its straight pushes.
func Runs(path []Direction) [][]Direction {
	var runs [][]Direction
	for start, i := 0, 1; i <= len(path); i++ {
		if i == len(path) || path[i] != path[start] {
			runs, start = append(runs, path[start:i:i]), i
		}
	}
	return runs
}

// FormatPath writes a path with counts for repeats, as in R2DL3U.
func FormatPath(path []Direction) string {
	var text strings.Builder
	for _, run := range Runs(path) {
		text.WriteByte(byte(run[0]))
		if len(run) > 1 {
			text.WriteString(strconv.Itoa(len(run)))
		}
	}
	return text.String()
}
