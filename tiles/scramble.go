package tiles

import "math/rand/v2"

// Scramble deals a board that can reach the goal and is at least two steps from it, each such board
// as likely as any other. The same state of the generator gives the same board.
func Scramble(goal Position, random *rand.Rand) Position {
	cells := goal.Cells()
	for len(cells) > 0 {
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		p := pack(goal.columns, cells)
		// A fixed swap pairs each unsolvable board with one solvable board, which keeps the deal uniform.
		if !parity(p, goal).Solvable {
			p = p.Swap(1, 2)
		}
		if toBoard(p, goal).Manhattan() > 1 {
			return p
		}
	}
	return goal
}
