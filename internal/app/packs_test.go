package app

import (
	"testing"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

const twoLevels = "<b>一</b>\t" + oneMoveAway + "\n" + twoMovesAway + "\n"

func (d device) importPack(text string) PackReport {
	d.t.Helper()
	return must(d.ImportPack(d.t.Context(), ImportPackRequest{Name: "Mine", Data: []byte(text)}))(d.t)
}

func (d device) packs() []Pack { return must(d.Levels(d.t.Context(), PlayerRequest{}))(d.t).OwnPacks }

func TestAPackIsImportedOncePlayedInOrderAndExported(t *testing.T) {
	d := newDevice(t)
	if _, err := d.ImportPack(t.Context(), ImportPackRequest{Name: "Mine", Data: []byte(twoLevels + "1 2/2 0")}); err == nil || len(d.packs()) > 0 {
		t.Fatalf("a bad line gave %v", err)
	}
	if first, again := d.importPack(twoLevels), d.importPack(twoLevels); first.Added != 2 || again.Added != 0 || again.Known != 2 {
		t.Errorf("imported %+v, then %+v", first, again)
	}
	won := d.win(d.open(mode.Spec{Position: oneMoveAway}))
	if next := d.open(*won.Puzzle.Next).Puzzle; (*won.Puzzle.Names)["en"] != "<b>一</b>" || *next.Par != 2 || !next.ParProven {
		t.Errorf("%+v leads to %+v", won.Puzzle, next)
	}
	export := func(d device) string { return must(d.ExportPack(t.Context(), ExportPackRequest{Pack: "Mine"}))(t).Text }
	byFile, byRecords := newDevice(t), newDevice(t)
	byFile.importPack(export(d))
	must(byRecords.Import(t.Context(), ImportRequest{Data: []byte(must(d.Export(t.Context(), ExportRequest{}))(t).Text)}))(t)
	if export(byFile) != export(d) || export(byRecords) != export(d) {
		t.Errorf("%s became %s and %s", export(d), export(byFile), export(byRecords))
	}
	must(d.DeletePack(t.Context(), DeletePackRequest{Pack: "Mine"}))(t)
	if len(d.packs()) > 0 {
		t.Error("the pack is still there")
	}
}

func TestAMergeJoinsPacksOfOneName(t *testing.T) {
	d := newDevice(t)
	first := d.hello().Player.ID
	d.importPack(twoLevels)
	must(d.AddPlayer(t.Context(), NameRequest{Name: "Another"}))(t)
	d.importPack(oneMoveAway + "\n" + relettered)
	must(d.MergePlayer(t.Context(), MergeRequest{DeleteRequest{Player: first}, d.hello().Player.ID}))(t)
	if packs := d.packs(); len(packs) != 1 || len(packs[0].Levels) != 3 {
		t.Errorf("the packs are %+v", packs)
	}
}

func TestAShorterWinBecomesTheBestKnown(t *testing.T) {
	for _, par := range []string{"0", "9"} {
		d := newDevice(t)
		level := records.Document{Player: d.hello().Player.ID, Key: "level/custom:" + twoMovesAway, Value: `{"name":"x","unproven":true,"par":` + par + `}`}
		must(d.store.Commit(t.Context(), records.Change{Writes: []records.Write{{Document: level}}}))(t)
		opened := d.open(mode.Spec{Position: twoMovesAway})
		if (opened.Puzzle.Par == nil) != (par == "0") {
			t.Errorf("opened %+v", opened.Puzzle)
		}
		won := d.win(opened).Puzzle
		if own := d.shelf()[0]; *won.Par != 2 || won.ParProven || own.Par != 2 || own.ParProven || own.Stars != 3 {
			t.Errorf("won %+v, listed as %+v", won, own)
		}
	}
}
