package human

import (
	"slices"

	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// solver holds a board in the middle of being solved.
type solver struct {
	board  tileboard.Board
	blank  int
	locked []bool
	edge   tileboard.Edge
	stages []Stage
	// path belongs to the stage under way; steps counts all.
	path  tileboard.Path
	steps int
	// cameFrom is findRoute's scratch space, all zero between calls.
	cameFrom []int
}

func newSolver(board tileboard.Board) *solver {
	blank, cells := board.BlankCell(), len(board.Cells)
	return &solver{
		board: board.Clone(), blank: blank, path: tileboard.Path{blank},
		locked: make([]bool, cells), cameFrom: make([]int, cells),
	}
}

func (s *solver) clone() *solver {
	c := *s
	c.board, c.locked, c.stages, c.path = s.board.Clone(), slices.Clone(s.locked), slices.Clone(s.stages), slices.Clone(s.path)
	return &c
}

func (s *solver) moveBlank(cells ...int) {
	for _, cell := range cells {
		s.board.Walk(tileboard.Path{s.blank, cell})
		s.blank, s.path = cell, append(s.path, cell)
	}
	s.steps += len(cells)
}

func (s *solver) endStage(action Action, tiles ...int) {
	if path := s.path.WithoutBacktracks(); len(path) > 1 {
		s.stages = append(s.stages, Stage{Action: action, Edge: s.edge, Tiles: tiles, Path: path})
	}
	s.path = tileboard.Path{s.blank}
}

// route takes the blank to a cell around the locked ones, and reports whether it could.
func (s *solver) route(to int) bool {
	cells, ok := s.findRoute(to)
	s.moveBlank(cells...)
	return ok
}

func (s *solver) findRoute(to int) (cells []int, ok bool) {
	queue := []int{s.blank}
	s.cameFrom[s.blank] = s.blank + 1
	for i := 0; i < len(queue) && s.cameFrom[to] == 0; i++ {
		for _, next := range s.board.Neighbours(queue[i]) {
			if next >= 0 && !s.locked[next] && s.cameFrom[next] == 0 {
				s.cameFrom[next], queue = queue[i]+1, append(queue, next)
			}
		}
	}
	ok = s.cameFrom[to] != 0
	for cell := to; ok && cell != s.blank; cell = s.cameFrom[cell] - 1 {
		cells = append(cells, cell)
	}
	for _, cell := range queue {
		s.cameFrom[cell] = 0
	}
	slices.Reverse(cells)
	return cells, ok
}

// carry takes a tile to a cell, the blank circling it, and reports whether it could.
func (s *solver) carry(tile, to int) bool {
	for at := slices.Index(s.board.Cells, tile); at != to; {
		var best []int
		bestNext, bestCost := -1, 0
		s.locked[at] = true
		for _, next := range s.board.Neighbours(at) {
			if next < 0 || s.locked[next] || s.board.Distance(next, to) > s.board.Distance(at, to) {
				continue
			}
			// A zigzag costs three steps a cell and a straight line five, so keep near the diagonal.
			columns := s.board.Columns
			offDiagonal := tileboard.Abs(tileboard.Abs(next%columns-to%columns) - tileboard.Abs(next/columns-to/columns))
			cells, ok := s.findRoute(next)
			if cost := 2*len(cells) + offDiagonal; ok && (bestNext < 0 || cost < bestCost) {
				best, bestNext, bestCost = cells, next, cost
			}
		}
		s.locked[at] = false
		if bestNext < 0 {
			return false
		}
		s.moveBlank(append(best, at)...)
		at = bestNext
	}
	return true
}

// arrange brings up to three tiles to their targets in the fewest steps, within a few cells that
// hold them and the blank.
func (s *solver) arrange(tiles, targets, window []int) {
	type state struct {
		blank int
		at    [3]int
	}
	start := state{blank: s.blank}
	for i, tile := range tiles {
		start.at[i] = slices.Index(s.board.Cells, tile)
	}
	routes := map[state][]int{start: nil}
	for queue := []state{start}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if slices.Equal(now.at[:len(tiles)], targets) {
			s.moveBlank(routes[now]...)
			return
		}
		for _, cell := range s.board.Neighbours(now.blank) {
			next := state{cell, now.at}
			if i := slices.Index(now.at[:len(tiles)], cell); i >= 0 {
				next.at[i] = now.blank
			}
			if _, seen := routes[next]; !seen && slices.Contains(window, cell) {
				routes[next], queue = append(slices.Clone(routes[now]), cell), append(queue, next)
			}
		}
	}
}
