package human

import (
	"slices"

	"github.com/huarong/huarong/tiles/internal/plain"
)

// work is a board in the middle of being solved.
type work struct {
	board  plain.Board
	blank  int
	locked []bool
	edge   plain.Edge
	stages []Stage
	// path belongs to the stage under way; steps counts all.
	path  plain.Path
	steps int
	// cameFrom is findRoute's scratch space, all zero between calls.
	cameFrom []int
}

func newWork(board plain.Board) *work {
	blank, cells := board.BlankCell(), len(board.Cells)
	return &work{
		board: board.Clone(), blank: blank, path: plain.Path{blank},
		locked: make([]bool, cells), cameFrom: make([]int, cells),
	}
}

func (w *work) clone() *work {
	c := *w
	c.board, c.locked, c.stages, c.path = w.board.Clone(), slices.Clone(w.locked), slices.Clone(w.stages), slices.Clone(w.path)
	return &c
}

func (w *work) moveBlank(cells ...int) {
	for _, cell := range cells {
		w.board.Walk(plain.Path{w.blank, cell})
		w.blank, w.path = cell, append(w.path, cell)
	}
	w.steps += len(cells)
}

func (w *work) endStage(action Action, tiles ...int) {
	if path := w.path.Tidy(); len(path) > 1 {
		w.stages = append(w.stages, Stage{Action: action, Edge: w.edge, Tiles: tiles, Path: path})
	}
	w.path = plain.Path{w.blank}
}

// route takes the blank to a cell around the locked ones, and reports whether it could.
func (w *work) route(to int) bool {
	cells, ok := w.findRoute(to)
	w.moveBlank(cells...)
	return ok
}

func (w *work) findRoute(to int) (cells []int, ok bool) {
	queue := []int{w.blank}
	w.cameFrom[w.blank] = w.blank + 1
	for i := 0; i < len(queue) && w.cameFrom[to] == 0; i++ {
		for _, next := range w.board.Neighbours(queue[i]) {
			if next >= 0 && !w.locked[next] && w.cameFrom[next] == 0 {
				w.cameFrom[next], queue = queue[i]+1, append(queue, next)
			}
		}
	}
	ok = w.cameFrom[to] != 0
	for cell := to; ok && cell != w.blank; cell = w.cameFrom[cell] - 1 {
		cells = append(cells, cell)
	}
	for _, cell := range queue {
		w.cameFrom[cell] = 0
	}
	slices.Reverse(cells)
	return cells, ok
}

// carry takes a tile to a cell, the blank circling it, and reports whether it could.
func (w *work) carry(tile, to int) bool {
	for at := slices.Index(w.board.Cells, tile); at != to; {
		var best []int
		bestNext, bestCost := -1, 0
		w.locked[at] = true
		for _, next := range w.board.Neighbours(at) {
			if next < 0 || w.locked[next] || w.board.Distance(next, to) > w.board.Distance(at, to) {
				continue
			}
			// A zigzag costs three steps a cell and a straight line five, so keep near the diagonal.
			columns := w.board.Columns
			offDiagonal := plain.Abs(plain.Abs(next%columns-to%columns) - plain.Abs(next/columns-to/columns))
			cells, ok := w.findRoute(next)
			if cost := 2*len(cells) + offDiagonal; ok && (bestNext < 0 || cost < bestCost) {
				best, bestNext, bestCost = cells, next, cost
			}
		}
		w.locked[at] = false
		if bestNext < 0 {
			return false
		}
		w.moveBlank(append(best, at)...)
		at = bestNext
	}
	return true
}

// arrange brings up to three tiles to their targets in the fewest steps, within a few cells that
// hold them and the blank.
func (w *work) arrange(tiles, targets, window []int) {
	type state struct {
		blank int
		at    [3]int
	}
	start := state{blank: w.blank}
	for i, tile := range tiles {
		start.at[i] = slices.Index(w.board.Cells, tile)
	}
	routes := map[state][]int{start: nil}
	for queue := []state{start}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if slices.Equal(now.at[:len(tiles)], targets) {
			w.moveBlank(routes[now]...)
			return
		}
		for _, cell := range w.board.Neighbours(now.blank) {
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
