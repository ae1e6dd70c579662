// Package storetest is the contract of records.Store, as tests that every implementation runs.
package storetest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/records"
)

// Run tests the empty stores that open makes.
func Run(t *testing.T, open func(*testing.T) records.Store) {
	for name, test := range map[string]func(*testing.T, records.Store){
		"documents":          documents,
		"all or nothing":     allOrNothing,
		"results":            results,
		"tallies":            tallies,
		"merging a player":   merging,
		"deleting a player":  deleting,
		"concurrent updates": concurrentUpdates,
	} {
		t.Run(name, func(t *testing.T) {
			store := open(t)
			test(t, store)
			if err := store.Close(); err != nil {
				t.Error(err)
			}
		})
	}
}

func write(player, key, old, value string) records.Write {
	return records.Write{Document: records.Document{Player: player, Key: key, Value: value}, Old: old}
}

func commit(t *testing.T, store records.Store, change records.Change) int {
	t.Helper()
	added, err := store.Commit(t.Context(), change)
	if err != nil {
		t.Fatal(err)
	}
	return added
}

func expect(t *testing.T, what string, got, want any, err error) {
	t.Helper()
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, %v; want %+v", what, got, err, want)
	}
}

func documents(t *testing.T, store records.Store) {
	a, b, other := write("ann", "game/a", "", `"曹'操"`), write("ann", "game/b", "", `2`), write("ann", "g_me/c", "", `3`)
	commit(t, store, records.Change{Writes: []records.Write{b, a, other, write("bob", "game/a", "", `4`)}})
	for prefix, want := range map[string][]records.Document{
		"game/": {a.Document, b.Document},
		"g_me":  {other.Document},
		"":      {other.Document, a.Document, b.Document},
	} {
		got, err := store.Documents(t.Context(), "ann", prefix)
		expect(t, "documents under "+prefix, got, want, err)
	}
	commit(t, store, records.Change{Writes: []records.Write{write("ann", "game/a", a.Value, ""), write("ann", "game/b", `2`, `5`)}})
	for key, want := range map[string]string{"game/a": "", "game/b": "5", "game/": ""} {
		got, err := store.Document(t.Context(), "ann", key)
		expect(t, key, got, want, err)
	}
}

func allOrNothing(t *testing.T, store records.Store) {
	commit(t, store, records.Change{Writes: []records.Write{write("ann", "taken", "", "1")}})
	for _, stale := range []records.Write{write("ann", "taken", "", "2"), write("ann", "taken", "0", ""), write("ann", "absent", "1", "2")} {
		change := records.Change{Writes: []records.Write{write("ann", "new", "", "1"), stale}, Results: samples(), Removal: &records.Removal{Player: "ann"}}
		if _, err := store.Commit(t.Context(), change); !errors.Is(err, records.ErrChanged) {
			t.Errorf("commit of %+v: %v, want ErrChanged", stale, err)
		}
	}
	kept, err := store.Documents(t.Context(), "ann", "")
	expect(t, "documents", kept, []records.Document{{Player: "ann", Key: "taken", Value: "1"}}, err)
	found, err := store.Results(t.Context(), records.Query{})
	expect(t, "results", len(found), 0, err)
}

func day(n int) time.Time { return time.Date(2026, 1, n, 8, 0, 0, 7e6, time.UTC) }

func samples() []records.Result {
	sample := func(id, player, puzzle string, date int, ms int64, length int, ranked bool) records.Result {
		return records.Result{
			ID: id, Player: player, Puzzle: puzzle, Date: day(date), TimeMS: ms, Length: length, Metric: "steps",
			Finished: ranked || id == "d-1", Assisted: id == "d-1", Ranked: ranked, Start: "start", Goal: "goal", Log: "log of " + id,
		}
	}
	return []records.Result{
		sample("a-1", "ann", "3x3", 3, 900, 30, true),
		sample("ab-1", "ann", "3x3", 1, 500, 40, true),
		sample("c-1", "bob", "3x3", 2, 900, 30, true),
		sample("d-1", "ann", "3x3", 5, 100, 10, false),
		sample("e-1", "bob", "4x4", 5, 200, 20, false),
	}
}

func results(t *testing.T, store records.Store) {
	all := samples()
	expect(t, "added", commit(t, store, records.Change{Results: all[:2]}), 2, nil)
	forged := all[0]
	forged.TimeMS = 1
	expect(t, "added again", commit(t, store, records.Change{Results: append([]records.Result{forged, all[4]}, all...)}), 3, nil)

	for query, want := range map[records.Query]string{
		{}:                                               "d-1 e-1 a-1 c-1 ab-1",
		{Puzzle: "3x3", Order: records.ByTime}:           "ab-1 c-1 a-1",
		{Puzzle: "3x3", Order: records.ByMoves}:          "c-1 a-1 ab-1",
		{Puzzle: "4x4", Order: records.ByTime}:           "",
		{Puzzle: "3x3", Player: "ann", Limit: 2}:         "d-1 a-1",
		{Puzzle: "3x3", Limit: 3}:                        "d-1 a-1 c-1",
		{Puzzle: "3x3", Order: records.ByTime, Limit: 2}: "ab-1 c-1",
		{Puzzle: "3x3", Player: "ann", Order: records.ByMoves, Limit: 1}: "a-1",
		{Player: "bob", Limit: 1}:                                   "e-1",
		{Puzzle: "3x3", Order: records.ByTime, Offset: 1, Limit: 1}: "c-1",
		{Puzzle: "3x3", Offset: 2}:                                  "c-1 ab-1",
		{Puzzle: "3x3", Offset: 9, Limit: 2}:                        "",
		{IDPrefix: "a"}:                                             "a-1 ab-1",
		{IDPrefix: "a-"}:                                            "a-1",
	} {
		found, err := store.Results(t.Context(), query)
		var ids []string
		for _, result := range found {
			ids = append(ids, result.ID+result.Log) // no moves were asked for
		}
		expect(t, fmt.Sprintf("%+v", query), strings.Join(ids, " "), want, err)
	}
	for _, want := range all {
		found, err := store.Results(t.Context(), records.Query{IDPrefix: want.ID, WithMoves: true})
		expect(t, want.ID, found, []records.Result{want}, err)
	}
}

func tallies(t *testing.T, store records.Store) {
	for _, result := range samples() {
		commit(t, store, records.Change{Results: []records.Result{result}})
	}
	commit(t, store, records.Change{Results: samples()})
	got, err := sortedTallies(t, store)
	expect(t, "tallies", got, []records.Tally{
		{Puzzle: "3x3", Player: "ann", Results: 3, Finished: 3, Ranked: 2, BestTimeMS: 500, BestLength: 30, Latest: day(5)},
		{Puzzle: "3x3", Player: "bob", Results: 1, Finished: 1, Ranked: 1, BestTimeMS: 900, BestLength: 30, Latest: day(2)},
		{Puzzle: "4x4", Player: "bob", Results: 1, Latest: day(5)},
	}, err)
	for _, want := range got {
		one, err := store.Tally(t.Context(), want.Puzzle, want.Player)
		expect(t, "one tally", one, want, err)
	}
	none, err := store.Tally(t.Context(), "4x4", "ann")
	expect(t, "the tally of no results", none, records.Tally{}, err)
}

func sortedTallies(t *testing.T, store records.Store) ([]records.Tally, error) {
	got, err := store.Tallies(t.Context())
	slices.SortFunc(got, func(a, b records.Tally) int { return strings.Compare(a.Puzzle+a.Player, b.Puzzle+b.Player) })
	return got, err
}

// removeBob checks the documents, which a Removal treats alike whoever gets the results.
func removeBob(t *testing.T, store records.Store, into string) {
	commit(t, store, records.Change{
		Writes:  []records.Write{write("ann", "a", "", "1"), write("bob", "b", "", "2"), write("bobby", "c", "", "3")},
		Results: samples(),
	})
	commit(t, store, records.Change{Removal: &records.Removal{Player: "bob", Into: into}})
	for player, want := range map[string]int{"ann": 1, "bob": 0, "bobby": 1} {
		got, err := store.Documents(t.Context(), player, "")
		expect(t, "documents of "+player, len(got), want, err)
	}
}

func merging(t *testing.T, store records.Store) {
	removeBob(t, store, "ann")
	for _, want := range samples() {
		want.Player = "ann"
		found, err := store.Results(t.Context(), records.Query{IDPrefix: want.ID, WithMoves: true})
		expect(t, want.ID, found, []records.Result{want}, err)
	}
	own, err := store.Results(t.Context(), records.Query{Puzzle: "3x3", Player: "ann"})
	expect(t, "ann's results", len(own), 4, err)
	got, err := sortedTallies(t, store)
	expect(t, "tallies", got, []records.Tally{
		{Puzzle: "3x3", Player: "ann", Results: 4, Finished: 4, Ranked: 3, BestTimeMS: 500, BestLength: 30, Latest: day(5)},
		{Puzzle: "4x4", Player: "ann", Results: 1, Latest: day(5)},
	}, err)
}

func deleting(t *testing.T, store records.Store) {
	removeBob(t, store, "")
	all := samples()
	left, err := store.Results(t.Context(), records.Query{WithMoves: true})
	expect(t, "results", left, []records.Result{all[3], all[0], all[1]}, err)
	got, err := sortedTallies(t, store)
	expect(t, "tallies", got, []records.Tally{
		{Puzzle: "3x3", Player: "ann", Results: 3, Finished: 3, Ranked: 2, BestTimeMS: 500, BestLength: 30, Latest: day(5)},
	}, err)
	expect(t, "added again", commit(t, store, records.Change{Results: all}), 2, nil)
}

func concurrentUpdates(t *testing.T, store records.Store) {
	const writers, rounds = 4, 10
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			for range rounds {
				_, err := records.Update(t.Context(), store, func(change *records.Change) error {
					var count int
					read, err := records.Load(t.Context(), store, "ann", "count", &count)
					if err == nil {
						err = change.Put(read, count+1)
					}
					return err
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	got, err := store.Document(t.Context(), "ann", "count")
	expect(t, "count", got, fmt.Sprint(writers*rounds), err)
}
