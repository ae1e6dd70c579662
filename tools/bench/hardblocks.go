//go:build unix

package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

// climb proves Minoru Abe's Climb 12, which takes 59 moves.
func climb(*bench) {
	board := must(puzzle.New("##.##/a...b/accdb/ecddf/ggThh/iTTTj", "..T../.TTT./...../...../...../....."))
	median, length := timeBlocks(board, puzzle.Moves, 5)
	report("Climb 12", "%d in %.2f s", length, median.Seconds())
}

// hardBlocks gives each of GNOME Klotski's levels a time to be solved in, with or without a proof.
func hardBlocks(b *bench) {
	if b.data == "" {
		return
	}
	levels := must(notation.ReadMany(string(must(os.ReadFile(filepath.Join(b.data, "gnome.jsonl"))))))
	solved, proven := 0, 0
	for _, level := range levels {
		board, _ := level.Puzzle.(puzzle.Blocks)
		ctx, cancel := context.WithTimeout(context.Background(), b.hardTime)
		began := time.Now()
		best, err := blocks.Best(ctx, board.At, blocks.Options{Goal: board.Target})
		cancel()
		if err != nil {
			report(level.Name, "no solution found; at least %d", best.LowerBound)
			continue
		}
		checkBlocks(board, best.Line)
		solved++
		if best.Optimal {
			proven++
		}
		report(level.Name, "%d, at least %d, in %.2f s", best.Length, best.LowerBound, time.Since(began).Seconds())
	}
	report("GNOME Klotski's levels", "%d of %d solved and %d proven, in %v each", solved, len(levels), proven, b.hardTime)
}

func checkBlocks(board puzzle.Blocks, line blocks.Line) {
	if !board.Target.Reached(must(board.At.Apply(line...))) {
		log.Fatalf("%v does not solve %v", line, board.At)
	}
}
