package puzzle

import (
	"cmp"
	"slices"

	"github.com/huarong/huarong/blocks"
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
func rolesOf(board Blocks) map[string]Role {
	if !isHuarongDao(board.At) {
		return nil
	}
	roles := map[string]Role{}
	spare := []Role{Zhang, Zhao, Ma, Huang, Guan}
	assign := func(piece blocks.Piece, role Role) {
		roles[string(piece.Letter)] = role
		spare = slices.DeleteFunc(spare, func(other Role) bool { return other == role })
	}
	var unnamed []blocks.Piece
	for _, piece := range board.At.Pieces() {
		switch general, known := generalByLetter[piece.Letter]; {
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
	slices.SortFunc(unnamed, func(a, b blocks.Piece) int { return cmp.Compare(a.Letter, b.Letter) })
	for _, piece := range unnamed {
		switch _, columns, _ := piece.Bounds(); {
		case columns == 2 && slices.Contains(spare, Guan):
			assign(piece, Guan)
		case len(spare) > 0:
			assign(piece, spare[0])
		default:
			assign(piece, General)
		}
	}
	return roles
}

// isHuarongDao asks for a 4×5 board with one 2×2, and otherwise only dominoes and singles.
func isHuarongDao(board blocks.Position) bool {
	squares := 0
	for _, piece := range board.Pieces() {
		if _, columns, rows := piece.Bounds(); len(piece.Cells) == 4 && columns == 2 && rows == 2 {
			squares++
		} else if len(piece.Cells) > 2 {
			return false
		}
	}
	return squares == 1 && board.Columns() == 4 && board.Rows() == 5
}
