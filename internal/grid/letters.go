package grid

import (
	"slices"
	"unicode"
)

// Form is what a block's letter depends on.
type Form int

// The forms. The first four are those of Huarong Dao.
const (
	Single Form = iota
	Upright
	Flat
	Square
	OtherForm
)

// accented lists the letters of Latin-1 from À on, a byte each.
func accented() string {
	var letters []byte
	for letter := 'À'; letter <= unicode.MaxLatin1; letter++ {
		if unicode.IsLetter(letter) {
			letters = append(letters, byte(letter))
		}
	}
	return string(letters)
}

// GiveLetters fills in the letters that are 0, for pieces in reading order: C for the 2×2, G for
// the first flat domino, F Z M H for the other generals, and small letters for the soldiers. After
// the 52 letters come accented ones, then digits and signs. Past 128 pieces some stay 0.
func GiveLetters(forms []Form, letters []byte) {
	const generals, soldiers, others = "FZMHG", "abcdefghijklmnopqrstuvwxyz", "JKLNOPQRSTUVWXYABDEI"
	give := func(supply string, to ...Form) {
		free := slices.DeleteFunc([]byte(supply), func(letter byte) bool { return slices.Contains(letters, letter) })
		for i, form := range forms {
			if letters[i] == 0 && len(free) > 0 && slices.Contains(to, form) {
				letters[i], free = free[0], free[1:]
			}
		}
	}
	give("C", Square)
	give("G", Flat)
	give(generals, Flat, Upright)
	give(soldiers, Single)
	give(others+generals+"C"+soldiers+accented()+"123456789$&+=?", Single, Upright, Flat, Square, OtherForm)
}
