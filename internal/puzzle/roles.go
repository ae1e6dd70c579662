package puzzle

import (
	"image"
	"slices"
)

// Role is the part that a piece plays. Its name is the message piece.<cast>.<role>, and for a small
// space piece.<cast>.<role>.short, where the cast is "classic" or "other".
type Role string

// The roles, called after the classic cast.
const (
	Cao     Role = "cao"
	Guan    Role = "guan"
	Zhang   Role = "zhang"
	Zhao    Role = "zhao"
	Ma      Role = "ma"
	Huang   Role = "huang"
	General Role = "general" // one more than the story has
	Soldier Role = "soldier"
)

var generalByLetter = map[byte]Role{'G': Guan, 'F': Zhang, 'Z': Zhao, 'M': Ma, 'H': Huang}

// rolesOf gives each letter of a Huarong Dao board its role: by the usual letter where the shape
// agrees, and otherwise by shape in the order of the letters, so that no move changes it. Any other
// puzzle, whose pieces have no names, gives nil.
func rolesOf(v View) map[string]Role {
	if !isHuarongDao(v) {
		return nil
	}
	roles := map[string]Role{}
	spare := []Role{Zhang, Zhao, Ma, Huang, Guan}
	assign := func(piece Piece, role Role) {
		roles[piece.ID] = role
		spare = slices.DeleteFunc(spare, func(other Role) bool { return other == role })
	}
	var unnamed []Piece
	for _, piece := range v.Pieces {
		switch general, known := generalByLetter[letterOf(piece.ID)]; {
		case len(piece.Cells) == 1:
			assign(piece, Soldier)
		case len(piece.Cells) == 4:
			assign(piece, Cao)
		case known:
			assign(piece, general)
		default:
			unnamed = append(unnamed, piece)
		}
	}
	slices.SortFunc(unnamed, byID)
	for _, piece := range unnamed {
		switch {
		case piece.Bounds().Dx() == 2 && slices.Contains(spare, Guan):
			assign(piece, Guan)
		case len(spare) > 0:
			assign(piece, spare[0])
		default:
			assign(piece, General)
		}
	}
	return roles
}

// isHuarongDao asks for a 4×5 board with one 2×2, and otherwise only dominoes and singles. The
// Western puzzles of that kind are told by another goal, together with dominoes that are not the five generals.
func isHuarongDao(v View) bool {
	squares, allGenerals := 0, true
	for _, piece := range v.Pieces {
		if len(piece.Cells) == 4 && piece.Bounds().Size() == image.Pt(2, 2) {
			squares++
		} else if len(piece.Cells) > 2 {
			return false
		}
		allGenerals = allGenerals && (len(piece.Cells) != 2 || generalByLetter[letterOf(piece.ID)] != "")
	}
	classicGoal := len(v.Goal) == 1 && v.Goal[0].Bounds() == image.Rect(1, 3, 3, 5)
	return squares == 1 && v.Size == image.Pt(4, 5) && (classicGoal || allGenerals)
}
