package app

import "github.com/huarong/huarong/internal/puzzle"

// Appearance is a part of every answer that holds a board. Roles repeats what View says of the
// pieces, for the programs that were written before there was a View.
type Appearance struct {
	View  puzzle.View            `json:"view"`
	Roles map[string]puzzle.Role `json:"roles"`
}

func appearanceOf(p puzzle.Puzzle) Appearance {
	view := p.View()
	return Appearance{view, view.Roles()}
}
