// Package tileboard is a tile puzzle as the searches see it: each tile is named by its home cell, so
// that one search serves every goal.
package tileboard

import "slices"

// Board is a position and its goal.
type Board struct {
	Columns, Rows int
	// Cells holds, for each cell, the home of the tile in it.
	Cells []int
	// Blank is the blank's home, and so its name in Cells.
	Blank int
}

// Path lists the cells that the blank visits, step by step, starting with the one that it is in.
type Path []int

// BlankCell returns where the blank is.
func (b Board) BlankCell() int { return slices.Index(b.Cells, b.Blank) }

// Clone returns a board that shares nothing with b.
func (b Board) Clone() Board {
	b.Cells = slices.Clone(b.Cells)
	return b
}

// Walk moves the blank along a path, in place.
func (b Board) Walk(path Path) {
	for i := 1; i < len(path); i++ {
		b.Cells[path[i-1]], b.Cells[path[i]] = b.Cells[path[i]], b.Cells[path[i-1]]
	}
}

// Distance counts the steps between two cells.
func (b Board) Distance(from, to int) int {
	return Abs(from%b.Columns-to%b.Columns) + Abs(from/b.Columns-to/b.Columns)
}

// Manhattan sums the tiles' distances from their homes.
func (b Board) Manhattan() (sum int) {
	for cell, home := range b.Cells {
		if home != b.Blank {
			sum += b.Distance(cell, home)
		}
	}
	return sum
}

// Neighbours returns the cells beside a cell: above, below, left and right, with -1 for an edge.
func (b Board) Neighbours(cell int) [4]int {
	around := [4]int{cell - b.Columns, cell + b.Columns, cell - 1, cell + 1}
	column, row := cell%b.Columns, cell/b.Columns
	for i, atEdge := range [4]bool{row == 0, row == b.Rows-1, column == 0, column == b.Columns-1} {
		if atEdge {
			around[i] = -1
		}
	}
	return around
}

// Inverse returns the puzzle of getting from the goal to the position. Its solutions, read
// backward, solve b.
func (b Board) Inverse() Board {
	inverse := Board{Columns: b.Columns, Rows: b.Rows, Cells: make([]int, len(b.Cells)), Blank: b.BlankCell()}
	for cell, home := range b.Cells {
		inverse.Cells[home] = cell
	}
	return inverse
}

// Then returns the path followed by another that starts where it ends.
func (p Path) Then(next Path) Path { return append(p, next[1:]...) }

// Length counts the path's steps, or with slides its straight runs.
func (p Path) Length(slides bool) int {
	if !slides || len(p) < 2 {
		return len(p) - 1
	}
	runs := 1
	for i := 2; i < len(p); i++ {
		if p[i]-p[i-1] != p[i-1]-p[i-2] {
			runs++
		}
	}
	return runs
}

// WithoutBacktracks drops each step that is at once taken back.
func (p Path) WithoutBacktracks() Path {
	var kept Path
	for _, cell := range p {
		if n := len(kept); n >= 2 && kept[n-2] == cell {
			kept = kept[:n-1]
		} else {
			kept = append(kept, cell)
		}
	}
	return kept
}

// Abs returns n without its sign.
func Abs(n int) int { return max(n, -n) }
