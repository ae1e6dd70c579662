package app

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/mode"
)

func TestANameIsAskedOnce(t *testing.T) {
	d := newDevice(t)
	d.win(d.open(mode.Spec{Size: "2x2"}))
	first := must(d.RenamePlayer(t.Context(), NameRequest{Name: "  <b>Ann</b>　 Li "}))(t).Player
	if got := d.allScores()[0].Name; got != "<b>Ann</b> Li" {
		t.Errorf("the earlier result is by %q", got)
	}
	for name, want := range map[string]string{
		" ": "empty", "<B>ann</b> li": "taken", strings.Repeat("马", 25): "long", "\x1b[2J": "control", "a\u202eb": "control",
	} {
		if _, err := d.AddPlayer(t.Context(), NameRequest{Name: name}); idOf(err) != "errors.name."+want {
			t.Errorf("%q: %v", name, err)
		}
	}
	second := must(d.AddPlayer(t.Context(), NameRequest{Name: strings.Repeat("马", 24)}))(t).Player
	for _, c := range [][2]string{{"", second.ID}, {first.ID, first.ID}, {"", first.ID}, {"gone", first.ID}} {
		if got := must(d.Hello(t.Context(), PlayerRequest{c[0]}))(t); got.Player.ID != c[1] || len(got.Players) != 2 {
			t.Errorf("hello %q: %+v", c[0], got.Player)
		}
	}
}

func (d device) saveSettings(changes string) (Settings, error) {
	return d.SaveSettings(d.t.Context(), SettingsRequest{Settings: json.RawMessage(changes)})
}

func TestSettingsChangeOnlyWhatIsGiven(t *testing.T) {
	d := newDevice(t)
	must(d.saveSettings(`{"sound": false, "keys": {"up": ["I", "i"], "hint": []}}`))(t)
	must(d.saveSettings(`{"theme": "dark"}`))(t)
	want := defaultSettings()
	want.Sound, want.Theme, want.Keys["up"], want.Keys["hint"] = false, "dark", []string{"i"}, []string{}
	if got := d.hello(); !reflect.DeepEqual(got.Settings, want) || !slices.Contains(got.DefaultKeys["up"], "2") {
		t.Errorf("%+v", got)
	}
	if got := must(d.AddPlayer(t.Context(), NameRequest{Name: "Bob"}))(t).Settings; !reflect.DeepEqual(got, defaultSettings()) {
		t.Errorf("another player has %+v", got)
	}
}

func TestBadSettingsChangeNothing(t *testing.T) {
	d := newDevice(t)
	for changes, want := range map[string]string{
		`{"sound": false, "theme": "pink"}`: `theme cannot be "pink"`,
		`{"animation_ms": 501}`:             `from 0 to 500`,
		`{"sond": false}`:                   `sond`,
		`{"keys": {"down": ["W"]}}`:         `"w" is already the key for “Up”`,
		`{"keys": {"up": ["s"]}}`:           `"s" is already the key for “Down”`,
		`{"keys": {"hint": [" "]}}`:         `"Space" is already the key for “Select”`,
		`{"keys": {"left": []}}`:            `“Left” needs at least one key`,
		`{"keys": {"left": ["Tab"]}}`:       `"Tab" cannot be used`,
		`{"keys": {"jump": ["j"]}}`:         `cannot be "jump"`,
	} {
		if _, err := d.saveSettings(changes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", changes, err, want)
		}
	}
	if got := d.hello().Settings; !reflect.DeepEqual(got, defaultSettings()) {
		t.Errorf("%+v", got)
	}
}
