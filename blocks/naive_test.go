package blocks_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/blocks"
)

// naive is the reference: a board as text, moved a character at a time. It shares nothing with the product.
type naive struct {
	columns     int
	cells, goal string
}

func newNaive(position, goal string) naive {
	return naive{strings.Index(position+"/", "/"), strings.ReplaceAll(position, "/", ""), strings.ReplaceAll(goal, "/", "")}
}

func (n naive) text(cells string) string {
	var rows []string
	for row := range slices.Chunk([]byte(cells), n.columns) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func (n naive) step(cells string, piece byte, dx, dy int) (string, bool) {
	next := []byte(strings.ReplaceAll(cells, string(piece), "."))
	for i := range cells {
		if cells[i] != piece {
			continue
		}
		x, y := i%n.columns+dx, i/n.columns+dy
		if x < 0 || x >= n.columns || y < 0 || y*n.columns >= len(cells) || next[y*n.columns+x] != '.' {
			return "", false
		}
		next[y*n.columns+x] = piece
	}
	return string(next), true
}

var offsets = [][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

func (n naive) neighbours(cells string, metric blocks.Metric) (all []string) {
	for i := range cells {
		piece := cells[i]
		if piece == '.' || piece == '#' || strings.IndexByte(cells, piece) != i {
			continue
		}
		places := []string{cells}
		for j := 0; j < len(places) && (j == 0 || metric == blocks.Moves); j++ {
			for _, d := range offsets {
				for at, ok := n.step(places[j], piece, d[0], d[1]); ok; at, ok = n.step(at, piece, d[0], d[1]) {
					if !slices.Contains(places, at) {
						places = append(places, at)
					}
					if metric == blocks.Steps {
						break
					}
				}
			}
		}
		all = append(all, places[1:]...)
	}
	return all
}

// key renames the pieces that the goal does not name, in reading order.
func (n naive) key(cells string) string {
	names, key := map[byte]byte{}, []byte(cells)
	for i, c := range key {
		if c != '.' && c != '#' && !strings.Contains(n.goal, string(c)) {
			if names[c] == 0 {
				names[c] = byte(128 + len(names))
			}
			key[i] = names[c]
		}
	}
	return string(key)
}

func (n naive) solved(cells string) bool {
	for i := range cells {
		if n.goal[i] != '.' && n.goal[i] != cells[i] {
			return false
		}
	}
	return true
}

// search returns the shortest length, or -1, and how many positions can be reached.
func (n naive) search(metric blocks.Metric) (shortest, reachable int) {
	depths, shortest := map[string]int{n.key(n.cells): 0}, -1
	for queue := []string{n.cells}; len(queue) > 0; queue = queue[1:] {
		depth := depths[n.key(queue[0])]
		if shortest < 0 && n.solved(queue[0]) {
			shortest = depth
		}
		for _, next := range n.neighbours(queue[0], metric) {
			if _, seen := depths[n.key(next)]; !seen {
				depths[n.key(next)], queue = depth+1, append(queue, next)
			}
		}
	}
	return shortest, len(depths)
}

// smallPuzzle grows up to four pieces of any shape, and some walls, on a small board. Its goal puts
// one or two of them anywhere that they fit on the bare board, which may be out of reach.
func smallPuzzle(t *rapid.T) naive {
	columns, rows := rapid.IntRange(1, 4).Draw(t, "columns"), rapid.IntRange(2, 4).Draw(t, "rows")
	cells := []byte(strings.Repeat(".", columns*rows))
	for _, letter := range []byte("AbCd##")[:rapid.IntRange(1, 6).Draw(t, "pieces")] {
		at := rapid.IntRange(0, len(cells)-1).Draw(t, "cell")
		for size := rapid.IntRange(1, 4).Draw(t, "size"); size > 0 && (cells[at] == '.' || cells[at] == letter); size-- {
			cells[at] = letter
			d := rapid.SampledFrom(offsets).Draw(t, "growth")
			at = min(max(at/columns+d[1], 0), rows-1)*columns + min(max(at%columns+d[0], 0), columns-1)
		}
	}
	n := naive{columns: columns, cells: string(cells)}
	goal := []byte(strings.Repeat(".", len(cells)))
	for _, letter := range []byte("Ab")[:rapid.IntRange(1, 2).Draw(t, "named")] {
		alone := []byte(n.cells)
		for i, c := range alone {
			if c != letter && c != '#' {
				alone[i] = '.'
			}
		}
		moved := rapid.SampledFrom(append(n.neighbours(string(alone), blocks.Moves), string(alone))).Draw(t, fmt.Sprint("home ", letter))
		clash := false
		for i := range goal {
			clash = clash || moved[i] == letter && goal[i] != '.'
		}
		for i := range goal {
			if moved[i] == letter && !clash {
				goal[i] = letter
			}
		}
	}
	n.goal = string(goal)
	return n
}
