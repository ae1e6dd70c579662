package app

import (
	"slices"
	"testing"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

func (d device) join(name string) string {
	d.t.Helper()
	return must(d.AddPlayer(d.t.Context(), NameRequest{Name: name}))(d.t).Player.ID
}

func (d device) rename(name string) string {
	d.t.Helper()
	return must(d.RenamePlayer(d.t.Context(), NameRequest{Name: name}))(d.t).Player.ID
}

func TestAnImportRemembersWhomItMatched(t *testing.T) {
	old := newDevice(t)
	old.rename("Ann")
	old.win(old.open(mode.Spec{Size: "2x2"}))
	old.act(old.open(mode.Spec{Level: classic}), "b:D")
	for _, format := range []string{"json", "csv"} {
		for _, name := range []string{"", "ann"} {
			d := newDevice(t)
			if d.hello(); name != "" {
				d.rename(name)
			}
			d.merge(old.export(format))
			d.rename("Annie")
			if got := d.merge(old.export(format)); got.Players+got.Documents+got.Results != 0 || len(d.hello().Players) != 1 {
				t.Errorf("%s into %q: added %+v", format, name, got)
			}
		}
	}
}

func TestMergingKeepsWhatBothDid(t *testing.T) {
	d := newDevice(t)
	older, newer, unplayed := mode.Spec{Level: classic}, mode.Spec{Position: "1 2 3/4 0 6/7 5 8"}, mode.Spec{Position: "1 2 3/0 4 6/7 5 8"}
	ann := d.rename("Ann")
	must(d.saveSettings(`{"theme": "dark"}`))(t)
	d.act(d.open(newer), "L")
	bob := d.join("Bob")
	must(d.saveSettings(`{"theme": "light"}`))(t)
	d.win(d.open(mode.Spec{Size: "2x2"}))
	must(d.SaveLevel(t.Context(), SaveLevelRequest{Name: "Nearly", Position: "1 2/0 3"}))(t)
	d.act(d.open(older), "b:D")
	wanted := []Game{d.act(d.open(newer), "R"), d.act(d.open(unplayed), "L")}
	must(d.Hello(t.Context(), PlayerRequest{ann}))(t)
	wanted = append(wanted, d.act(d.open(older), "c:D"))
	d.open(unplayed)
	backup := d.export("json")

	want := Removed{Moved: Belongings{Results: 1, Games: 2, Levels: 1}, Lost: Belongings{Games: 2}}
	for _, dryRun := range []bool{true, false} {
		if d.export("json") != backup {
			t.Error("a dry run changed the records")
		}
		if got := must(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{bob, dryRun}, ann}))(t); got != want {
			t.Errorf("dry run %v: %+v", dryRun, got)
		}
	}
	hello := must(d.Hello(t.Context(), PlayerRequest{bob}))(t)
	if !slices.Equal(hello.Players, []records.Player{{ID: ann, Name: "Ann"}}) || hello.Player.ID != ann || hello.Settings.Theme != "dark" {
		t.Errorf("a tab that holds Bob gets %+v", hello)
	}
	for _, game := range wanted {
		if got := d.open(game.Puzzle.Spec); got.Position != game.Position {
			t.Errorf("%s stands at %s, want %s", game.Puzzle.Key, got.Position, game.Position)
		}
	}
	if own := must(d.Levels(t.Context(), PlayerRequest{}))(t).Own; len(own) != 1 || d.allScores()[0].Name != "Ann" {
		t.Errorf("levels %+v, scores %+v", own, d.allScores())
	}
	if got := d.merge(backup); got.Players+got.Results != 0 {
		t.Errorf("the earlier export added %+v", got)
	}

	cat := d.join("Cat")
	must(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{Player: ann}, cat}))(t)
	if got := must(d.Hello(t.Context(), PlayerRequest{bob}))(t); got.Player.ID != cat || len(got.Aliases) != 2 {
		t.Errorf("after a second merge: %+v, %v", got.Player, got.Aliases)
	}
}

func TestDeletingTakesOnePlayersRecords(t *testing.T) {
	d := newDevice(t)
	ann := d.rename("Ann")
	d.win(d.open(mode.Spec{Size: "2x2"}))
	without := d.export("json")
	bob := d.join("Bob")
	d.win(d.open(mode.Spec{Size: "2x2"}))
	game := d.act(d.open(mode.Spec{Level: classic}), "b:D")
	with := d.export("json")

	if got := must(d.DeletePlayer(t.Context(), DeleteRequest{Player: bob}))(t); got != (Removed{Lost: Belongings{Results: 1, Games: 1}}) {
		t.Errorf("%+v", got)
	}
	if _, err := d.Act(t.Context(), request(game, "c:D")); idOf(err) != "errors.unknown.player" {
		t.Errorf("a move from a tab that holds Bob: %v", err)
	}
	if got := must(d.Hello(t.Context(), PlayerRequest{bob}))(t).Player.ID; got != ann || d.export("json") != without {
		t.Errorf("chosen %s, left %s", got, d.export("json"))
	}
	if d.merge(with); d.export("json") != with {
		t.Error("the export did not bring Bob back")
	}

	must(d.Hello(AsGuest(t.Context()), PlayerRequest{}))(t)
	for _, id := range []string{ann, bob} {
		must(d.DeletePlayer(t.Context(), DeleteRequest{Player: id}))(t)
	}
	if got := d.hello(); len(got.Players) != 1 || got.Player.Name != "" || len(d.allScores()) != 0 {
		t.Errorf("after the last player: %+v", got.Players)
	}
}

func TestRefusedRemovalsChangeNothing(t *testing.T) {
	d := newDevice(t)
	ann, bob, cat := d.rename("Ann"), d.join("Bob"), d.join("Cat")
	must(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{Player: cat}, ann}))(t)
	before, guest := d.export("json"), AsGuest(t.Context())
	second := func(_ Removed, err error) string { return idOf(err) }
	for i, c := range [][2]string{
		{second(d.DeletePlayer(guest, DeleteRequest{Player: ann})), "errors.forbidden.players"},
		{second(d.MergePlayer(guest, MergeRequest{DeleteRequest{Player: ann}, bob})), "errors.forbidden.players"},
		{second(d.DeletePlayer(t.Context(), DeleteRequest{})), "errors.unknown.player"},
		{second(d.DeletePlayer(t.Context(), DeleteRequest{Player: cat})), "errors.unknown.player"},
		{second(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{Player: ann}, ""})), "errors.unknown.player"},
		{second(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{Player: ann}, cat})), "errors.merge.same"},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: %q, want %q", i, c[0], c[1])
		}
	}
	if d.export("json") != before || must(d.Hello(guest, PlayerRequest{ann}))(t).CanRemovePlayers {
		t.Error("something changed, or a guest is offered removal")
	}
}

func TestANameMustShowSomething(t *testing.T) {
	d := newDevice(t)
	d.rename("Ann")
	for _, name := range []string{
		"\u200b", "\u200c \u200d", "\ufeff", "\u2060", "\u00ad", "\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\ufe0f", "\u034f", "\u180e",
		"\U000e0041", "\u0301",
	} {
		if _, err := d.AddPlayer(t.Context(), NameRequest{Name: name}); idOf(err) != "errors.name.empty" {
			t.Errorf("%+q: %v", name, err)
		}
	}
	if _, err := d.AddPlayer(t.Context(), NameRequest{Name: "A\u200bnn"}); idOf(err) != "errors.name.taken" {
		t.Errorf("a name that looks like Ann: %v", err)
	}
	for _, name := range []string{"👩\u200d🚀", "❤\ufe0f", "می\u200cخواهم", "e\u0301"} {
		if got := must(d.AddPlayer(t.Context(), NameRequest{Name: name}))(t).Player.Name; got != name {
			t.Errorf("%+q became %+q", name, got)
		}
	}
	d.merge(`{"format": "huarong-records", "version": 1, "players": [{"id": "stored", "name": "\u200b"}]}`)
	if got := must(d.Hello(t.Context(), PlayerRequest{"stored"}))(t).Player; got.Name != "\u200b" {
		t.Errorf("a stored name became %+v", got)
	}
}

func TestUnsentMovesFollowAMergedPlayer(t *testing.T) {
	d := newDevice(t)
	ann, bob := d.rename("Ann"), d.join("Bob")
	game := d.open(mode.Spec{Size: "3x3"})
	way := d.way(game)
	game = d.act(game, way[0])
	must(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{Player: bob}, ann}))(t)
	if won := d.act(game, way[1:]...); !won.Won || won.Outcome.Result.Player != ann {
		t.Errorf("%+v", won)
	}
}

func TestALevelsNameMustShowSomething(t *testing.T) {
	_, err := newDevice(t).SaveLevel(t.Context(), SaveLevelRequest{Name: "\u200b", Position: "1 2/0 3"})
	if idOf(err) != "errors.name.empty" {
		t.Error(err)
	}
}
