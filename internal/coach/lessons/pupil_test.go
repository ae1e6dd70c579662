package lessons

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/platform/race"
	"github.com/huarong/huarong/internal/puzzle"
)

// pupil knows the board, the coach's sentence and its marks, and nothing of the method. Among moves
// that look equally good, it picks at random.
type pupil struct {
	t      *testing.T
	random *rand.Rand
	lesson Lesson
	start  string
	board  puzzle.Puzzle
	moves  []string
	// hasty does all that a sentence asks before it reads the next. Otherwise it reads after every move.
	hasty bool
	// walks takes a tile one cell nearer at a time, as the first lesson teaches, and not by the shortest way.
	walks bool
}

func (p *pupil) read(more ...string) Advice {
	return must(p.lesson.Advise(background, p.start, slices.Concat(p.moves, more)))(p.t)
}

func (p *pupil) finish() {
	seen := map[string]bool{}
	for advice := p.read(); !advice.Reached; advice = p.read() {
		here := p.board.Position() + " " + stepName(advice.Text)
		moves := p.obviousMoves(advice)
		if seen[here] || len(moves) == 0 || advice.Warning != nil {
			p.t.Fatalf("%s from %s (hasty %t, walks %t) is stuck at %s, after %v: %+v", p.lesson.ID, p.start, p.hasty, p.walks, here, p.moves, advice)
		}
		seen[here] = true
		a := attempt{boards: []puzzle.Puzzle{p.board}}
		for _, move := range moves {
			if !p.lesson.play(&a, move) {
				p.t.Fatalf("%s of %v is not legal at %s", move, moves, here)
			}
		}
		p.board, p.moves = a.now(), append(p.moves, moves...)
	}
}

func (p *pupil) obviousMoves(advice Advice) []string {
	said, _ := lastSentence(advice.Text)
	switch {
	case strings.HasPrefix(said, "learn.alone."): // It says to press "Show me".
		return must(p.lesson.Show(background, p.start, p.moves))(p.t)[0].Moves
	case said == "learn.dead-end.try":
		return []string{"claim"}
	case said == "learn.parity.try.swap":
		return []string{"swap 1 2"}
	case said == "learn.parity.try.sideways":
		return p.anyMove(func(move string) bool { return strings.ContainsAny(move, "LR") })
	case said == "learn.parity.try.upright":
		return p.anyMove(func(move string) bool { return strings.ContainsAny(move, "UD") })
	case said == "learn.left": // It takes back a move that does not lower the moves to go.
		_, before := lastSentence(advice.Text)
		return p.anyMove(func(move string) bool {
			_, after := lastSentence(p.read(move).Text)
			return after < before
		})
	}
	return p.followMarks(advice)
}

func lastSentence(text message.Message) (id string, count int) {
	if second, ok := text.Args["Second"].(message.Message); ok {
		text = second
	}
	count, _ = text.Args["Count"].(int)
	return text.ID, count
}

func (p *pupil) anyMove(fits func(string) bool) []string {
	moves := legalMoves(p.board)
	p.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if i := slices.IndexFunc(moves, fits); i >= 0 {
		return moves[i : i+1]
	}
	return nil
}

// followMarks brings the blank to its dashed cell if it has one, and otherwise the tiles to theirs.
func (p *pupil) followMarks(advice Advice) []string {
	wanted := map[int]int{}
	for _, target := range advice.Targets {
		tile, _ := strconv.Atoi(target.Label)
		wanted[tile] = target.Cell
	}
	if cell, ok := wanted[0]; ok {
		wanted = map[int]int{0: cell}
	}
	var still []int
	for _, label := range slices.Concat(advice.Pieces, advice.Finished) {
		tile, _ := strconv.Atoi(label)
		if _, moves := wanted[tile]; !moves {
			still = append(still, tile)
		}
	}
	at, followed := asTiles(p.board).At, slices.Sorted(maps.Keys(wanted))
	side := at.Columns()
	away := func(cells []int) (steps int) {
		for _, tile := range followed {
			cell := slices.Index(cells, tile)
			dx, dy := cell%side-wanted[tile]%side, cell/side-wanted[tile]/side
			steps += max(dx, -dx) + max(dy, -dy)
		}
		return steps
	}
	enough := 0
	if p.walks && len(followed) == 1 && followed[0] != 0 {
		enough = away(at.Cells()) - 1
	}
	way := p.shortestWay(at.Cells(), side, followed, still, func(cells []int) bool { return away(cells) == enough })
	if !p.hasty {
		return way[:min(len(way), 1)]
	}
	return way
}

func (p *pupil) shortestWay(cells []int, side int, followed, still []int, arrived func([]int) bool) []string {
	type trial struct {
		cells []int
		moves string
	}
	slides := []struct {
		move   string
		dx, dy int
	}{{"U", 0, 1}, {"D", 0, -1}, {"L", 1, 0}, {"R", -1, 0}}
	seen := map[int]bool{}
	for queue := []trial{{cells, ""}}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		blank := slices.Index(now.cells, 0)
		key := blank
		for _, tile := range followed {
			key = key*len(cells) + slices.Index(now.cells, tile)
		}
		if seen[key] {
			continue
		}
		seen[key] = true
		if arrived(now.cells) {
			return strings.Split(now.moves, "")
		}
		for _, i := range p.random.Perm(len(slides)) {
			x, y := blank%side+slides[i].dx, blank/side+slides[i].dy
			if min(x, y) >= 0 && max(x, y) < side && !slices.Contains(still, now.cells[y*side+x]) {
				next := slices.Clone(now.cells)
				next[blank], next[y*side+x] = next[y*side+x], 0
				queue = append(queue, trial{next, now.moves + slides[i].move})
			}
		}
	}
	return nil
}

func newPupil(t *testing.T, lesson Lesson, board puzzle.Puzzle, seed uint64) *pupil {
	return &pupil{
		t: t, random: rand.New(rand.NewPCG(seed, 2)), lesson: lesson, start: board.Position(), board: board,
		hasty: seed%2 == 1, walks: seed%4 >= 2,
	}
}

func TestAPupilWhoTakesTheObviousMoveFinishesEveryBoard(t *testing.T) {
	for _, lesson := range Course() {
		t.Run(lesson.ID, func(t *testing.T) {
			seeds := uint64(60)
			if lesson.Group == "classic" || lesson.ID == "alone" {
				seeds = 8 // Each move costs them a whole solution.
			}
			if race.Enabled {
				seeds = 1
			}
			for seed := range seeds {
				newPupil(t, lesson, lesson.Practice(seed), seed).finish()
			}
			for seed := range min(seeds, 4) {
				for _, example := range lesson.Examples {
					newPupil(t, lesson, example, seed).finish()
				}
			}
		})
	}
}

func TestTheFirstOfAPairMayPassTheSecond(t *testing.T) {
	const start = "1 2 3 4/5 6 7 8/11 0 9 13/12 15 10 14"
	for _, moves := range []string{"", "L", "L,L"} {
		if got := stepName(advise(t, "last-rows", start, moves).Text); got != "pair-first" {
			t.Errorf("after %q the coach says %s", moves, got)
		}
	}
}
