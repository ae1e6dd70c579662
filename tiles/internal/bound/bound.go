// Package bound proves lower bounds on boards of any size, without tables: iterative deepening on
// the tiles' distances from home. It finds shortest solutions only where they are short.
package bound

import (
	"context"
	"slices"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

type search struct {
	board  tileboard.Board
	slides bool
	// place holds each cell's column and row; manhattan, the tiles' distances from home along each axis.
	place      [][2]int
	manhattan  [2]int
	neighbours [][4]int
	// detours holds, for each column and then each row, the tiles that must leave it to let others pass.
	detours    [2][]int
	allDetours int
	path       tileboard.Path
	visits     int
	stopped    bool
}

// Estimate returns the bound that needs no search.
func Estimate(board tileboard.Board, slides bool) int { return newSearch(board, slides).estimate() }

// Search rules out one length after another, from atLeast up to but not including below. It returns
// a shortest path if it meets one, and the length that any solution is proven to need.
func Search(ctx context.Context, board tileboard.Board, slides bool, atLeast, below int) (tileboard.Path, int) {
	s := newSearch(board, slides)
	lengthStep := 2
	if slides {
		lengthStep = 1
	}
	length := max(s.estimate(), atLeast)
	for ; length < below; length += lengthStep {
		if s.visit(ctx, length, -1) {
			return s.path, length
		}
		if s.stopped {
			break
		}
	}
	return nil, length
}

func newSearch(board tileboard.Board, slides bool) *search {
	s := &search{board: board.Clone(), slides: slides, path: tileboard.Path{board.BlankCell()}}
	for cell := range board.Cells {
		s.place = append(s.place, [2]int{cell % board.Columns, cell / board.Columns})
		s.neighbours = append(s.neighbours, board.Neighbours(cell))
	}
	for axis, lines := range [2]int{board.Columns, board.Rows} {
		for cell, home := range board.Cells {
			if home != board.Blank {
				s.manhattan[axis] += tileboard.Abs(s.place[cell][axis] - s.place[home][axis])
			}
		}
		s.detours[axis] = make([]int, lines)
		for line := range lines {
			s.countDetours(axis, line)
		}
	}
	return s
}

func (s *search) estimate() int {
	if !s.slides {
		return s.manhattan[0] + s.manhattan[1] + 2*s.allDetours
	}
	// A slide moves a line of tiles at most, and shortest solutions turn after every slide.
	horizontal := (s.manhattan[0] + s.board.Columns - 2) / (s.board.Columns - 1)
	vertical := (s.manhattan[1] + s.board.Rows - 2) / (s.board.Rows - 1)
	return max(horizontal+vertical, 2*max(horizontal, vertical)-1)
}

// countDetours recounts a column (axis 0) or a row: of the tiles at home in it, all but a longest
// rising sequence must step out and back.
func (s *search) countDetours(axis, line int) {
	cell, stride, length := line, s.board.Columns, s.board.Rows
	if axis == 1 {
		cell, stride, length = line*s.board.Columns, 1, s.board.Columns
	}
	tails, detours := make([]int, 0, 32), 0
	for ; length > 0; cell, length = cell+stride, length-1 {
		home := s.board.Cells[cell]
		if home == s.board.Blank || s.place[home][axis] != line {
			continue
		}
		if i, _ := slices.BinarySearch(tails, home); i < len(tails) {
			tails[i] = home
			detours++
		} else {
			tails = append(tails, home)
		}
	}
	s.allDetours += detours - s.detours[axis][line]
	s.detours[axis][line] = detours
}

// shift slides the tile in a cell into the blank beside it.
func (s *search) shift(from, blank, axis int) {
	home := s.board.Cells[from]
	s.board.Cells[blank], s.board.Cells[from] = home, s.board.Blank
	line := s.place[home][axis]
	before, after := tileboard.Abs(s.place[from][axis]-line), tileboard.Abs(s.place[blank][axis]-line)
	s.manhattan[axis] += after - before
	if !s.slides && before*after == 0 {
		s.countDetours(axis, line)
	}
}

// visit searches on from the end of the path, whose last move went in direction last, an index of Neighbours.
func (s *search) visit(ctx context.Context, movesLeft, last int) bool {
	if s.manhattan == [2]int{} {
		return true
	}
	s.visits++
	if s.visits%1024 == 0 && timeslice.Err(ctx) != nil {
		s.stopped = true
	}
	depth := len(s.path)
	for direction := 0; direction < 4 && !s.stopped; direction++ {
		if direction == last^1 || s.slides && direction == last {
			continue
		}
		axis := 1 - direction/2
		for blank := s.path[depth-1]; s.neighbours[blank][direction] >= 0; {
			from := s.neighbours[blank][direction]
			s.shift(from, blank, axis)
			blank, s.path = from, append(s.path, from)
			if s.estimate() < movesLeft && s.visit(ctx, movesLeft-1, direction) {
				return true
			}
			if !s.slides {
				break
			}
		}
		for n := len(s.path); n > depth; n-- {
			s.shift(s.path[n-2], s.path[n-1], axis)
		}
		s.path = s.path[:depth]
	}
	return false
}
