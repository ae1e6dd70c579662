// Package slides proves shortest solutions in slides.
//
// One slide moves several tiles, so tables for separate groups cannot be added. Instead one table
// solves the whole board with the tiles painted in four colours, one for each quarter of the goal:
// on 4×4, their home rows. Whatever solves a board solves the painted one too, so the table never
// says too much. The same look-up on the board mirrored in its diagonal paints by home columns, and
// the estimate is the larger of the two. Both are 3 for this board, which takes D, L2, U2:
//
//	 board          by row     by column
//	 1  2  3  4     a a a a    a b c d
//	 5 10  6  7     b c b b    a b b c
//	 9  . 11  8     c . c b    a . c d
//	13 14 15 12     d d d c    a b c d
//
// A slide changes a distance by one at most, so the table stores it modulo 4 and a node carries it
// whole: from 3, a stored 2, 3 or 0 means 2, 3 or 4. The 252,252,000 painted 4×4 boards take 63 MB.
package slides
