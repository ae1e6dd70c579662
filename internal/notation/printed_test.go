package notation_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

// randomBlocks makes a board with walls and rules, whose pieces have plain names or any.
func randomBlocks(t *testing.T, random *rand.Rand) puzzle.Puzzle {
	t.Helper()
	names := []byte("abcdeloruxyABCDLRUX*")
	for name := byte('!'); name != 0; name++ {
		if _, err := blocks.New(1, []byte{name}); err == nil && !slices.Contains(names, name) && name != blocks.Empty && name != blocks.Wall {
			names = append(names, name)
		}
	}
	names = names[:[]int{19, 20, 90, len(names)}[random.IntN(4)]]
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	most := []int{4, 8, blocks.MaxSide}[random.IntN(3)]
	columns, rows := 1+random.IntN(most), 2+random.IntN(most-1)
	cells, shown := slices.Repeat([]byte{blocks.Empty}, columns*rows), slices.Repeat([]byte{blocks.Empty}, columns*rows)
	cells[0], shown[len(shown)-1] = names[0], names[0]
	rules, hasRules, used := blocks.Rules{Pass: names[:1]}, random.IntN(2) == 0, 1
	for cell := 1; cell < len(cells)-1; cell++ {
		switch choice := random.IntN(8); {
		case choice == 0:
			cells[cell] = blocks.Wall
		case choice == 1 && hasRules:
			rules.Gates = append(rules.Gates, blocks.Cell{Column: cell % columns, Row: cell / columns})
		case choice == 2 && cell > columns:
			cells[cell] = cells[cell-columns]
		case choice < 6 && used < min(len(names), blocks.MaxPieces):
			cells[cell] = names[used]
			if axis := []*[]byte{&rules.Horizontal, &rules.Vertical, new([]byte)}[random.IntN(3)]; hasRules {
				*axis = append(*axis, names[used])
			}
			used++
		}
	}
	start, _ := blocks.New(columns, cells)
	start, _ = start.WithRules(rules)
	goal, _ := blocks.New(columns, shown)
	byShape := ""
	if name, _ := blocks.New(1, names[:1]); random.IntN(3) == 0 {
		byShape = ";any=" + name.String()
	}
	p, err := puzzle.New(start.String(), goal.String()+byShape)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWhatIsPrintedReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	for range 400 {
		start := randomBlocks(t, random)
		var moves puzzle.Line
		for at := start; len(moves) < 6 && len(at.LegalMoves()) > 0 && random.IntN(9) > 0; {
			legal := at.LegalMoves()
			moves = append(moves, legal[random.IntN(len(legal))])
			at, _ = at.Play(moves[len(moves)-1])
		}
		moves = moves.Counted("")
		position, goal := start.Position(), start.Goal()
		inLines := strings.ReplaceAll(position, "/", "\r\n")
		for _, text := range []string{position, `"` + position + `"`, "My best board\n" + position, inLines, "第 3 关\n\n" + inLines + "\n"} {
			if p, err := notation.Read(text, notation.Options{Goal: strings.ReplaceAll(goal, "/", "\n")}); p != start {
				t.Fatalf("%q with goal %q reads as %v, %v", text, goal, p, err)
			}
		}
		line, _ := json.Marshal(map[string]string{"position": position, "goal": goal, "solution": moves.String()})
		link := "https://example.org/" + notation.Played{Start: start, Moves: moves}.Link()
		for _, text := range []string{string(line), link, "Try " + link + ".", strings.ReplaceAll(link, "%2A", "*")} {
			if played, err := notation.ReadPlayed(text, notation.Options{}); played.Start != start || !slices.Equal(played.Moves, moves) {
				t.Fatalf("%q reads as %v, %v", text, played, err)
			}
		}
		if read, err := notation.ReadMoves(start, "Solution: "+moves.String()+"\n"); !slices.Equal(read, moves) {
			t.Fatalf("%q reads as %v, %v", moves, read, err)
		}
	}
}
