package levels_test

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/puzzle"
)

func solve(t *testing.T, level levels.Level) (blocks.Solution, error) {
	t.Helper()
	board := level.Puzzle().(puzzle.Blocks)
	return blocks.Solve(t.Context(), board.At, blocks.Options{Goal: board.Target})
}

func ids(list []levels.Level) []string {
	var all []string
	for _, level := range list {
		all = append(all, level.ID)
	}
	return all
}

func inPack(id string) []levels.Level {
	return slices.DeleteFunc(levels.All(), func(level levels.Level) bool { return level.Pack != id })
}

func TestSolverConfirmsEveryPar(t *testing.T) {
	for _, level := range levels.All() {
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			if best, err := solve(t, level); err != nil || best.Length != level.Par {
				t.Errorf("par is %d, but the solver gives %d, %v", level.Par, best.Length, err)
			}
		})
	}
}

func TestTheDeadLayoutIsInNoPack(t *testing.T) {
	level, ok := levels.Find("走投无路")
	if !ok || level.Pack != "" || slices.Contains(ids(levels.All()), level.ID) {
		t.Fatalf("found %v: %+v", ok, level)
	}
	if _, err := solve(t, level); !errors.Is(err, blocks.ErrUnsolvable) {
		t.Errorf("got %v, want no solution", err)
	}
}

func TestPacksRiseGently(t *testing.T) {
	if count := len(levels.All()); count < 100 {
		t.Errorf("only %d levels", count)
	}
	par, difficulty := 0, 1
	for _, level := range levels.All() {
		if slices.Contains([]string{"western", "cars", "gates"}, level.Pack) {
			continue
		}
		if rise := level.Par - par; rise < 0 || rise > 4 || level.Difficulty < difficulty {
			t.Errorf("%s has par %d and difficulty %d, after %d and %d", level.ID, level.Par, level.Difficulty, par, difficulty)
		}
		par, difficulty = level.Par, level.Difficulty
	}
	first := levels.Packs()[0].Levels
	if first[0].Par != 1 || first[len(first)-1].Par != 15 || par != 138 || difficulty != 5 {
		t.Errorf("the first pack runs from %d to %d, and the last ends at %d, difficulty %d", first[0].Par, first[len(first)-1].Par, par, difficulty)
	}
}

func TestCarsAndGatesRiseThroughEveryDifficulty(t *testing.T) {
	for _, want := range []struct {
		pack                         string
		count, first, last, mostRise int
	}{{"cars", 40, 3, 44, 2}, {"gates", 20, 5, 75, 13}} {
		list := inPack(want.pack)
		if len(list) != want.count {
			t.Fatalf("%s has %d levels, want %d", want.pack, len(list), want.count)
		}
		par, difficulties := want.first, []int{}
		for _, level := range list {
			if rise := level.Par - par; rise < 0 || rise > want.mostRise {
				t.Errorf("%s has par %d, after %d", level.ID, level.Par, par)
			}
			par, difficulties = level.Par, append(difficulties, level.Difficulty)
		}
		if list[0].Par != want.first || par != want.last || !slices.Equal(slices.Compact(difficulties), []int{1, 2, 3, 4, 5}) {
			t.Errorf("%s runs from %d to %d, with the difficulties %v", want.pack, list[0].Par, par, difficulties)
		}
	}
}

func TestEveryLevelIsFoundByItsStart(t *testing.T) {
	for _, level := range levels.All() {
		if found, ok := levels.WithStart(level.Puzzle()); !ok || found.Par != level.Par {
			t.Errorf("the start of %s finds %q; write its position and goal as they are printed", level.ID, found.ID)
		}
	}
}

// outline describes a layout without its letters.
func outline(board blocks.Position, mirrored bool) string {
	var pieces []string
	for _, piece := range board.Pieces() {
		corner, columns, rows := piece.Bounds()
		if mirrored {
			corner.Column = board.Columns() - corner.Column - columns
		}
		pieces = append(pieces, fmt.Sprint(corner, columns, rows))
	}
	slices.Sort(pieces)
	return fmt.Sprint(pieces)
}

func TestNoLayoutRepeatsOrMirrorsAnother(t *testing.T) {
	seen := map[string]string{}
	for _, level := range levels.All() {
		if level.ID == "century" { // the Western name of shou-kou-ru-ping-2
			continue
		}
		board := level.Puzzle().(puzzle.Blocks).At
		key := min(outline(board, false), outline(board, true))
		if other, ok := seen[key]; ok {
			t.Errorf("%s repeats %s", level.ID, other)
		}
		seen[key] = level.ID
	}
}

func TestEveryNameLeadsToItsLevel(t *testing.T) {
	idPattern := regexp.MustCompile(`^[a-z]+(-[a-z0-9]+)*$`)
	for _, pack := range levels.Packs() {
		if !slices.Equal(slices.Sorted(maps.Keys(pack.Names)), i18n.Languages) {
			t.Errorf("pack %s has the names %v", pack.ID, pack.Names)
		}
	}
	for _, level := range levels.All() {
		names := append([]string{level.ID}, level.Aliases...)
		for _, lang := range i18n.Languages {
			names = append(names, level.Names[lang])
		}
		for _, name := range names {
			if found, _ := levels.Find(name); found.Position != level.Position || !idPattern.MatchString(found.ID) {
				t.Errorf("%q of %s finds %q", name, level.ID, found.ID)
			}
		}
	}
}

func TestFeatured(t *testing.T) {
	var names []string
	for _, level := range levels.Featured() {
		names = append(names, level.Names["zh-Hans"])
	}
	if want := []string{"横刀立马", "过五关", "水泄不通", "小燕出巢", "近在咫尺", "左右夹击", "重兵挡道"}; !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

func TestFindForgivesSpelling(t *testing.T) {
	for name, want := range map[string]string{
		"Heng Dao Li Ma": "heng-dao-li-ma", "《橫刀立馬》": "heng-dao-li-ma", "进在咫尺": "jin-zai-zhi-chi",
		"守口如瓶２": "shou-kou-ru-ping-2", "ma’s puzzle": "mas-puzzle", "": "", "横刀": "",
	} {
		if level, _ := levels.Find(name); level.ID != want {
			t.Errorf("Find(%q) = %q, want %q", name, level.ID, want)
		}
	}
}

func TestNearest(t *testing.T) {
	for name, want := range map[string][]string{
		"heng-dao-li-mo": {"heng-dao-li-ma"}, "横道立马": {"heng-dao-li-ma"}, "penant": {"pennant"},
		"层层设防": {"ceng-ceng-she-fang-1", "ceng-ceng-she-fang-2"}, "qqqqqq": nil,
	} {
		if got := ids(levels.Nearest(name)); !slices.Equal(got, want) {
			t.Errorf("Nearest(%q) = %v, want %v", name, got, want)
		}
	}
}
