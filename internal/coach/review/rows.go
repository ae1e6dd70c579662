package review

import (
	"slices"

	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// RowSplit is what one row of tiles took, from the end of the row before until it was right for good.
type RowSplit struct {
	// Row counts from 1 at the top.
	Row int `json:"row"`
	// To counts the moves made by its end.
	To     int `json:"to"`
	Length int `json:"length"`
	// TimeMS is nil for moves that came without times.
	TimeMS *int64 `json:"time_ms"`
}

func rowSplits(played replay, timesMS []int64) []RowSplit {
	splits := []RowSplit{}
	end, ok := played.end().(puzzle.Tiles)
	if !ok {
		return splits
	}
	// A row changes only as the blank passes, so one that ends right was finished by the last visit.
	type visit struct {
		count int
		clock int64
	}
	visits := make([]visit, end.At.Rows())
	_, blankRow := played.start().(puzzle.Tiles).At.Find(tiles.Blank)
	steps := 0
	for i, move := range played.moves {
		push := puzzle.Line{move}.Counted(puzzle.Steps)
		now := visit{count: i + 1}
		if steps += len(push); steps <= len(timesMS) {
			now.clock = timesMS[steps-1]
		}
		visits[blankRow] = now
		for _, step := range push {
			_, rows := step.Path()[0].Offset()
			blankRow -= rows
			visits[blankRow] = now
		}
	}
	cells, goal, columns := end.At.Cells(), end.Target.Cells(), end.At.Columns()
	for row, last := range visits {
		if slices.Equal(cells[row*columns:][:columns], goal[row*columns:][:columns]) {
			splits = append(splits, RowSplit{Row: row + 1, To: last.count})
		}
	}
	slices.SortStableFunc(splits, func(a, b RowSplit) int { return a.To - b.To })
	var before visit
	for i, split := range splits {
		last := visits[split.Row-1]
		splits[i].Length = last.count - before.count
		if len(timesMS) > 0 {
			splits[i].TimeMS = new(last.clock - before.clock)
		}
		before = last
	}
	return splits
}
