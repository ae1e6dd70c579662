package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

const (
	oneMoveAway  = "FZMH/FZMH/GGab/CC.c/CC.d"
	twoMovesAway = "FZMH/FZMH/GGab/CCc./CC.d"
	// The classic opening in other letters, which keeps its published 81 moves.
	relettered = "HAAI/HAAI/JBBK/JNOK/P..Q"
)

func (d device) saveLevel(request SaveLevelRequest) Level {
	d.t.Helper()
	return must(d.SaveLevel(d.t.Context(), request))(d.t)
}

func (d device) shelf() []Level {
	d.t.Helper()
	return must(d.Levels(d.t.Context(), PlayerRequest{}))(d.t).Own
}

func (d device) wantShelf(want ...string) {
	d.t.Helper()
	var names []string
	for _, level := range d.shelf() {
		names = append(names, level.Names["zh-Hant"])
	}
	if !slices.Equal(names, want) {
		d.t.Fatalf("the shelf has %q, want %q", names, want)
	}
}

func TestAnOwnLevelIsPlayedWithItsNameAndPar(t *testing.T) {
	d := newDevice(t)
	level := d.saveLevel(SaveLevelRequest{Name: " <b>x</b> ", Position: "HAAIHAAIJBBKJNOKP@@Q"})
	if level.Par != 81 || level.Position != relettered || level.Best != nil {
		t.Fatalf("saved %+v", level)
	}
	won := d.win(d.open(mode.Spec{Position: level.Position, Goal: level.Goal}))
	if names := won.Puzzle.Names; names == nil || (*names)["en"] != "<b>x</b>" || *won.Puzzle.Par != 81 || won.Outcome.Stars != 3 {
		t.Errorf("won %+v with %+v", won.Puzzle, won.Outcome)
	}
	d.saveLevel(SaveLevelRequest{Name: "Renamed", Position: level.Position, Replaces: level.ID})
	if own := d.shelf(); len(own) != 1 || own[0].Stars != 3 || *own[0].Best != 81 {
		t.Errorf("the shelf has %+v", own)
	}
}

func TestAnOwnLevelOfTilesEarnsStarsThoughItIsNeverRanked(t *testing.T) {
	d := newDevice(t)
	level := d.saveLevel(SaveLevelRequest{Name: "Tiles", Position: "1 2 3/4 0 6/7 5 8"})
	d.win(d.open(mode.Spec{Position: level.Position}))
	if own := d.shelf()[0]; own.Stars != 3 || own.Best == nil || *own.Best != 2 {
		t.Errorf("the shelf has %+v", own)
	}
}

func TestOwnLevelsAreRenamedReplacedAndDeleted(t *testing.T) {
	d := newDevice(t)
	first := d.saveLevel(SaveLevelRequest{Name: "First", Position: oneMoveAway})
	numbers := d.saveLevel(SaveLevelRequest{Name: "Numbers", Position: "1 2 0/3 4 5", Goal: "0 1 2/3 4 5"})
	d.saveLevel(SaveLevelRequest{Name: "First", Position: oneMoveAway}) // as a retry would
	d.saveLevel(SaveLevelRequest{Name: "Renamed", Position: oneMoveAway, Replaces: first.ID})
	d.wantShelf("Renamed", "Numbers")
	if edited := d.saveLevel(SaveLevelRequest{Name: "Edited", Position: twoMovesAway, Replaces: first.ID}); edited.Par != 2 || numbers.Par != 2 {
		t.Errorf("the pars are %d and %d", edited.Par, numbers.Par)
	}
	for range 2 {
		must(d.DeleteLevel(t.Context(), DeleteLevelRequest{ID: numbers.ID}))(t)
	}
	d.wantShelf("Edited")
	must(d.AddPlayer(t.Context(), NameRequest{Name: "Another"}))(t)
	d.wantShelf()
}

func TestARefusedLevelReplacesNothing(t *testing.T) {
	d := newDevice(t)
	kept := d.saveLevel(SaveLevelRequest{Name: "Kept", Position: oneMoveAway})
	d.saveLevel(SaveLevelRequest{Name: "Other", Position: twoMovesAway})
	for _, c := range []struct{ name, position, want string }{
		{" ", relettered, "errors.name.empty"},
		{"a\x1b[2J", relettered, "errors.name.control"},
		{strings.Repeat("长", 25), relettered, "errors.name.long"},
		{"x", classic, "errors.level.catalogue"},
		{"x", twoMovesAway, "errors.level.saved"},
		{"x", "1 2/3 0", "errors.level.solved"},
		{"x", "2 1/3 0", "errors.level.unsolvable"},
		{"x", "1 2/2 0", "tiles.twice"},
	} {
		if _, err := d.SaveLevel(t.Context(), SaveLevelRequest{Name: c.name, Position: c.position, Replaces: kept.ID}); idOf(err) != c.want {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	d.wantShelf("Kept", "Other")
}

func TestOwnLevelsTravelInAnExport(t *testing.T) {
	d := newDevice(t)
	d.saveLevel(SaveLevelRequest{Name: "我的关", Position: relettered})
	text := must(d.Export(t.Context(), ExportRequest{}))(t).Text

	other := newDevice(t)
	for _, damage := range []*strings.Replacer{
		strings.NewReplacer("我的关", `\u001b[2J`), strings.NewReplacer(`"par"`, `"other"`), strings.NewReplacer("P..Q", "P..H"),
	} {
		if _, err := other.Import(t.Context(), ImportRequest{Data: []byte(damage.Replace(text))}); idOf(err) != "errors.import.document" {
			t.Errorf("a damaged level gave %v", err)
		}
	}
	other.wantShelf()
	for range 2 {
		must(other.Import(t.Context(), ImportRequest{Data: []byte(text)}))(t)
	}
	other.wantShelf("我的关")
}

func TestADamagedLevelHidesNoOtherAndCanBeSavedAgain(t *testing.T) {
	d := newDevice(t)
	d.saveLevel(SaveLevelRequest{Name: "Sound", Position: oneMoveAway})
	damaged := records.Document{Player: d.hello().Player.ID, Key: "level/custom:" + twoMovesAway, Value: `{"par":"many"}`}
	must(d.store.Commit(t.Context(), records.Change{Writes: []records.Write{{Document: damaged}}}))(t)
	d.wantShelf("Sound")
	d.saveLevel(SaveLevelRequest{Name: "Again", Position: twoMovesAway})
	d.wantShelf("Sound", "Again")
}
