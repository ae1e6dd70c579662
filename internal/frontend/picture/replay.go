package picture

import (
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// The limits keep the diagrams legible, and either picture within a few hundred megabytes while it is made.
const (
	mostDiagrams      = 500
	mostDiagramCells  = 10_000
	mostAnimatedSteps = 3_000
)

// replay is the moves to draw, merged as the counter merges them.
type replay struct {
	end    puzzle.Puzzle
	moves  []playedMove
	length int
}

// playedMove is one move of a block, or one push of a run of tiles.
type playedMove struct {
	from   puzzle.Puzzle
	movers []string
	path   []grid.Direction // of each mover
	// before and after are the move count on either side of the move.
	before, after int
}

func newReplay(start puzzle.Puzzle, moves puzzle.Line, format Format) (replay, error) {
	var line puzzle.Line
	for _, move := range moves {
		line = line.Extend(move)
	}
	if err := checkLength(start, line, format); err != nil {
		return replay{}, err
	}
	played := replay{end: start}
	for _, move := range line {
		next, err := played.end.Play(move)
		if err != nil {
			return replay{}, err
		}
		turn := playedMove{from: played.end, before: played.length, after: played.length + puzzle.Line{move}.Length(start.Metric(""))}
		turn.movers, turn.path = played.end.Movers(move), move.Path()
		played.moves, played.end, played.length = append(played.moves, turn), next, turn.after
	}
	return played, nil
}

func checkLength(start puzzle.Puzzle, line puzzle.Line, format Format) error {
	columns, rows := start.Size()
	if most := min(mostDiagrams, mostDiagramCells/(columns*rows)); format != formatGIF && len(line) > most {
		return message.New("cli.render.long-sheet", "Moves", len(line), "Most", most)
	}
	if steps := line.Length(puzzle.Steps); steps > mostAnimatedSteps {
		return message.New("cli.render.long-film", "Steps", steps, "Most", mostAnimatedSteps)
	}
	return nil
}

func (turn playedMove) moves(p puzzle.Piece) bool { return slices.Contains(turn.movers, p.ID) }
