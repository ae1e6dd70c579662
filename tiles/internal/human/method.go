// Package human solves a board as a person is taught to: row by row, then the last two rows by
// columns, then the last three tiles by rotating them.
package human

import (
	"slices"

	"github.com/huarong/huarong/tiles/internal/tileboard"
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
	Edge  tileboard.Edge
	Tiles []int
	Path  tileboard.Path
}

// Solve returns the stages for a board that can be solved.
func Solve(board tileboard.Board) []Stage {
	s, region := newSolver(board), board.Whole()
	var stages []Stage
	for region.Rows() > 2 || region.Columns() > 2 {
		var edge tileboard.Edge
		if region.Rows() > 2 {
			edge, region = board.SplitOffRow(region)
		} else {
			edge, region = board.SplitOffColumn(region)
		}
		s = s.solveEdge(edge)
		stages, s.stages = append(stages, s.stages...), nil
	}
	_, square := board.Crop(region)
	last := slices.DeleteFunc(slices.Clone(square), func(home int) bool { return home == board.Blank })
	s.edge = tileboard.Edge{}
	s.arrange(last, last, square)
	s.endStage(Finish, last...)
	return append(stages, s.stages...)
}

// SolveEdge returns a path that solves one outer row or column of a board.
func SolveEdge(board tileboard.Board, edge tileboard.Edge) tileboard.Path {
	return Join(board, newSolver(board).solveEdge(edge).stages)
}

// Join returns the stages as one path.
func Join(board tileboard.Board, stages []Stage) tileboard.Path {
	path := tileboard.Path{board.BlankCell()}
	for _, stage := range stages {
		path = path.Then(stage.Path)
	}
	return path.WithoutBacktracks()
}

// solveEdge walks all but the last two tiles home, then takes the shortest ending that works.
func (s *solver) solveEdge(edge tileboard.Edge) *solver {
	s.edge = edge
	for along := range edge.Length - 2 {
		s.walkHome(edge.Cell(along, 0))
	}
	inner, outer := edge.Length-2, edge.Length-1
	var best *solver
	for _, ending := range []func(*solver) bool{
		func(s *solver) bool { return s.endAsPair(inner, outer) },
		(*solver).endByLifting,
		func(s *solver) bool { return s.endAsPair(outer, inner) },
	} {
		if trial := s.clone(); ending(trial) && (best == nil || trial.steps < best.steps) {
			best = trial
		}
	}
	best.locked[edge.Cell(inner, 0)], best.locked[edge.Cell(outer, 0)] = true, true
	return best
}

func (s *solver) walkHome(tile int) {
	s.carry(tile, tile)
	s.endStage(Walk, tile)
	s.locked[tile] = true
}

// endByLifting is the 123 + 4 manoeuvre. Backing two tiles off is enough, however long the row.
func (s *solver) endByLifting() bool {
	at := func(fromEnd, depth int) int { return s.edge.Cell(s.edge.Length-1-fromEnd, depth) }
	last, parking := at(0, 0), at(0, 1)
	s.walkHome(at(1, 0))
	if s.blank == last && s.board.Cells[parking] == last {
		s.moveBlank(parking)
		s.endStage(Walk, last)
	}
	if s.board.Cells[last] == last {
		return true
	}
	if s.edge.Length < 3 || !s.carry(last, parking) {
		return false
	}
	s.endStage(Park, last)
	s.locked[parking] = true
	if !s.route(at(2, 1)) {
		return false
	}
	s.locked[parking] = false
	s.moveBlank(at(2, 0), at(1, 0), last, parking, at(1, 1), at(1, 0), at(2, 0), at(2, 1))
	s.endStage(Lift, last, at(2, 0), at(1, 0))
	return true
}

// endAsPair puts the tile of one end cell into the other and its partner behind it, then turns both in.
func (s *solver) endAsPair(firstAlong, secondAlong int) bool {
	first, second := s.edge.Cell(firstAlong, 0), s.edge.Cell(secondAlong, 0)
	behind := s.edge.Cell(secondAlong, 1)
	if !s.carry(first, second) {
		return false
	}
	s.endStage(PairFirst, first, second)
	s.locked[second] = true
	trapped := s.board.Cells[first] == second || s.blank == first && s.board.Cells[s.edge.Cell(firstAlong, 1)] == second
	if trapped {
		var window []int
		for depth := range 3 {
			window = append(window, s.edge.Cell(firstAlong, depth), s.edge.Cell(secondAlong, depth))
		}
		if s.blank != first && !s.route(s.edge.Cell(firstAlong, 1)) {
			return false
		}
		s.arrange([]int{first, second}, []int{second, behind}, window)
		s.endStage(PairUnswap, second, first)
	} else {
		if !s.carry(second, behind) {
			return false
		}
		s.endStage(PairSecond, second, first)
	}
	s.locked[behind] = true
	if !s.route(first) {
		return false
	}
	s.locked[behind] = false
	s.moveBlank(second, behind)
	s.endStage(PairTurn, first, second)
	return true
}
