package levels_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/levels"
)

// naiveBoard is a level read from its text, and searched, with no help from package blocks.
type naiveBoard struct {
	columns     int
	start, goal []byte
	rules       map[string]string
	gates       []int
	// kinds gives one letter to all the pieces that can stand in for each other.
	kinds [256]byte
}

func readNaively(level levels.Level) *naiveBoard {
	b := &naiveBoard{columns: strings.Index(level.Position, "/"), rules: map[string]string{}}
	read := func(text string) []byte {
		parts := strings.Split(text, ";")
		for _, rule := range parts[1:] {
			name, value, _ := strings.Cut(rule, "=")
			b.rules[name] = value
		}
		return []byte(strings.ReplaceAll(parts[0], "/", ""))
	}
	b.start, b.goal = read(level.Position), read(level.Goal)
	firstOfKind := map[string]byte{}
	for cell, letter := range b.start {
		if slices.Contains(strings.Split(b.rules["gates"], ","), fmt.Sprintf("r%dc%d", cell/b.columns+1, cell%b.columns+1)) {
			b.gates = append(b.gates, cell)
		}
		kind := fmt.Sprint(b.shape(letter), b.has("pass", letter), b.has("horizontal", letter), b.has("vertical", letter))
		if !isPiece(letter) || slices.Contains(b.goal, letter) && !b.has("any", letter) {
			kind = string(letter)
		}
		if firstOfKind[kind] == 0 {
			firstOfKind[kind] = letter
		}
		b.kinds[letter] = firstOfKind[kind]
	}
	return b
}

func isPiece(letter byte) bool { return letter != '.' && letter != '#' }

func (b *naiveBoard) has(rule string, letter byte) bool {
	return strings.IndexByte(b.rules[rule], letter) >= 0
}

func (b *naiveBoard) shape(letter byte) (offsets [][2]int) {
	first := bytes.IndexByte(b.start, letter)
	for cell, here := range b.start {
		if here == letter {
			offsets = append(offsets, [2]int{cell%b.columns - first%b.columns, cell/b.columns - first/b.columns})
		}
	}
	return offsets
}

// key keeps only the kind of each piece, on its first cell.
func (b *naiveBoard) key(cells []byte) string {
	key := make([]byte, len(cells))
	var seen [256]bool
	for cell, letter := range cells {
		if isPiece(letter) && !seen[letter] {
			key[cell], seen[letter] = b.kinds[letter], true
		}
	}
	return string(key)
}

// step moves a piece by one cell, or returns nil if it may not.
func (b *naiveBoard) step(cells []byte, letter byte, right, down int) []byte {
	var targets []int
	for cell, here := range cells {
		if here != letter {
			continue
		}
		column, to := cell%b.columns+right, cell+right+down*b.columns
		if column < 0 || column >= b.columns || to < 0 || to >= len(cells) || cells[to] != '.' && cells[to] != letter ||
			slices.Contains(b.gates, to) && !b.has("pass", letter) {
			return nil
		}
		targets = append(targets, to)
	}
	if right != 0 && b.has("vertical", letter) || down != 0 && b.has("horizontal", letter) {
		return nil
	}
	next := bytes.ReplaceAll(cells, []byte{letter}, []byte{'.'})
	for _, to := range targets {
		next[to] = letter
	}
	return next
}

// moves lists the positions that one move leads to.
func (b *naiveBoard) moves(cells []byte) (all [][]byte) {
	for cell, letter := range cells {
		if !isPiece(letter) || bytes.IndexByte(cells, letter) != cell {
			continue
		}
		reached := [][]byte{cells}
		for i := 0; i < len(reached); i++ {
			for _, way := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				next := b.step(reached[i], letter, way[0], way[1])
				if next != nil && !slices.ContainsFunc(reached, func(old []byte) bool { return bytes.Equal(old, next) }) {
					reached = append(reached, next)
				}
			}
		}
		all = append(all, reached[1:]...)
	}
	return all
}

// fewestMoves is -1 if there is no solution.
func (b *naiveBoard) fewestMoves() int {
	goal := b.key(b.goal)
	won := func(cells []byte) bool {
		for cell, kind := range []byte(b.key(cells)) {
			if goal[cell] != 0 && goal[cell] != kind {
				return false
			}
		}
		return true
	}
	seen := map[string]bool{b.key(b.start): true}
	for depth, layer := 0, [][]byte{b.start}; len(layer) > 0; depth++ {
		if slices.ContainsFunc(layer, won) {
			return depth
		}
		var further [][]byte
		for _, cells := range layer {
			for _, next := range b.moves(cells) {
				if key := b.key(next); !seen[key] {
					seen[key], further = true, append(further, next)
				}
			}
		}
		layer = further
	}
	return -1
}

func TestNaiveSearchConfirmsTheParsOfCarsAndGates(t *testing.T) {
	for _, level := range append(inPack("cars"), inPack("gates")...) {
		if got := readNaively(level).fewestMoves(); got != level.Par {
			t.Errorf("%s has par %d, but a naive search gives %d", level.ID, level.Par, got)
		}
	}
}

func TestEveryCarOfTheEarlyLevelsMustMove(t *testing.T) {
	for _, level := range inPack("cars")[:20] {
		board := readNaively(level)
		start := board.start
		for _, car := range []byte(board.rules["horizontal"] + board.rules["vertical"]) {
			if slices.Contains(board.goal, car) {
				continue
			}
			board.start = bytes.ReplaceAll(start, []byte{car}, []byte{'#'})
			if board.fewestMoves() == level.Par {
				t.Errorf("%s can be solved in par without moving %c", level.ID, car)
			}
		}
	}
}
