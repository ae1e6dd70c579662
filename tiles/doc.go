// Package tiles is the number puzzle (the 15 puzzle and its relatives) on any board from 2×2 to
// 20×20, with any goal.
//
// A board is written as rows joined by "/" or line ends, with 0 for the blank. A move is the way
// that a tile goes, never the blank:
//
//	start, err := tiles.Parse("1 2 3/4 0 6/7 5 8")
//	// …
//	best, err := tiles.NewSolver("").Solve(ctx, start, tiles.Options{})
//	fmt.Println(best.Line, best.Optimal) // UL true
//
// [Check] says whether a board can be solved and why, [Scramble] deals one that can, a [Solver]
// finds the shortest solution that time allows, and [Human] the one that a person would.
package tiles
