// Package human solves a board as a person is taught to: row by row, then the last two rows by
// columns, then the last three tiles in a ring.
package human

import (
	"slices"

	"github.com/huarong/huarong/tiles/internal/plain"
)

// Action is what a stage does.
type Action string

// The actions. Package tiles says what each means.
const (
	Walk       Action = "walk"
	Park       Action = "park"
	Lift       Action = "lift"
	PairFirst  Action = "pair-first"
	PairSecond Action = "pair-second"
	PairUnswap Action = "pair-unswap"
	PairTurn   Action = "pair-turn"
	Finish     Action = "finish"
)

// Stage is one idea and the blank's path that carries it out.
type Stage struct {
	Action Action
	// Edge is the row or column being solved; Finish has none.
	Edge  plain.Edge
	Tiles []int
	Path  plain.Path
}

// Solve returns the stages for a board that can be solved.
func Solve(board plain.Board) []Stage {
	w, region := newWork(board), board.Whole()
	var stages []Stage
	for region.Rows() > 2 || region.Columns() > 2 {
		var edge plain.Edge
		if region.Rows() > 2 {
			edge, region = board.PeelRow(region)
		} else {
			edge, region = board.PeelColumn(region)
		}
		w = w.solveEdge(edge)
		stages, w.stages = append(stages, w.stages...), nil
	}
	_, ring := board.Crop(region)
	last := slices.DeleteFunc(slices.Clone(ring), func(home int) bool { return home == board.Blank })
	w.edge = plain.Edge{}
	w.arrange(last, last, ring)
	w.endStage(Finish, last...)
	return append(stages, w.stages...)
}

// SolveEdge returns a path that solves one outer row or column of a board.
func SolveEdge(board plain.Board, edge plain.Edge) plain.Path {
	return Join(board, newWork(board).solveEdge(edge).stages)
}

// Join returns the stages as one path.
func Join(board plain.Board, stages []Stage) plain.Path {
	path := plain.Path{board.BlankCell()}
	for _, stage := range stages {
		path = path.Then(stage.Path)
	}
	return path.Tidy()
}

// solveEdge walks all but the last two tiles home, then takes the shortest ending that works.
func (w *work) solveEdge(edge plain.Edge) *work {
	w.edge = edge
	for along := range edge.Length - 2 {
		w.walkHome(edge.Cell(along, 0))
	}
	inner, outer := edge.Length-2, edge.Length-1
	var best *work
	for _, ending := range []func(*work) bool{
		func(w *work) bool { return w.endAsPair(inner, outer) },
		(*work).endByLifting,
		func(w *work) bool { return w.endAsPair(outer, inner) },
	} {
		if trial := w.clone(); ending(trial) && (best == nil || trial.steps < best.steps) {
			best = trial
		}
	}
	best.locked[edge.Cell(inner, 0)], best.locked[edge.Cell(outer, 0)] = true, true
	return best
}

func (w *work) walkHome(tile int) {
	w.carry(tile, tile)
	w.endStage(Walk, tile)
	w.locked[tile] = true
}

// endByLifting is the 123 + 4 manoeuvre. Backing two tiles off is enough, however long the row.
func (w *work) endByLifting() bool {
	at := func(fromEnd, depth int) int { return w.edge.Cell(w.edge.Length-1-fromEnd, depth) }
	last, parking := at(0, 0), at(0, 1)
	w.walkHome(at(1, 0))
	if w.blank == last && w.board.Cells[parking] == last {
		w.moveBlank(parking)
		w.endStage(Walk, last)
	}
	if w.board.Cells[last] == last {
		return true
	}
	if w.edge.Length < 3 || !w.carry(last, parking) {
		return false
	}
	w.endStage(Park, last)
	w.locked[parking] = true
	if !w.route(at(2, 1)) {
		return false
	}
	w.locked[parking] = false
	w.moveBlank(at(2, 0), at(1, 0), last, parking, at(1, 1), at(1, 0), at(2, 0), at(2, 1))
	w.endStage(Lift, last, at(2, 0), at(1, 0))
	return true
}

// endAsPair puts the tile of one end cell into the other and its partner behind it, then turns both in.
func (w *work) endAsPair(firstAlong, secondAlong int) bool {
	first, second := w.edge.Cell(firstAlong, 0), w.edge.Cell(secondAlong, 0)
	behind := w.edge.Cell(secondAlong, 1)
	if !w.carry(first, second) {
		return false
	}
	w.endStage(PairFirst, first, second)
	w.locked[second] = true
	trapped := w.board.Cells[first] == second || w.blank == first && w.board.Cells[w.edge.Cell(firstAlong, 1)] == second
	if trapped {
		var window []int
		for depth := range 3 {
			window = append(window, w.edge.Cell(firstAlong, depth), w.edge.Cell(secondAlong, depth))
		}
		if w.blank != first && !w.route(w.edge.Cell(firstAlong, 1)) {
			return false
		}
		w.arrange([]int{first, second}, []int{second, behind}, window)
		w.endStage(PairUnswap, second, first)
	} else {
		if !w.carry(second, behind) {
			return false
		}
		w.endStage(PairSecond, second, first)
	}
	w.locked[behind] = true
	if !w.route(first) {
		return false
	}
	w.locked[behind] = false
	w.moveBlank(second, behind)
	w.endStage(PairTurn, first, second)
	return true
}
