//go:build unix

package main

import (
	"context"
	"log"
	"slices"
	"time"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/puzzle"
)

// timeBlocks returns the median time of solves that share nothing, and the length.
func timeBlocks(p puzzle.Puzzle, metric puzzle.Metric, runs int) (time.Duration, int) {
	board, _ := p.(puzzle.Blocks)
	times := make([]time.Duration, runs)
	var best blocks.Solution
	for i := range times {
		began := time.Now()
		best = must(blocks.Solve(context.Background(), board.At, blocks.Options{Goal: board.Target, Metric: metric}))
		times[i] = time.Since(began)
	}
	checkBlocks(board, best.Line)
	slices.Sort(times)
	return times[runs/2], best.Length
}

func classic(*bench) {
	opening := must(puzzle.New("FCCZ/FCCZ/MGGH/MbcH/a..d", ""))
	for _, metric := range []puzzle.Metric{puzzle.Moves, puzzle.Slides, puzzle.Steps} {
		median, length := timeBlocks(opening, metric, 501)
		report("Classic opening in "+string(metric), "%d in %.3f ms", length, milliseconds(median))
	}
}

func slowestLevel(*bench) {
	var slowest time.Duration
	var name string
	for _, level := range levels.All() {
		median, length := timeBlocks(level.Puzzle(), puzzle.Moves, 3)
		if length != level.Par {
			log.Fatalf("%s takes %d moves, not %d", level.ID, length, level.Par)
		}
		if median > slowest {
			slowest, name = median, level.Names["en"]
		}
	}
	report("The slowest level, Western boards included", "%s, %.1f ms", name, milliseconds(slowest))
}

func census(*bench) {
	var tally blocks.Tally
	spent := measure(func() { tally = must(blocks.Census(context.Background(), nil)) })
	report("Census", "%d of %d solvable in %v", tally.Solvable, tally.Layouts, spent)
}
