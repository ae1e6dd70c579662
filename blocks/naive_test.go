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
	// gates has a - for each gate. The others list letters.
	gates, pass, horizontal, vertical, byShape string
}

func newNaive(position, goal string) naive {
	return naive{columns: strings.Index(position+"/", "/"), cells: strings.ReplaceAll(position, "/", ""), goal: strings.ReplaceAll(goal, "/", "")}
}

func (n naive) text(cells string) string {
	var rows []string
	for row := range slices.Chunk([]byte(cells), n.columns) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

// written gives the start and the goal in the notation, with their rules.
func (n naive) written() (position, goal string) {
	var gates []string
	for i, c := range n.gates {
		if c == '-' {
			gates = append(gates, fmt.Sprintf("r%dc%d", i/n.columns+1, i%n.columns+1))
		}
	}
	rule := func(name, value string) string {
		if value == "" {
			return ""
		}
		return ";" + name + "=" + value
	}
	position = n.text(n.cells) + rule("vertical", n.vertical) + rule("horizontal", n.horizontal)
	if gates != nil {
		position += rule("gates", strings.Join(gates, ",")) + rule("pass", n.pass)
	}
	return position, n.text(n.goal) + rule("any", n.byShape)
}

func has(letters string, piece byte) bool { return strings.IndexByte(letters, piece) >= 0 }

func (n naive) step(cells string, piece byte, dx, dy int) (string, bool) {
	if dy != 0 && has(n.horizontal, piece) || dx != 0 && has(n.vertical, piece) {
		return "", false
	}
	next := []byte(strings.ReplaceAll(cells, string(piece), "."))
	for i := range cells {
		if cells[i] != piece {
			continue
		}
		x, y := i%n.columns+dx, i/n.columns+dy
		if x < 0 || x >= n.columns || y < 0 || y*n.columns >= len(cells) || next[y*n.columns+x] != '.' {
			return "", false
		}
		if n.gates != "" && n.gates[y*n.columns+x] == '-' && !has(n.pass, piece) {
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

// key renames the pieces that the goal does not name, in reading order, and lists their rules.
func (n naive) key(cells string) string {
	names, key := map[byte]byte{}, []byte(cells)
	var rules []bool
	for i, c := range key {
		if c != '.' && c != '#' && (!has(n.goal, c) || has(n.byShape, c)) {
			if names[c] == 0 {
				names[c] = byte(128 + len(names))
				rules = append(rules, has(n.pass, c) && has(n.gates, '-'), has(n.horizontal, c), has(n.vertical, c))
			}
			key[i] = names[c]
		}
	}
	return fmt.Sprint(string(key), rules)
}

func (n naive) solved(cells string) bool {
	for i := range cells {
		if n.goal[i] == '.' {
			continue
		}
		if !has(n.byShape, n.goal[i]) && n.goal[i] != cells[i] || cells[i] == '.' || cells[i] == '#' {
			return false
		}
		for j := range cells { // the piece here covers this place, and nothing else
			if (n.goal[j] == n.goal[i]) != (cells[j] == cells[i]) {
				return false
			}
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
