// Package blocks is the classic Huarong Dao (Klotski) and its relatives: sliding-block puzzles of up
// to 32×32 cells and 128 pieces of any connected shape, with walls, gates, pieces that move along one
// axis, and any goal.
//
// A board is written as rows joined by "/" or line ends, with a letter for each piece, "." for an
// empty cell and "#" for a wall:
//
//	start, err := blocks.Parse("FCCZ/FCCZ/MGGH/MbcH/a..d")
//	// …
//	best, err := blocks.Solve(ctx, start, blocks.Options{Metric: blocks.Moves})
//	fmt.Println(best.Length, best.Optimal) // 81 true
//
// Any [Rules] follow the rows, as in "AA.b/...b;horizontal=A;vertical=b".
//
// [Solve] finds a shortest solution or proves that there is none, and [Best] settles for a longer one
// where a proof is out of reach. [Explore] finds the distance of
// every position that a board can reach, and [Census] that of every 4×5 layout.
package blocks
