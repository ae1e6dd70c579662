package lessons

import (
	"sync"

	"github.com/huarong/huarong/internal/puzzle"
)

// Course lists the lessons in the order in which they are best taken.
var Course = sync.OnceValue(func() []Lesson {
	whole := plan{row(4, 1), row(4, 2), column(1, 13, 9), column(2, 14, 10), {tiles: []int{11, 12, 15}}}
	soldiers, gaps, guan := newTactic("soldiers", pairedSoldiers), newTactic("gaps", joinedGaps), newTactic("guan-yu", exitIsClear)
	return []Lesson{
		{
			ID: "walk", Group: "method", teacher: method{side: 4, plan: plan{{tiles: []int{1}}}, technique: circling},
			Examples: boards("6 9 3 1/12 5 0 8/2 14 7 11/10 13 4 15", "7 4 10 13/2 15 6 3/9 12 1 8/5 0 14 11"),
		},
		{
			ID: "123-4", Group: "method", teacher: method{side: 4, plan: whole[:1], technique: lifting, given: []int{1, 2, 3}},
			Examples: boards("1 2 3 10/7 12 0 6/9 5 14 4/8 13 11 15"),
		},
		{
			ID: "567-8", Group: "method", teacher: method{side: 4, plan: whole[:2], technique: lifting, given: []int{1, 2, 3, 4, 5, 6, 7}},
			Examples: boards("1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15"),
		},
		{
			ID: "pair", Group: "method", teacher: method{side: 4, plan: whole[:1], given: []int{1, 2}},
			Examples: boards("1 2 0 3/5 6 7 4/10 13 8 12/9 11 14 15", "1 2 9 12/6 10 0 3/5 13 7 8/11 14 15 4"),
		},
		{
			ID: "swapped", Group: "method", teacher: method{side: 4, plan: whole[:1], given: []int{1, 2, 4, 3}},
			Examples: boards("1 2 4 3/6 9 0 8/5 13 7 12/10 14 11 15"),
		},
		{
			ID: "last-rows", Group: "method", teacher: method{side: 4, plan: whole, successID: "learn.solved", given: []int{1, 2, 3, 4, 5, 6, 7, 8}},
			Examples: boards("1 2 3 4/5 6 7 8/13 9 14 10/0 11 15 12", "1 2 3 4/5 6 7 8/12 13 10 15/11 0 14 9"),
		},
		{
			ID: "whole", Group: "method", teacher: method{side: 4, plan: whole, technique: either, successID: "learn.solved"},
			Examples: boards("5 10 1 7/14 0 2 12/9 3 13 6/11 8 15 4"),
		},
		{
			ID: "alone", Group: "method", teacher: method{side: 4, plan: whole, technique: either, quiet: true, successID: "learn.alone.reached"},
			Examples: boards("9 2 12 6/5 7 14 13/3 4 1 11/15 10 8 0"),
		},
		{
			ID: "bigger", Group: "further", teacher: method{side: 5, plan: plan{row(5, 1), column(1, 6, 11, 16, 21)}, technique: either, successID: "learn.bigger.reached"},
			Examples: boards("1 2 8 14 4/12 0 3 9 19/7 6 18 5 10/17 11 23 13 15/22 16 24 21 20"),
		},
		{
			ID: "parity", Group: "further", Tool: Swap, teacher: parity{},
			Examples: boards("1 2 3/4 5 6/8 7 0", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"),
		},
		{ID: soldiers.name, Group: "classic", teacher: soldiers, Examples: soldiers.boards[:1]},
		{ID: gaps.name, Group: "classic", teacher: gaps, Examples: gaps.boards[:1]},
		{ID: guan.name, Group: "classic", teacher: guan, Examples: guan.boards[:1]},
		{ID: "dead-end", Group: "classic", Tool: Claim, teacher: deadEnd{}, Examples: boards(noWayOut)},
	}
})

func boards(positions ...string) []puzzle.Puzzle {
	parsed := make([]puzzle.Puzzle, len(positions))
	for i, position := range positions {
		parsed[i], _ = puzzle.New(position, "") // A test plays them all.
	}
	return parsed
}
