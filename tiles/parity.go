package tiles

import "github.com/huarong/huarong/tiles/internal/tileboard"

// Verdict says whether a board can reach its goal, and why.
//
// A sideways step keeps the inversions. A vertical one changes them by an even number on an odd
// width, and by an odd number on an even width, where it also changes the blank's row. So a board
// is solvable if Inversions is even (odd widths), or Inversions + BlankRowsFromGoal is (even widths).
type Verdict struct {
	Solvable bool
	// Inversions counts the pairs of tiles that are read in the opposite order to the goal's.
	Inversions int
	// BlankRowsFromGoal is how many rows the blank is from its row in the goal.
	BlankRowsFromGoal int
	// Fix holds two tiles whose swap makes an unsolvable board solvable: of all such pairs, the one
	// that brings its tiles nearest to their homes.
	Fix [2]int
}

// Check applies the parity rule. The zero goal means [Ordered].
func Check(p, goal Position) (Verdict, error) {
	goal, err := goalFor(p, goal)
	if err != nil {
		return Verdict{}, err
	}
	verdict := parity(p, goal)
	if !verdict.Solvable {
		verdict.Fix = bestSwap(p, goal)
	}
	return verdict, nil
}

func parity(p, goal Position) Verdict {
	var v Verdict
	cells, homes := p.Cells(), goal.places()
	for i, a := range cells {
		if a == Blank {
			v.BlankRowsFromGoal = tileboard.Abs(i/p.columns - homes[Blank]/p.columns)
			continue
		}
		for _, b := range cells[i+1:] {
			if b != Blank && homes[b] < homes[a] {
				v.Inversions++
			}
		}
	}
	v.Solvable = (v.Inversions+v.BlankRowsFromGoal*(p.columns-1))%2 == 0
	return v
}

func bestSwap(p, goal Position) (pair [2]int) {
	places, homes := p.places(), goal.places()
	bestGain, distance := -4*MaxSide, toBoard(p, goal).Distance
	for a := len(places) - 2; a > Blank; a-- {
		for b := a + 1; b < len(places); b++ {
			gain := distance(places[a], homes[a]) + distance(places[b], homes[b]) -
				distance(places[b], homes[a]) - distance(places[a], homes[b])
			if gain > bestGain {
				bestGain, pair = gain, [2]int{a, b}
			}
		}
	}
	return pair
}
