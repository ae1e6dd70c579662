package generate_test

import (
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/generate"
	"github.com/huarong/huarong/internal/platform/race"
	"github.com/huarong/huarong/internal/puzzle"
)

func dayOf(t testing.TB, date string) generate.Day {
	t.Helper()
	day, err := generate.ParseDay(date)
	if err != nil {
		t.Fatal(err)
	}
	return day
}

// Players' results are filed under these dates. If this fails, mend the code, never the table.
func TestNoReleaseChangesADate(t *testing.T) {
	for _, c := range []struct{ date, layout, board string }{
		{"2000-01-03", "..FZ/GGFZ/MaCC/MbCC/HHcd", "2 3 6/7 4 8/5 1 0"},
		{"2026-12-21", "aGGb/FFCC/ZZCC/MMHH/.c.d", "0 5 3/1 2 6/7 4 8"},
		{"2026-12-22", "GGFF/.ZCC/aZCC/M.bH/McdH", "2 3 7 4/1 11 8 12/5 6 0 14/9 10 13 15"},
		{"2026-12-23", "a.bc/FGGd/F.ZZ/MMCC/HHCC", "1 3 8 6/9 5 2 12/0 13 4 7/10 11 14 15"},
		{"2026-12-24", "GGCC/abCC/.FFZ/MHHZ/Mcd.", "5 7 14 4/2 0 8 12/13 3 1 6/11 9 10 15"},
		{"2026-12-25", "FCCa/FCCb/GG.Z/cMMZ/HHd.", "7 5 2 10/13 1 4 0/14 9 8 3/15 12 6 11"},
		{"2026-12-26", "abCC/GGCC/FF.Z/.MMZ/cHHd", "6 5 0 4/14 13 2 9/15 11 1 3/10 12 8 7"},
		{"2026-12-27", "FCCZ/FCCZ/GGMM/HHab/c..d", "6 8 12 15/3 4 13 1/2 11 0 7/10 5 9 14"},
		{"2028-02-29", "FabZ/F..Z/CCMH/CCMH/GGcd", "6 10 2 4/1 3 11 7/13 5 9 8/14 0 15 12"},
		{"2040-06-17", "aFb./cFCC/Z.CC/ZMGG/dMHH", "0 5 13 2/14 12 1 3/6 8 4 15/11 7 9 10"},
		{"9999-12-31", "FaCC/F.CC/Z.bc/ZGGM/HHdM", "13 4 8 11/2 3 7 14/6 1 0 5/15 9 10 12"},
	} {
		day := dayOf(t, c.date)
		if layout, board := day.Puzzle(puzzle.KindBlocks).Position(), day.Puzzle(puzzle.KindTiles).Position(); layout != c.layout || board != c.board {
			t.Errorf("%s gives %s and %s", c.date, layout, board)
		}
	}
}

func TestTheWeekGrowsHarder(t *testing.T) {
	monday := dayOf(t, "2026-12-21")
	for day := monday; day < monday+7; day++ {
		if day.Monday() != monday {
			t.Errorf("the week of %v begins on %v", day, day.Monday())
		}
		for _, kind := range []puzzle.Kind{puzzle.KindBlocks, puzzle.KindTiles} {
			if day > monday && day.Par(kind) <= (day-1).Par(kind) {
				t.Errorf("%v is no harder in %s than the day before", day, kind)
			}
		}
		if got := plainTilesPar(day.Puzzle(puzzle.KindTiles)); got != day.Par(puzzle.KindTiles) {
			t.Errorf("the tiles of %v take %d", day, got)
		}
		if !race.Enabled && plainLayoutPar(t, day.Puzzle(puzzle.KindBlocks).Position()) != day.Par(puzzle.KindBlocks) {
			t.Errorf("the layout of %v does not take its par", day)
		}
	}
}

func TestAYearRepeatsNoPuzzle(t *testing.T) {
	seen, first := map[puzzle.Puzzle]generate.Day{}, dayOf(t, "2027-01-01")
	for day := first; day < first+365; day++ {
		for _, p := range []puzzle.Puzzle{day.Puzzle(puzzle.KindBlocks), day.Puzzle(puzzle.KindTiles)} {
			if before, repeated := seen[p]; repeated {
				t.Errorf("%v repeats %v", day, before)
			}
			seen[p] = day
		}
	}
}

func TestStreaks(t *testing.T) {
	// A day is x if it is solved; today is the one before the bar.
	for days, want := range map[string][2]int{
		"...|": {0, 0}, "..x|": {1, 1}, "xx.|": {2, 2}, "xx..|": {0, 2}, "xxx.xx|": {2, 3},
		"x.xxx.|": {3, 3}, "x.x|": {1, 1}, ".xx|xx": {2, 2}, "x..|xxx": {0, 1}, "xx.|x": {2, 2},
	} {
		solved := map[generate.Day]int{}
		for day, mark := range strings.ReplaceAll(days, "|", "") {
			if mark == 'x' {
				solved[generate.Day(day)] = 1
			}
		}
		if current, longest := generate.Streaks(solved, generate.Day(strings.Index(days, "|")-1)); [2]int{current, longest} != want {
			t.Errorf("%s: %d, and %d at best", days, current, longest)
		}
	}
}

func FuzzParseDay(f *testing.F) {
	for _, seed := range []string{"2026-12-25", "2000-01-03", "2000-01-02", "9999-12-31", "2027-02-29", "2026-1-5", "today", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if day, err := generate.ParseDay(text); err == nil && (day < 0 || day.String() != text) {
			t.Errorf("%q is read as %v", text, day)
		}
	})
}
