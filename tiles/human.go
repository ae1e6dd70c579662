package tiles

import "github.com/huarong/huarong/tiles/internal/human"

// Action is what a stage of the human method does.
type Action string

// The actions, with the tiles that a [Stage] lists for each.
const (
	// Walk takes one tile home.
	Walk = Action(human.Walk)
	// Park takes a row's last tile to the cell inward of its home.
	Park = Action(human.Park)
	// Lift is the 123 + 4 manoeuvre: the parked tile goes in while the two before it back off.
	Lift = Action(human.Lift)
	// PairFirst takes a tile to the home of its partner, the second tile.
	PairFirst = Action(human.PairFirst)
	// PairSecond takes a tile to the cell inward of its partner, the second tile.
	PairSecond = Action(human.PairSecond)
	// PairUnswap frees a tile that is trapped beside its partner, and lines the two up again.
	PairUnswap = Action(human.PairUnswap)
	// PairTurn turns the two tiles of a pair into their homes.
	PairTurn = Action(human.PairTurn)
	// Finish rotates the last three tiles in their 2×2 square.
	Finish = Action(human.Finish)
)

// Stage is one idea of the human method, with its steps.
type Stage struct {
	Action Action
	Tiles  []int
	// Row or Column is the line being solved, counted from 1. The other is 0, and for Finish both are.
	Row, Column int
	// Inward is the way from that line to the unsolved cells: Down for a top row.
	Inward Direction
	Line   Line
}

// Human solves a board at once as people do: row by row, ending each row with the 123 + 4
// manoeuvre or as a pair, whichever is shorter, then the last two rows by columns. It works toward
// the blank's home, wherever that is. The zero goal means [Ordered].
func Human(p, goal Position) ([]Stage, error) {
	goal, err := solvableGoal(p, goal)
	if err != nil {
		return nil, err
	}
	var stages []Stage
	for _, found := range human.Solve(toBoard(p, goal)) {
		stage := Stage{Action: Action(found.Action), Inward: found.Edge.Inward, Line: lineOf(found.Path)}
		if stage.Inward == Up || stage.Inward == Down {
			stage.Row = found.Edge.Number
		} else {
			stage.Column = found.Edge.Number
		}
		for _, home := range found.Tiles {
			stage.Tiles = append(stage.Tiles, goal.tile(home))
		}
		stages = append(stages, stage)
	}
	return stages, nil
}
