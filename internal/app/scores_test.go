package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/sqlite"
)

func TestTablesByTimeAndByMoves(t *testing.T) {
	d := newDevice(t)
	must(d.RenamePlayer(t.Context(), NameRequest{Name: "Slow"}))(t)
	own := mode.Spec{Position: "ab./...", Goal: "..a/..."}
	slow := request(d.open(own), "b:D", "a:R2")
	slow.Actions[1].MS = 9000
	must(d.Act(t.Context(), slow))(t)
	must(d.AddPlayer(t.Context(), NameRequest{Name: "Long"}))(t)
	g := d.act(d.open(own), "a:D", "b:L", "a:RUR")
	if o := g.Outcome; *o.RankByTime != 1 || *o.RankByMoves != 2 || !o.BestLength {
		t.Errorf("%+v", o)
	}
	for order, want := range map[records.Order][]string{"": {"Slow", "Long"}, "time": {"Long", "Slow"}, "recent": {"Long", "Slow"}} {
		var names []string
		for _, score := range must(d.Table(t.Context(), TableRequest{Puzzle: g.Puzzle.Key, Order: order}))(t).Scores {
			names = append(names, score.Name)
		}
		if !slices.Equal(names, want) {
			t.Errorf("by %q: %v", order, names)
		}
	}
	d.win(d.open(mode.Spec{Size: "2x2"}))
	boards := must(d.Leaderboards(t.Context(), PlayerRequest{}))(t).Leaderboards
	if b := boards[1]; boards[0].Puzzle.Key != "2x2" || b.Results != 2 || *b.Best != 2 || *b.BestTimeMS != 200 {
		t.Errorf("%+v", boards)
	}
}

// BenchmarkScoresScreen makes the screen's calls with 100,000 results on disk, all of them one
// player's on one board.
func BenchmarkScoresScreen(b *testing.B) {
	store, _, err := sqlite.Open(b.Context(), b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer store.Close()
	d := deviceOn(b, store)
	d.win(d.open(mode.Spec{Size: "3x3"}))
	sample := must(store.Results(b.Context(), records.Query{WithMoves: true}))(b)[0]
	random := rand.New(rand.NewPCG(1, 2))
	var change records.Change
	for i := range 100_000 {
		sample.ID, sample.Date = fmt.Sprint(i), sample.Date.Add(time.Minute)
		sample.TimeMS, sample.Length = 3000+random.Int64N(60_000), 20+random.IntN(100)
		change.Results = append(change.Results, sample)
	}
	must(store.Commit(b.Context(), change))(b)
	for b.Loop() {
		must(d.Call(b.Context(), "scores.boards", nil))(b)
		must(d.Call(b.Context(), "scores.table", []byte(`{"puzzle": "3x3"}`)))(b)
	}
}
