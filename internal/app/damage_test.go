package app

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/sqlite"
)

func onEveryStore(t *testing.T, test func(*testing.T, records.Store)) {
	t.Run("memory", func(t *testing.T) { test(t, records.NewMemory()) })
	t.Run("sqlite", func(t *testing.T) {
		store, _, err := sqlite.Open(t.Context(), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		test(t, store)
	})
}

// restartWith overwrites a document, and starts the program again.
func restartWith(t *testing.T, store records.Store, damaged records.Document) device {
	old := must(store.Document(t.Context(), damaged.Player, damaged.Key))(t)
	must(store.Commit(t.Context(), records.Change{Writes: []records.Write{{Document: damaged, Old: old}}}))(t)
	d := deviceOn(t, store)
	return d
}

// expectSetAside checks the notice, that the text is kept, and that the export can be imported.
func (d device) expectSetAside(damaged records.Document, notice string, results int) {
	d.t.Helper()
	if got := d.hello().Notices; len(got) != 1 || got[0].ID != "notice.set_aside."+notice {
		d.t.Errorf("%+v: the notices are %v", damaged, got)
	}
	must(d.Levels(d.t.Context(), PlayerRequest{}))(d.t)
	kept := must(d.store.Documents(d.t.Context(), damaged.Player, records.AsidePrefix+damaged.Key))(d.t)
	text := string(must(json.Marshal(damaged.Value))(d.t))
	if !slices.ContainsFunc(kept, func(k records.Document) bool { return k.Value == text }) {
		d.t.Errorf("%+v is not among %v", damaged, kept)
	}
	export := must(d.Export(d.t.Context(), ExportRequest{}))(d.t)
	if added := must(newDevice(d.t).Import(d.t.Context(), ImportRequest{Data: []byte(export.Text)}))(d.t); added.Results != results {
		d.t.Errorf("%+v: the export has %d results", damaged, added.Results)
	}
}

func TestDamagedDocumentIsSetAside(t *testing.T) {
	wrong := []string{`{"id": "a`, `[]`, `7`, `{"id": 1, "keys": 1, "par": "", "date": 1}`}
	onEveryStore(t, func(t *testing.T, store records.Store) {
		before := deviceOn(t, store)
		before.win(before.open(mode.Spec{Size: "3x3"}))
		playing := before.open(mode.Spec{Size: "3x3"})
		before.act(playing, before.way(playing)[0])
		for _, kind := range []struct {
			key, notice string
			values      []string
		}{
			{settingsKey, "settings", append(wrong, `null`, `{"keys": null}`)},
			{gamePrefix + classic, "game", append(wrong, `null`, `{}`)},
			{ownLevelPrefix + "custom:1 2/0 3", "level", append(wrong, `null`, `{}`)},
			{lessonPrefix + "parity", "other", wrong},
			{"from-a-later-release", "other", wrong[:1]},
		} {
			for _, value := range kind.values {
				damaged := records.Document{Player: before.hello().Player.ID, Key: kind.key, Value: value}
				d := restartWith(t, store, damaged)
				d.expectSetAside(damaged, kind.notice, 1)
				if game := d.hello().Continue; game == nil || game.ID != playing.ID {
					t.Errorf("%+v: the other game is gone", damaged)
				}
			}
		}
	})
}

func TestDamagedListOfPlayersIsRebuilt(t *testing.T) {
	onEveryStore(t, func(t *testing.T, store records.Store) {
		before := deviceOn(t, store)
		ann := must(before.RenamePlayer(t.Context(), NameRequest{Name: "Ann {"}))(t).Player
		before.win(before.open(mode.Spec{Size: "3x3"}))
		bo := must(before.AddPlayer(t.Context(), NameRequest{Name: "Bo"}))(t).Player
		before.win(before.open(mode.Spec{Size: "3x3"}))
		whole := must(store.Document(t.Context(), "", "players"))(t)

		cutShort, _, _ := strings.Cut(whole, "Bo")
		unnamed := []records.Player{{ID: ann.ID}, {ID: bo.ID}}
		for value, want := range map[string][]records.Player{
			whole[1:]: {ann, bo},
			cutShort:  {ann, {ID: bo.ID}},
			strings.Replace(whole, `"chosen":"`, `"chosen":"x`, 1): {ann, bo},
			`[]`: unnamed, `null`: unnamed, `{"players": [{}]}`: unnamed,
		} {
			damaged := records.Document{Key: "players", Value: value}
			d := restartWith(t, store, damaged)
			d.expectSetAside(damaged, "players", 2)
			if hello := d.hello(); !slices.Equal(hello.Players, want) || hello.Player.ID != bo.ID {
				t.Errorf("%s: %v is chosen of %v", value, hello.Player, hello.Players)
			}
		}
	})
}
