package picture

import (
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// The limits keep a sheet legible, and either picture within a few hundred megabytes while it is made.
const (
	mostSheetMoves = 500
	mostSheetCells = 10_000
	mostFilmSteps  = 3_000
)

// story is a line of play, as it is counted.
type story struct {
	start, end puzzle.Puzzle
	turns      []turn
	length     int
}

// turn is one move of a block, or one push of a run of tiles.
type turn struct {
	from   puzzle.Puzzle
	movers []string
	path   []grid.Direction // of each mover
	// before and after are the counter's readings.
	before, after int
}

func newStory(start puzzle.Puzzle, moves puzzle.Line, format Format) (story, error) {
	var line puzzle.Line
	for _, move := range moves {
		line = line.Extend(move)
	}
	if err := checkLength(start, line, format); err != nil {
		return story{}, err
	}
	tale := story{start: start, end: start}
	for _, move := range line {
		next, err := tale.end.Play(move)
		if err != nil {
			return story{}, err
		}
		t := turn{from: tale.end, before: tale.length, after: tale.length + puzzle.Line{move}.Length(start.Metric(""))}
		t.movers, t.path = tale.end.Movers(move), move.Path()
		tale.turns, tale.end, tale.length = append(tale.turns, t), next, t.after
	}
	return tale, nil
}

func checkLength(start puzzle.Puzzle, line puzzle.Line, format Format) error {
	columns, rows := start.Size()
	if most := min(mostSheetMoves, mostSheetCells/(columns*rows)); format != formatGIF && len(line) > most {
		return message.New("cli.render.long-sheet", "Moves", len(line), "Most", most)
	}
	if steps := line.Length(puzzle.Steps); steps > mostFilmSteps {
		return message.New("cli.render.long-film", "Steps", steps, "Most", mostFilmSteps)
	}
	return nil
}

func (t turn) moves(p piece) bool { return slices.Contains(t.movers, p.id) }
