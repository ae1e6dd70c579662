package search

import (
	"slices"

	"github.com/huarong/huarong/internal/grid"
)

// Geometry holds what a [Mover] looks up. It never changes, so any number of Movers may share it.
type Geometry struct {
	*Board
	// ClassOf gives the class of each piece of a layout.
	ClassOf []int
	// Body and Fronts hold, for each class, the cells of Shape and of Front as differences from the first cell.
	Body   [][]int
	Fronts [][4][]int
	// Next holds, for each class and cell, the place one step on in each direction, or -1.
	Next [][][4]int16
}

// NewGeometry prepares a board of any size.
func NewGeometry(board *Board) *Geometry {
	g := &Geometry{Board: board, Body: make([][]int, len(board.Classes)), Fronts: make([][4][]int, len(board.Classes))}
	for c := range board.Classes {
		class := &board.Classes[c]
		g.ClassOf = append(g.ClassOf, slices.Repeat([]int{c}, class.Count)...)
		for _, cell := range class.Shape {
			g.Body[c] = append(g.Body[c], board.Cell(cell))
		}
		next := slices.Repeat([][4]int16{{-1, -1, -1, -1}}, board.Columns*board.Rows)
		for direction := range grid.Directions {
			for _, cell := range class.Front(direction) {
				g.Fronts[c][direction] = append(g.Fronts[c][direction], board.Cell(cell))
			}
			for _, place := range class.Places {
				if to, possible := board.Step(class, place, direction); possible {
					next[place][direction] = int16(to)
				}
			}
		}
		g.Next = append(g.Next, next)
	}
	return g
}

// Solved reports whether a layout meets the goal. Its pieces need not be in order.
func (g *Geometry) Solved(layout Layout) bool {
	for _, target := range g.Targets {
		piece := slices.Index(layout, uint16(target.Cell))
		if piece < 0 || !slices.Contains(target.Classes, g.ClassOf[piece]) {
			return false
		}
	}
	return true
}

// Resort moves one piece to its place in the order of its class, where all the others are in order.
func (g *Geometry) Resort(layout Layout, piece int) {
	for ; piece > 0 && g.ClassOf[piece-1] == g.ClassOf[piece] && layout[piece-1] > layout[piece]; piece-- {
		layout[piece-1], layout[piece] = layout[piece], layout[piece-1]
	}
	for ; piece+1 < len(layout) && g.ClassOf[piece+1] == g.ClassOf[piece] && layout[piece+1] < layout[piece]; piece++ {
		layout[piece+1], layout[piece] = layout[piece], layout[piece+1]
	}
}

// Mover finds the moves of one layout at a time, cell by cell.
type Mover struct {
	*Geometry
	// Owner holds, for each cell, the number of the piece on it, counted from 1, or 0.
	Owner   []uint8
	layout  Layout
	seen    []bool
	reached []uint16
}

// NewMover returns a Mover that has no layout yet.
func (g *Geometry) NewMover() *Mover {
	return &Mover{Geometry: g, Owner: make([]uint8, g.Columns*g.Rows), seen: make([]bool, g.Columns*g.Rows)}
}

// Set lays out the pieces.
func (m *Mover) Set(layout Layout) {
	clear(m.Owner)
	m.layout = layout
	for piece := range layout {
		m.fill(piece, uint8(piece+1))
	}
}

// Move puts a piece on another place, in the layout that was set too.
func (m *Mover) Move(piece int, to uint16) {
	m.fill(piece, 0)
	m.layout[piece] = to
	m.fill(piece, uint8(piece+1))
}

func (m *Mover) fill(piece int, owner uint8) {
	for _, cell := range m.Body[m.ClassOf[piece]] {
		m.Owner[int(m.layout[piece])+cell] = owner
	}
}

// Reach lists the places that a piece can get to in one unit of the metric. The next call overwrites the list.
func (m *Mover) Reach(piece int) []uint16 {
	from := m.layout[piece]
	m.reached = append(m.reached[:0], from)
	m.seen[from] = true
	for i := 0; i < len(m.reached) && (i == 0 || m.Metric == grid.Moves); i++ {
		for direction := range grid.Directions {
			for at := m.step(piece, int(m.reached[i]), direction); at >= 0; at = m.step(piece, at, direction) {
				m.seen[at] = true
				m.reached = append(m.reached, uint16(at))
				if m.Metric != grid.Slides {
					break
				}
			}
		}
	}
	for _, place := range m.reached {
		m.seen[place] = false
	}
	return m.reached[1:]
}

// step returns the place one step on, or -1 if the way is blocked or the piece has been there.
func (m *Mover) step(piece, from, direction int) int {
	class := m.ClassOf[piece]
	to := int(m.Next[class][from][direction])
	if to < 0 || m.seen[to] {
		return -1
	}
	for _, cell := range m.Fronts[class][direction] {
		if owner := m.Owner[from+cell]; owner != 0 && int(owner) != piece+1 {
			return -1
		}
	}
	return to
}
