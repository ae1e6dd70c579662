package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

var moveSpellings = []struct {
	position, want string
	texts          []string
}{
	{numbers, "ULD2R", []string{
		"ULD2R", "ulddr", "U L D D R", "U,L,D2,R", "U\r\nL\r\nD\r\nD\r\nR\r\n", "\uFEFFＵＬＤ２Ｒ", `"ULD2R"`, "U、L、D、D、R",
		"U;L;D;D;R", "U\tL\tD2\tR", `["U", "L", "D", "D", "R"]`,
		"↑←↓↓→", "上左下2右", "向上，向左，向下，向下，向右。", "Up, left, down2, RIGHT", "1. U 2. L 3. D2 4. R", "1、上\n2、左\n3、下下\n4、右",
		"```\nULD2R\n```\n", "sep=;\nU;L;D2;R", "In notation: ULD2R", "棋谱：ULD2R", "moves\nU\nL\nD2\nR", "ULD2R.", `{"kind":"tiles","solution":"ULD2R"}`,
	}},
	{classic, "a:DR b:L", []string{
		"a:DR b:L", "a:dr b:l", "a:DR,b:L", "a：ＤＲ，b：Ｌ", "a:DR\r\n\r\nb:L\r\n", `"a:DR";"b:L"`, "a:DR\tb:L", "a: DR b: L", `["a:DR", "b:L"]`,
		"a:↓→ b:←", "a：下右，b：左", "1) a:DR 2) b:L", "a:DR b:left", "Solution: a:DR b:L.",
	}},
}

func startOf(t *testing.T, position string) puzzle.Puzzle {
	t.Helper()
	start, err := notation.Read(position, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return start
}

func TestMoveSpellings(t *testing.T) {
	for _, test := range moveSpellings {
		start := startOf(t, test.position)
		for _, text := range test.texts {
			if moves, err := notation.ReadMoves(start, text); err != nil || moves.String() != test.want {
				t.Errorf("%q reads as %q, %v", text, moves, err)
			}
		}
	}
}

// Each could be played if a part of it were dropped or guessed.
func TestDoubtfulMovesAreRefused(t *testing.T) {
	for position, texts := range map[string][]string{
		numbers: {"U→U", "上→左", "U 2. L", "2. U", "1. U 3. L", "1,U\n2,L", "Blank: U", "(UL)2", "U lefy\nL", "2U", `{"solution":null}`, "upper"},
		classic: {"a:D→ b:L", "a:下→", "DR", "1:D"},
	} {
		for _, text := range texts {
			if moves, err := notation.ReadMoves(startOf(t, position), text); err == nil {
				t.Errorf("%q reads as %q", text, moves)
			}
		}
	}
}

func TestTooManyMovesAreRefusedBeforeTheyArePlayed(t *testing.T) {
	for position, text := range map[string]string{numbers: "U99999999999999999999", classic: "a:D1000001", lastGap: strings.Repeat("RL", 500_001)} {
		if _, err := notation.ReadMoves(startOf(t, position), text); err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), ",", ""), "1000000") {
			t.Errorf("%.20s: %v", text, err)
		}
	}
}

func FuzzReadMoves(f *testing.F) {
	for _, test := range moveSpellings {
		for _, text := range test.texts {
			f.Add(test.position == classic, text)
		}
	}
	f.Fuzz(func(t *testing.T, blocks bool, text string) {
		start := startOf(t, map[bool]string{true: classic, false: numbers}[blocks])
		moves, err := notation.ReadMoves(start, text)
		if err != nil {
			return
		}
		again, err := notation.ReadMoves(start, moves.String())
		if err != nil || !slices.Equal(again.Counted(""), moves.Counted("")) {
			t.Fatalf("%q reads back as %q, %v", moves, again, err)
		}
	})
}

func FuzzParseSize(f *testing.F) {
	for _, seed := range []string{"4x4", " 20 × 2 ", "３Ｘ３", "0x0", "4*"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if columns, rows, err := notation.ParseSize(text); err == nil {
			if c, r, err := notation.ParseSize(fmt.Sprintf("%dx%d", columns, rows)); c != columns || r != rows {
				t.Fatalf("%dx%d reads back as %dx%d, %v", columns, rows, c, r, err)
			}
		}
	})
}
