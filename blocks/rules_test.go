package blocks_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/platform/race"
)

// ruledPuzzle is a small puzzle with gates, axes and places that any piece of a shape may fill.
func ruledPuzzle(t *rapid.T) naive {
	n := smallPuzzle(t)
	for _, letter := range []byte("AbCd") {
		if !has(n.cells, letter) {
			continue
		}
		if list := rapid.SampledFrom([]*string{nil, nil, &n.horizontal, &n.vertical}).Draw(t, "axis"); list != nil {
			*list += string(letter)
		}
		if rapid.Bool().Draw(t, "passes") {
			n.pass += string(letter)
		}
		if has(n.goal, letter) && rapid.Bool().Draw(t, "by shape") {
			n.byShape += string(letter)
		}
	}
	for _, content := range []byte(n.cells) {
		if n.pass != "" && (content == '.' || has(n.pass, content)) && rapid.IntRange(0, 3).Draw(t, "gate") == 3 {
			n.gates += "-"
		} else {
			n.gates += "."
		}
	}
	return n
}

// below adds rows under a board, parted from it by a wall. A piece that is locked in there makes
// the board too large for one word, and adds no position.
func below(n naive, rows int) naive {
	wall := strings.Repeat("#", n.columns*rows)
	n.cells, n.goal = n.cells+wall[1:]+"z", n.goal+strings.Repeat(".", len(wall))
	n.gates += strings.Repeat(".", len(wall))
	return n
}

func TestGatesAxesAndGoalsByShapeAgreeWithTheNaiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, metric := ruledPuzzle(t), rapid.SampledFrom(metrics).Draw(t, "metric")
		expectNaive(t, n, metric)
		expectNaive(t, below(n, 28), metric)
	})
}

func TestBoardsThatAreTheirOwnMirrorImageAgreeWithTheNaiveSearch(t *testing.T) {
	for _, puzzle := range [][2]string{
		{"aa.bb/a.T.b/.TTT./#...#", "..T../.TTT./...../....."},
		{"aa.../a.Tbb/.TTTb/.....", "...../...../..T../.TTT."},
		{"##G##/#aa.#/.abb./#..b#", "...../...../...../..G.."},
		{"A..B/cc../....", "..../..../B..A"},
	} {
		for _, metric := range metrics {
			n := newNaive(puzzle[0], puzzle[1])
			expectNaive(t, n, metric)
			n.byShape = string(strings.Trim(n.goal, ".")[0])
			expectNaive(t, n, metric)
		}
	}
}

func TestPositionsWithRulesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		position, goalText := ruledPuzzle(t).written()
		start, goal := parse(t, position, goalText)
		if again, goalAgain := parse(t, start.String(), goal.String()); again != start || goalAgain != goal {
			t.Fatalf("%v to %v reads back as %v to %v", start, goal, again, goalAgain)
		}
	})
}

// crowd is a 32×32 board with so many single pieces in its first rows, named by every kind of character.
func crowd(pieces int) (blocks.Position, error) {
	cells := []byte(strings.Repeat(".", 32*32))
	for letter, placed := byte('!'), 0; placed < pieces; letter++ {
		if letter != '.' && letter != '#' && (letter < 0x7F || letter > 0xAD) {
			cells[placed] = letter
			placed++
		}
	}
	return blocks.New(32, cells)
}

func TestTheLargestBoardReadsBackAndPlays(t *testing.T) {
	start, err := crowd(128)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := blocks.Parse(start.String()); err != nil || again != start {
		t.Errorf("%.100v reads back as %.100v, %v", start, again, err)
	}
	var every blocks.Line
	for _, piece := range slices.Backward(start.Pieces()) {
		every = append(every, blocks.Move{Piece: piece.Letter, Path: []blocks.Direction{blocks.Down}})
	}
	for _, separator := range []string{" ", ",", "; "} {
		var words []string
		for _, move := range every {
			words = append(words, move.String())
		}
		line, err := blocks.ParseLine(strings.Join(words, separator))
		if _, illegal := start.Apply(line...); err != nil || illegal != nil || line.String() != every.String() {
			t.Errorf("joined by %q: got %v, %v, %v", separator, line, err, illegal)
		}
	}
	last := every[0].Piece
	goal, err := blocks.ParseGoal(start, strings.Repeat(strings.Repeat(".", 32)+"/", 31)+string(last)+strings.Repeat(".", 31))
	if err != nil {
		t.Fatal(err)
	}
	expectShortest(t, start, blocks.Options{Goal: goal}, 1)
}

func TestBadRulesNameTheCauseAndTheCell(t *testing.T) {
	for text, want := range map[string]string{
		"A.#;gates=r1c3;pass=A":        "blocks.gate-wall 2 0 true",
		"A.#;gates=r2c1;pass=A":        "blocks.gate-wall 0 1 true",
		"A.#;gates=r1c2":               "blocks.gate-pass 1 0 true",
		"Ab.;gates=r1c2;pass=A":        "blocks.gate-piece 1 0 true",
		".A;horizontal=A;vertical=A":   "blocks.two-axes 1 0 true",
		"A.;vertical=B":                "blocks.rule-piece 0 0 false",
		"A.;gates=12":                  "blocks.rule 0 0 false",
		"A.;diagonal=A":                "blocks.rule 0 0 false",
		"A.%20":                        "blocks.bad-cell 2 0 true",
		strings.Repeat("../", 33) + "": "blocks.too-large 0 0 false",
	} {
		_, err := blocks.Parse(text)
		fault, ok := errors.AsType[blocks.InputError](err)
		if !ok {
			t.Errorf("%s: got %v", text, err)
			continue
		}
		if column, row, inCell := fault.Cell(); fmt.Sprint(fault.Cause(), " ", column, row, inCell) != want {
			t.Errorf("%s: got %s: %v; want %s", text, fault.Cause(), fault, want)
		}
	}
	if _, err := crowd(129); err == nil || !strings.Contains(err.Error(), "row 5, column 1") {
		t.Errorf("129 pieces: got %v", err)
	}
	if _, err := blocks.Parse("A" + strings.Repeat(".", 63)); err != nil {
		t.Errorf("64 cells in one row: %v", err)
	}
}

func TestAFamilyAgreesWithItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		position, goalText := ruledPuzzle(t).written()
		start, goal := parse(t, position, goalText)
		options := blocks.Options{Goal: goal, Metric: rapid.SampledFrom(metrics).Draw(t, "metric")}
		family, err := blocks.Explore(context.Background(), start, options)
		if err != nil {
			t.Fatal(err)
		}
		keys, counts, farthest := map[blocks.Key]bool{}, map[int]int{}, -1
		for at, distance := range family.All() {
			keys[family.Key(at)], farthest = true, distance
			if counts[distance]++; counts[distance] > 3 {
				continue
			}
			expectShortest(t, at, options, distance)
			if move, ok := family.BestMove(at); ok != (distance > 0) {
				t.Fatalf("%v at %d has the best move %v, %v", at, distance, move, ok)
			} else if next, _ := at.Apply(move); ok {
				expectShortest(t, next, options, distance-1)
			}
		}
		if _, hardest, _ := family.Hardest(); len(keys) != family.Size() || hardest != farthest {
			t.Fatalf("%d keys of %d positions; the hardest takes %d, not %d", len(keys), family.Size(), hardest, farthest)
		}
		for distance, count := range family.ByDistance() {
			if counts[distance] != count {
				t.Fatalf("%d at distance %d, not %d", count, distance, counts[distance])
			}
		}
	})
}

func TestTheClassicOpeningHasItsPublishedFamily(t *testing.T) {
	start, _ := parse(t, classic, "default")
	family, err := blocks.Explore(t.Context(), start, blocks.Options{})
	if err != nil || family.Size() != 25_955 || family.ShortestSolutions(start).Int64() != 256 {
		t.Fatalf("got %d positions and %v solutions, %v", family.Size(), family.ShortestSolutions(start), err)
	}
	if swapped, _ := parse(t, "ZCCF/ZCCF/HGGM/HdaM/c..b", "default"); family.Key(swapped) != family.Key(start) {
		t.Error("look-alike pieces change the key")
	}
}

// Minoru Abe's Climb 12 is published with 59 moves. Its proof is large enough to be shared among
// workers and to drop most of its layers.
func TestALargeProofDependsOnNeitherWorkersNorMemory(t *testing.T) {
	if race.Enabled {
		t.Skip("a minute under the race detector; TestBestFindsASolutionWhereThereIsNoRoomForAProof runs the same goroutines")
	}
	start, goal := parse(t, "##.##/a...b/accdb/ecddf/ggThh/iTTTj", "..T../.TTT./...../...../...../.....")
	first, err := blocks.Solve(t.Context(), start, blocks.Options{Goal: goal, Workers: 3})
	if end, illegal := start.Apply(first.Line...); err != nil || illegal != nil || !goal.Reached(end) || len(first.Line) != 59 {
		t.Fatalf("got %+v, %v, %v", first, err, illegal)
	}
	second, err := blocks.Solve(t.Context(), start, blocks.Options{Goal: goal, Workers: 1, Memory: 16 << 20})
	if err != nil || second.Line.String() != first.Line.String() {
		t.Errorf("one worker in 16 MB gives %v, %v; want %v", second.Line, err, first.Line)
	}
}

func TestBestFindsASolutionWhereThereIsNoRoomForAProof(t *testing.T) {
	start, goal := parse(t, "CCabcd/CCefgh/FFGGHH/JKLMij/JKLM../kl....", "default")
	for _, metric := range metrics {
		options := blocks.Options{Goal: goal, Metric: metric, Memory: 2 << 20, Workers: 2}
		proof, err := blocks.Solve(t.Context(), start, options)
		if !errors.Is(err, blocks.ErrMemory) {
			t.Fatalf("the proof ends with %v", err)
		}
		best, err := blocks.Best(t.Context(), start, options)
		if err != nil || best.Optimal || !errors.Is(best.Stopped, blocks.ErrMemory) || best.LowerBound < proof.LowerBound-1 || best.LowerBound >= best.Length {
			t.Fatalf("in %s: got %+v, %v", metric, best, err)
		}
		if end, err := start.Apply(best.Line...); err != nil || !goal.Reached(end) || best.Line.Length(metric) != best.Length {
			t.Errorf("%v ends at %v, %v", best.Line, end, err)
		}
	}
	dead, _ := parse(t, "FCCZ/FCCZ/MHaG/MHbG/c..d", "default")
	if _, err := blocks.Best(t.Context(), dead, blocks.Options{}); !errors.Is(err, blocks.ErrUnsolvable) {
		t.Errorf("a dead layout: got %v", err)
	}
}
