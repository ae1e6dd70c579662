package game

import "slices"

// Assist marks the present attempt as helped by the solver. A restart begins an attempt without
// the mark, and undo and redo bring an attempt back with it.
func (g *Game) Assist() { g.helped[len(g.earlier)] = true }

// AssistAll marks every attempt that there is.
func (g *Game) AssistAll() { g.helped = slices.Repeat([]bool{true}, len(g.helped)) }

// Assisted reports whether the present attempt is marked.
func (g *Game) Assisted() bool { return g.helped[len(g.earlier)] }

// Helped lists the marks of all attempts, from the first, or nothing if there is none. The log does
// not hold them, since front ends number its actions and help is no action of theirs.
func (g *Game) Helped() []bool {
	if !slices.Contains(g.helped, true) {
		return nil
	}
	return slices.Clone(g.helped)
}

// SetHelped gives a restored game what Helped listed.
func (g *Game) SetHelped(marks []bool) { copy(g.helped, marks) }
