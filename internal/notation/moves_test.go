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
	}},
	{classic, "a:DR b:L", []string{
		"a:DR b:L", "a:dr b:l", "a:DR,b:L", "a：ＤＲ，b：Ｌ", "a:DR\r\n\r\nb:L\r\n", `"a:DR";"b:L"`, "a:DR\tb:L", "a: DR b: L", `["a:DR", "b:L"]`,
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
			if moves, err := notation.ReadMoves(start, text); err != nil || start.Format(moves) != test.want {
				t.Errorf("%q reads as %q, %v", text, moves, err)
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
		again, err := notation.ReadMoves(start, start.Format(moves))
		if err != nil || !slices.Equal(puzzle.SingleMoves(start, again), puzzle.SingleMoves(start, moves)) {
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
