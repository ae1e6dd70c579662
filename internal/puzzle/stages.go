package puzzle

import (
	"strconv"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

// Stage is one idea of the human method.
type Stage struct {
	// Name is the same in every language, such as "row-1-park".
	Name  string
	Text  message.Message
	Moves Line
}

func solveAsHuman(p Tiles, metric Metric) (Solution, error) {
	stages, err := tiles.Human(p.At, p.Target)
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{Stages: make([]Stage, len(stages))}
	var whole tiles.Line
	for i, stage := range stages {
		solution.Stages[i], whole = describe(stage), append(whole, stage.Line...)
	}
	solution.Moves, solution.Length = TileLine(whole), whole.Length(metric)
	solution.LowerBound, err = tiles.LowerBound(p.At, p.Target, metric)
	solution.Optimal = solution.Length == solution.LowerBound
	return solution, err
}

func describe(stage tiles.Stage) Stage {
	var args []any
	for i, tile := range stage.Tiles {
		args = append(args, [...]string{"Tile", "Second", "Third"}[i], tile)
	}
	name := string(stage.Action)
	if stage.Action == tiles.Park || stage.Action == tiles.PairSecond || stage.Action == tiles.PairUnswap {
		args = append(args, "Side", message.New("stage.side."+stage.Inward.String()))
	}
	text := message.New("stage."+name, args...)
	if line, number := "row", stage.Row+stage.Column; number > 0 {
		if stage.Column > 0 {
			line = "column"
		}
		name, text = line+"-"+strconv.Itoa(number)+"-"+name, message.New("stage."+line, "Number", number, "Step", text)
	}
	return Stage{Name: name, Text: text, Moves: TileLine(stage.Line)}
}
