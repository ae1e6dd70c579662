package puzzle

import "strconv"

// Tone names a paint of the palette, which all front ends share.
type Tone string

// The tones of blocks. Those of tiles are "band0" to "band6".
const (
	Red   Tone = "red"
	Green Tone = "green"
	Plum  Tone = "plum"
	Wood  Tone = "wood"
	Pale  Tone = "pale"
)

const bands = 7

var goalTones = []Tone{Red, Green, Plum}

func band(number int) Tone { return Tone("band" + strconv.Itoa(number%bands)) }

// blockTone makes the pieces of the goal stand out, by their place in it, and paints cars in many colours, and the others by size.
func blockTone(piece Piece, placeInGoal int) Tone {
	switch {
	case placeInGoal >= 0:
		return goalTones[placeInGoal%len(goalTones)]
	case piece.Car: // any band but the first, which is nearly red
		return band(1 + int(letterOf(piece.ID))%(bands-1))
	case piece.Role == Guan:
		return Green
	case len(piece.Cells) == 1:
		return Pale
	}
	return Wood
}
