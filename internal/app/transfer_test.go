package app

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

func fixture(t *testing.T, name string) string {
	return strings.ReplaceAll(string(must(os.ReadFile("../records/testdata/"+name))(t)), "\r\n", "\n")
}

func (d device) export(format string) string {
	d.t.Helper()
	return must(d.Export(d.t.Context(), ExportRequest{format}))(d.t).Text
}

func (d device) merge(text string) records.Imported {
	d.t.Helper()
	return must(d.Import(d.t.Context(), ImportRequest{Data: []byte(text)}))(d.t).Imported
}

func TestVersionOneImportsHoweverItWasSaved(t *testing.T) {
	for format, added := range map[string]records.Imported{
		"json": {Players: 2, Results: 4, Documents: 3},
		"csv":  {Players: 2, Results: 4},
	} {
		clean := fixture(t, "v1."+format)
		bare := strings.TrimPrefix(clean, "\ufeff")
		wide := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(bare))(t)
		for _, text := range []string{bare, "\ufeff" + strings.ReplaceAll(bare, "\n", "\r\n"), wide} {
			d := newDevice(t)
			if got := d.merge(text); got != added {
				t.Errorf("%s: added %+v", format, got)
			}
			if got := d.merge(text); got != (records.Imported{Known: 4}) {
				t.Errorf("%s again: added %+v", format, got)
			}
			if got := d.export(format); got != clean {
				t.Errorf("%s exports as\n%s", format, got)
			}
		}
	}
}

func TestOneFaultRefusesTheWholeFile(t *testing.T) {
	clean := fixture(t, "v1.json")
	for _, c := range [][3]string{
		{`"length": 81`, `"length": 80`, "length"},
		{`"time_ms": 100000`, `"time_ms": 1000`, "time_ms"},
		{`"time_ms": 100000`, `"time_ms": 200000`, "time_ms"},
		{`"log": "b:D@0`, `"log": "C:D@0`, `Action 1, "C:D"`},
		{`"puzzle": "heng-dao-li-ma"`, `"puzzle": "guo-wu-guan"`, "puzzle"},
		{`"puzzle": "3x3"`, `"puzzle": "4x4"`, "puzzle"},
		{`"ranked": false`, `"ranked": true`, "ranked"},
		{`"finished": false`, `"finished": true`, "finished"},
		{`"theme": "dark"`, `"theme": "pink"`, "theme"},
		{`"log": ""`, `"log": "U9@0"`, "game/3x3"},
		{`"name": "=Ann"`, `"name": "\u001b[2J"`, "control"},
		{`"player": "`, `"player": "x`, "does not list"},
		{`"date": "2026-`, `"date": "26-`, "year first"},
		{`"version": 1`, `"version": 2`, "newer"},
	} {
		d := newDevice(t)
		empty := d.export("json")
		_, err := d.Import(t.Context(), ImportRequest{Data: []byte(strings.Replace(clean, c[0], c[1], 1))})
		if idOf(err) == "" || !strings.Contains(err.Error(), c[2]) || d.export("json") != empty {
			t.Errorf("%s: %v, want %q and no change", c[1], err, c[2])
		}
	}
}

func TestImportOverwritesNothing(t *testing.T) {
	d := newDevice(t)
	must(d.RenamePlayer(t.Context(), NameRequest{Name: "小明"}))(t)
	settings := must(d.saveSettings(`{"theme": "light", "keys": {"hint": ["j"]}}`))(t)
	own := d.open(mode.Spec{Level: "guo-wu-guan"})
	own = d.act(own, d.way(own)[0])
	if got := d.merge(fixture(t, "v1.json")); got != (records.Imported{Players: 1, Results: 4, Documents: 1}) {
		t.Errorf("added %+v", got)
	}
	if !reflect.DeepEqual(d.hello().Settings, settings) || d.open(own.Puzzle.Spec).ID != own.ID {
		t.Error("the settings or the game were replaced")
	}
	if got := d.open(mode.Spec{Level: classic}).Best; got == nil || *got != 81 {
		t.Error("the results did not go to the player of the same name")
	}
}

func TestANewDeviceBecomesTheImportedPlayer(t *testing.T) {
	d := newDevice(t)
	id := d.hello().Player.ID
	d.merge(fixture(t, "v1.json"))
	if got := d.hello(); got.Player != (records.Player{ID: id, Name: "小明"}) || got.Continue.Count != 2 || got.Settings.Theme != "dark" {
		t.Errorf("%+v", got)
	}
}

func TestAGameThatEndsOnTwoDevices(t *testing.T) {
	home, away := newDevice(t), newDevice(t)
	g := home.act(home.open(mode.Spec{Level: classic}), "b:D")
	halfPlayed := home.export("json")
	away.merge(halfPlayed)
	home.win(g)
	away.win(away.act(away.open(g.Puzzle.Spec), "undo"))
	if got := home.merge(halfPlayed); got != (records.Imported{}) {
		t.Errorf("the ended game came back: %+v", got)
	}
	if got := home.merge(away.export("json")); got != (records.Imported{Results: 1}) {
		t.Errorf("the other ending: %+v", got)
	}
}

func TestUnknownDocumentsAreCarried(t *testing.T) {
	d := newDevice(t)
	d.merge(`{"format": "huarong-records", "version": 1, "players": [{"id": "p", "name": "Ann"}],
		"documents": [{"player": "p", "key": "lessons", "value": ["parity"]}]}`)
	if got := d.export("json"); !strings.Contains(got, `"parity"`) {
		t.Error(got)
	}
}
