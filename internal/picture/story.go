package picture

import (
	"slices"
	"strconv"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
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

func newStory(start puzzle.Puzzle, moves []string, format Format) (story, error) {
	var line []string
	for _, move := range moves {
		line = start.Extend(line, move)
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
		t := turn{from: tale.end, before: tale.length, after: tale.length + start.Length([]string{move}, start.Metric(""))}
		t.movers, t.path = moversOf(tale.end, move)
		tale.turns, tale.end, tale.length = append(tale.turns, t), next, t.after
	}
	return tale, nil
}

func checkLength(start puzzle.Puzzle, line []string, format Format) error {
	columns, rows := start.Size()
	if most := min(mostSheetMoves, mostSheetCells/(columns*rows)); format != formatGIF && len(line) > most {
		return message.New("cli.render.long-sheet", "Moves", len(line), "Most", most)
	}
	if steps := start.Length(line, puzzle.Steps); steps > mostFilmSteps {
		return message.New("cli.render.long-film", "Steps", steps, "Most", mostFilmSteps)
	}
	return nil
}

// moversOf takes a move that has been played, and so is legal.
func moversOf(from puzzle.Puzzle, move string) (movers []string, path []grid.Direction) {
	board, isTiles := from.(puzzle.Tiles)
	if !isTiles {
		line, _ := blocks.ParseLine(move)
		return []string{string(line[0].Piece)}, line[0].Path
	}
	push, _ := tiles.ParseLine(move)
	for _, step := range push {
		tile, _ := board.At.Mover(step)
		movers = append(movers, strconv.Itoa(tile))
		board.At, _ = board.At.Apply(step)
	}
	return movers, push[:1]
}

func (t turn) moves(p piece) bool { return slices.Contains(t.movers, p.id) }
