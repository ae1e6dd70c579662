// Package blocks is the classic Huarong Dao (Klotski) and its relatives: sliding-block puzzles of up
// to 64 cells, with walls, pieces of any connected shape, and any goal.
//
// A board is written as rows joined by "/" or line ends, with a letter for each piece, "." for an
// empty cell and "#" for a wall:
//
//	start, err := blocks.Parse("FCCZ/FCCZ/MGGH/MbcH/a..d")
//	// …
//	best, err := blocks.Solve(ctx, start, blocks.Options{Metric: blocks.Moves})
//	fmt.Println(best.Length, best.Optimal) // 81 true
//
// [Solve] finds a shortest solution or proves that there is none. [Explore] finds the distance of
// every position that a board can reach, and [Census] that of every 4×5 layout.
package blocks
