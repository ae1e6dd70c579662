package puzzle

import (
	"image"
	"slices"
	"strings"
)

// paintBlocks completes a view that has only cells: it adds the roles, the tones and the exit.
func paintBlocks(v View) View {
	slices.SortFunc(v.Goal, byID)
	roles := rolesIn(v)
	for _, pieces := range [][]Piece{v.Pieces, v.Goal} {
		for i := range pieces {
			piece := &pieces[i]
			piece.Role = roles[piece.ID]
			piece.Tone = blockTone(*piece, slices.IndexFunc(v.Goal, func(wanted Piece) bool { return wanted.ID == piece.ID }))
		}
	}
	v.Exit = exitOf(v)
	v.MarksGoal = v.Exit == nil
	return v
}

func byID(p, q Piece) int { return strings.Compare(p.ID, q.ID) }

// rolesIn gives each letter of a Huarong Dao board its role: by the usual letter where the shape
// agrees, and otherwise by shape in the order of the letters, so that no move changes it. Any other
// puzzle, whose pieces have no names, gives nil.
func rolesIn(v View) map[string]Role {
	if !showsHuarongDao(v) {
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
		switch general, known := generalByLetter[piece.ID[0]]; {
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

// showsHuarongDao asks for a 4×5 board with one 2×2, and otherwise only dominoes and singles.
func showsHuarongDao(v View) bool {
	squares := 0
	for _, piece := range v.Pieces {
		if len(piece.Cells) == 4 && piece.Bounds().Size() == image.Pt(2, 2) {
			squares++
		} else if len(piece.Cells) > 2 {
			return false
		}
	}
	return squares == 1 && v.Size == image.Pt(4, 5)
}
