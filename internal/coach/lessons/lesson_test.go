package lessons

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/catalogue"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

var background = context.Background()

func must[T any](value T, err error) func(rapid.TB) T {
	return func(t rapid.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func advise(t rapid.TB, id, start, moves string) Advice {
	t.Helper()
	return must(must(Find(id))(t).Advise(background, start, split(moves)))(t)
}

// split reads moves joined by commas.
func split(moves string) []string {
	return strings.FieldsFunc(moves, func(r rune) bool { return r == ',' })
}

func movesOf(shown []Demonstration) (moves []string) {
	for _, s := range shown {
		moves = append(moves, s.Moves...)
	}
	return moves
}

var english = sync.OnceValue(func() map[string]any {
	texts := map[string]any{}
	names, _ := fs.Glob(catalogue.Files, "en/*.json")
	for _, name := range names {
		data, _ := catalogue.Files.ReadFile(name)
		_ = json.Unmarshal(data, &texts)
	}
	return texts
})

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// checkWords fails unless a message is in the catalogue, and has an argument for each placeholder.
func checkWords(t rapid.TB, m message.Message) {
	t.Helper()
	entry, known := english()[m.ID]
	if !known {
		t.Fatalf("no message %q", m.ID)
	}
	for _, name := range placeholder.FindAllStringSubmatch(string(must(json.Marshal(entry))(t)), -1) {
		if inner, nested := m.Args[name[1]].(message.Message); nested {
			checkWords(t, inner)
		} else if m.Args[name[1]] == nil {
			t.Fatalf("%s has no %s", m.ID, name[1])
		}
	}
}

func legalMoves(board puzzle.Puzzle) (moves []string) {
	if b, ok := board.(puzzle.Blocks); ok {
		for _, move := range b.At.LegalMoves() {
			moves = append(moves, move.String())
		}
		return moves
	}
	for _, d := range grid.Directions {
		if _, ok := asTiles(board).At.Mover(d); ok {
			moves = append(moves, d.String())
		}
	}
	return moves
}

func checkShow(t rapid.TB, lesson Lesson, start string, moves []string) {
	t.Helper()
	checkWords(t, must(lesson.Advise(background, start, moves))(t).Text)
	shown := must(lesson.Show(background, start, moves))(t)
	for _, s := range shown {
		if checkWords(t, s.Text); len(s.Moves) == 0 {
			t.Fatalf("%s has no moves", s.Text.ID)
		}
	}
	all := slices.Concat(moves, movesOf(shown))
	end := must(lesson.Advise(background, start, all))(t)
	if checkWords(t, end.Text); !end.Reached || len(shown) > 0 && end.Played != len(all) {
		t.Fatalf("%s from %s by %v: %+v", lesson.ID, start, all, end)
	}
}

func TestEveryExampleHasWordsAndAWayToItsAim(t *testing.T) {
	for _, lesson := range Course() {
		for _, id := range []string{lesson.ID + ".title", lesson.ID + ".gist", lesson.ID + ".idea", "group." + lesson.Group} {
			checkWords(t, message.New("learn."+id))
		}
		for _, example := range lesson.Examples {
			if first := advise(t, lesson.ID, example.Position(), ""); first.Reached || first.Warning != nil {
				t.Errorf("%s begins with %+v", lesson.ID, first)
			}
			checkShow(t, lesson, example.Position(), nil)
		}
	}
}

func TestShowMeReachesTheAimWhereverThePlayerHasWandered(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lesson := Course()[rapid.Uint64().Draw(t, "lesson")%uint64(len(Course()))]
		start := lesson.Practice(rapid.Uint64().Draw(t, "seed"))
		board, moves := start, []string(nil)
		for range rapid.IntRange(0, 40).Draw(t, "length") {
			move := rapid.SampledFrom(legalMoves(board)).Draw(t, "move")
			board, moves = must(board.Play(must(puzzle.ParseMove(board, move))(t)))(t), append(moves, move)
		}
		checkShow(t, lesson, start.Position(), moves)
	})
}

func TestPracticeBoardsAreSeededAndInTheSituation(t *testing.T) {
	situations := map[string]string{
		"walk": `^([02-9]|1\d)`, "123-4": `^1 2 3 [^4]`, "567-8": `^1 2 3 4/5 6 7 [^8]`, "pair": `^1 2 ([^3]\d?) `,
		"swapped": `^1 2 4 3/`, "last-rows": `^1 2 3 4/5 6 7 8/[^9]`,
	}
	for _, lesson := range Course() {
		dealt := map[string]bool{}
		for seed := range uint64(6) {
			board := lesson.Practice(seed)
			dealt[board.Position()] = true
			verdict := must(puzzle.NewSolver("").Check(background, board, puzzle.Options{}))(t)
			if *verdict.Solvable != (lesson.Tool == "") || advise(t, lesson.ID, board.Position(), "").Reached ||
				!regexp.MustCompile(situations[lesson.ID]).MatchString(board.Position()) || !lesson.Completes(board.Position()) {
				t.Errorf("%s deals %s", lesson.ID, board.Position())
			}
		}
		if len(dealt) < 4 || !dealt[lesson.Practice(0).Position()] {
			t.Errorf("%s deals %v", lesson.ID, dealt)
		}
	}
}

func TestNoWayOutIsProvenByCounting(t *testing.T) {
	if got := advise(t, "dead-end", noWayOut, "b:D"); got.Reached {
		t.Errorf("before the claim: %+v", got)
	}
	if got := advise(t, "dead-end", noWayOut, "b:D,claim"); !got.Reached || got.Text.Args["Layouts"] != 7462 {
		t.Errorf("after the claim: %+v", got)
	}
}

func TestParityCountsLive(t *testing.T) {
	const odd, even = "1 2 3/4 5 6/8 7 0", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"
	for _, c := range []struct {
		start, moves      string
		inversions        int
		solvable, reached bool
	}{
		{odd, "", 1, false, false}, {odd, "R", 1, false, false}, {odd, "D", 3, false, false},
		{odd, "swap 7 8", 0, true, false}, {odd, "R,D,swap 1 2", 4, true, true}, {odd, "R,D,swap 1 2,swap 1 2", 3, false, false},
		{even, "D", 4, false, false}, {even, "D,R,swap 14 15", 3, true, true},
	} {
		got := advise(t, "parity", c.start, c.moves)
		if p := got.Parity; p.Inversions != c.inversions || len(p.Pairs) != c.inversions || p.Solvable != c.solvable || got.Reached != c.reached {
			t.Errorf("%s after %s: %+v, reached %v", c.start, c.moves, *p, got.Reached)
		}
	}
}

func TestWhatEachKindOfMoveDoesToTheInversions(t *testing.T) {
	lesson := must(Find("parity"))(t)
	rapid.Check(t, func(t *rapid.T) {
		start := lesson.Practice(rapid.Uint64().Draw(t, "seed"))
		other := strconv.Itoa(rapid.IntRange(2, 8).Draw(t, "tile"))
		move := rapid.SampledFrom(append(legalMoves(start), "swap 1 "+other)).Draw(t, "move")
		before, after := advise(t, "parity", start.Position(), "").Parity, advise(t, "parity", start.Position(), move).Parity
		columns, _ := start.Size()
		change, swap, level := len(after.Pairs)-len(before.Pairs), len(move) > 1, move == "L" || move == "R"
		if level && change != 0 || (change%2 != 0) != (swap || !level && columns%2 == 0) || (before.Solvable != after.Solvable) != swap {
			t.Fatalf("%s on %s: from %+v to %+v", move, start.Position(), before, after)
		}
	})
}

func TestBadInputIsNamed(t *testing.T) {
	const small = "1 2 3/4 5 6/8 7 0"
	for _, c := range [][4]string{
		{"pair", small, "", "does not suit"},
		{"pair", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "", "does not suit"},
		{"gaps", noWayOut, "", "does not suit"},
		{"dead-end", "FCCZ/FCCZ/MGGH/MbcH/a..d", "claim", "does not suit"},
		{"parity", small, "R,U", `Move 2, "U"`},
		{"parity", small, "RD", `Move 1, "RD"`},
		{"parity", small, "swap 0 1", "Move 1"},
		{"parity", small, "swap 1 9", "Move 1"},
		{"parity", small, "claim", "Move 1"},
		{"parity", small, strings.Repeat("R,L,", maxMoves), "at most"},
		{"pair", "1 2 0 3/5 6 7 4/10 13 8 12/9 11 14 15", "swap 3 4", "Move 1"},
	} {
		_, err := must(Find(c[0]))(t).Advise(background, c[1], split(c[2]))
		if _, stated := errors.AsType[message.Message](err); !stated || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%s on %s: %v, want %s", c[0], c[1], err, c[3])
		}
	}
}

func FuzzSwap(f *testing.F) {
	for _, seed := range []string{"swap 7 8", "swap 8 8", "swap -1 2", "swap", "swap 1 2 3", "swap 01 2"} {
		f.Add(seed)
	}
	start := asTiles(boards("1 2 3/4 5 6/7 8 0")[0])
	f.Fuzz(func(t *testing.T, move string) {
		board, ok := playSwap(start, move)
		if !ok {
			return
		}
		cells := asTiles(board).At.Cells()
		moved := slices.DeleteFunc(start.At.Cells(), func(tile int) bool { return tile == 0 || cells[home(tile)] == tile })
		if len(moved) != 2 || move != swapMove(moved[0], moved[1]) && move != swapMove(moved[1], moved[0]) {
			t.Errorf("%q gives %s", move, board.Position())
		}
	})
}
