package lessons

import (
	"context"
	"embed"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// Each file has boards, one a line, on which every shortest solution follows the tactic. A test confirms it.
//
//go:embed tactics/*.txt
var tacticBoards embed.FS

// tactic teaches a rule of thumb for the classic puzzle. The aim is to get Cao Cao out, in any way.
type tactic struct {
	name      string
	condition condition
	boards    []puzzle.Puzzle
}

func newTactic(name string, holds condition) tactic {
	text, _ := tacticBoards.ReadFile("tactics/" + name + ".txt")
	return tactic{name, holds, boards(strings.Fields(string(text))...)}
}

func (tactic) accepts(ctx context.Context, start puzzle.Puzzle) bool {
	if len(start.View().Roles()) == 0 {
		return false
	}
	_, err := shortest(ctx, start)
	return err == nil
}

func shortest(ctx context.Context, board puzzle.Puzzle) (blocks.Line, error) {
	best, err := blocks.Solve(ctx, asBlocks(board).At, blocks.Options{})
	return best.Line, err
}

func (t tactic) deal(random *rand.Rand) puzzle.Puzzle {
	board := t.boards[1+random.IntN(len(t.boards)-1)]
	if random.IntN(2) == 0 {
		return board
	}
	rows := strings.Split(board.Position(), "/")
	for i, row := range rows {
		cells := []byte(row)
		slices.Reverse(cells)
		rows[i] = string(cells)
	}
	return boards(strings.Join(rows, "/"))[0]
}

func (tactic) reached(a attempt) bool { return a.now().Solved() }

func (t tactic) advise(ctx context.Context, a attempt) (Advice, error) {
	if t.reached(a) {
		return t.successAdvice(ctx, a)
	}
	rest, err := shortest(ctx, a.now())
	holds, marks := t.condition(asBlocks(a.now()).At)
	state := ".unmet"
	if holds {
		state = ".met"
	}
	text := message.New("learn.both", "First", message.New("learn."+t.name+state), "Second", message.New("learn.left", "Count", len(rest)))
	return Advice{Text: text, Pointers: marks}, err
}

func (tactic) successAdvice(ctx context.Context, a attempt) (Advice, error) {
	best, err := shortest(ctx, a.boards[0])
	id, length := "learn.out.longer", a.slides.Length(puzzle.Moves)
	if length == len(best) {
		id = "learn.out.best"
	}
	return Advice{Text: message.New(id, "Length", length, "Par", len(best))}, err
}

func (t tactic) show(ctx context.Context, a attempt) (shown []Demonstration, err error) {
	line, err := shortest(ctx, a.now())
	p := asBlocks(a.now()).At
	for _, move := range line {
		next, _ := p.Apply(move)
		marks := Pointers{Pieces: []string{string(move.Piece)}}
		shown = append(shown, Demonstration{message.New(t.caption(p, next, move.Piece)), marks, []string{move.String()}})
		p = next
	}
	return shown, err
}

// caption says what a move does for the condition, or else what kind of piece makes it.
func (t tactic) caption(before, after blocks.Position, mover byte) string {
	held, marks := t.condition(before)
	holds, _ := t.condition(after)
	switch size := strings.Count(before.String(), string(mover)); {
	case size == caoCells:
		return "learn.step.cao"
	case !held && (holds || size > soldierCells && slices.Contains(marks.Pieces, string(mover))):
		return "learn." + t.name + ".gained"
	case size == soldierCells:
		return "learn.step.soldier"
	case holds:
		return "learn." + t.name + ".used"
	}
	return "learn.step.general"
}
