package app

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/mode"
)

func (d device) importReport(text string) ImportReport {
	d.t.Helper()
	return must(d.Import(d.t.Context(), ImportRequest{Data: []byte(text)}))(d.t)
}

func leftOut(report ImportReport) (all []string) {
	for _, left := range report.Left {
		all = append(all, left.Kind+" "+left.Key)
	}
	return all
}

func TestAnImportedGameReplacesOnlyAnUnplayedOne(t *testing.T) {
	scramble := mode.Spec{Size: "3x3"}
	begin := func(d device) Game {
		g := d.open(scramble)
		return d.act(g, d.way(g)[0])
	}
	home, opened, played := newDevice(t), newDevice(t), newDevice(t)
	half, own := begin(home), begin(played)
	text := home.export("json")

	opened.open(scramble)
	if report := opened.importReport(text); report.Games != 1 || len(report.Left) != 0 {
		t.Errorf("over an unplayed game: %+v", report)
	}
	if got := opened.open(scramble); got.Position != half.Position || got.Count != half.Count {
		t.Errorf("the half-played game is missing: %+v", got)
	}
	if report := opened.importReport(text); report.Documents != 0 || len(report.Left) != 0 {
		t.Errorf("again: %+v", report)
	}
	report := played.importReport(text)
	if report.Games != 0 || !slices.Equal(leftOut(report), []string{"game 3x3"}) || played.open(scramble).ID != own.ID {
		t.Errorf("over a played game: %+v", report)
	}
}

func TestImportedSettingsMergeOneByOne(t *testing.T) {
	home, away := newDevice(t), newDevice(t)
	must(home.saveSettings(`{"theme": "dark", "cast": "other", "animation_ms": 0,
		"keys": {"undo": ["y"], "redo": ["z"], "hint": ["q"], "next": ["h"], "pause": ["k"]}}`))(t)
	want := must(away.saveSettings(`{"theme": "light", "sound": false, "keys": {"restart": ["q"], "pause": ["l"]}}`))(t)
	want.Cast, want.AnimationMS, want.Keys["undo"], want.Keys["redo"] = "other", 0, []string{"y"}, []string{"z"}
	for _, added := range []int{4, 0} {
		report := away.importReport(home.export("json"))
		if got := away.hello().Settings; !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		if left := []string{"setting theme", "keys hint", "keys next", "keys pause"}; report.Settings != added || !slices.Equal(leftOut(report), left) {
			t.Errorf("%+v, want %d added and %q left", report, added, left)
		}
	}
}

func TestALogThatExcelCutCostsOnlyItsRow(t *testing.T) {
	home := newDevice(t)
	home.importReport(fixture(t, "v1.csv"))
	g := home.open(mode.Spec{Level: classic})
	home.win(home.act(g, slices.Repeat([]string{"b:D", "b:U"}, 2000)...))
	rows := strings.Split(home.export("csv"), "\n")
	long := slices.IndexFunc(rows, func(row string) bool { return len(row) > 33000 })
	head := strings.LastIndex(rows[long], ",") + 1
	cutAt := func(length int) string {
		return strings.Replace(strings.Join(rows, "\n"), rows[long], rows[long][:head+length], 1)
	}
	report := newDevice(t).importReport(cutAt(32767))
	if want := []LeftOut{{Kind: "row", Name: "小明", Key: classic, Line: long + 1}}; report.Results != 4 || !slices.Equal(report.Left, want) {
		t.Errorf("%+v", report)
	}
	_, err := newDevice(t).Import(t.Context(), ImportRequest{Data: []byte(cutAt(30000))})
	if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("Nothing was imported. Line %d:", long+1)) {
		t.Errorf("other damage gives %v", err)
	}
}
