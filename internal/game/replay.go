package game

import "github.com/huarong/huarong/internal/puzzle"

// Frame is one motion of a replay, with the counter after it.
type Frame struct {
	Move     puzzle.Move `json:"move"`
	MS       int64       `json:"ms"`
	Position string      `json:"position,omitempty"` // after the move; only a replay that is not brief has it
	Count    int         `json:"count"`
}

// Replay lists the motions of the present attempt as plain moves: an undo is the move back.
func (g *Game) Replay() ([]Frame, error) {
	again := New(g.start)
	var frames []Frame
	var earlier [][]Frame
	for _, action := range g.log {
		restarts, steps := len(again.earlier), again.attempt.steps
		if err := again.Act(action); err != nil {
			return nil, err
		}
		switch now := again.attempt; {
		case len(again.earlier) > restarts:
			earlier, frames = append(earlier, frames), nil
		case len(again.earlier) < restarts:
			earlier, frames = earlier[:restarts-1], earlier[restarts-1]
		case now.steps > steps:
			frames = append(frames, Frame{Move: now.latest, MS: now.clock, Count: again.Count()})
		}
	}
	return frames, nil
}
