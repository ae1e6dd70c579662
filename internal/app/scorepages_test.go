package app

import (
	"fmt"
	"testing"

	"github.com/huarong/huarong/internal/records"
)

func TestEveryResultOfATableCanBeReached(t *testing.T) {
	const ranked = 1061
	d := newDevice(t)
	change := records.Change{Results: []records.Result{{ID: "unranked", Puzzle: "3x3"}}}
	for place := ranked; place > 0; place-- {
		change.Results = append(change.Results, records.Result{ID: fmt.Sprint(place), Puzzle: "3x3", TimeMS: int64(place), Ranked: true})
	}
	must(d.store.Commit(t.Context(), change))(t)
	for request, want := range map[TableRequest]string{
		{}:                          "0+50 of 1061",
		{Offset: 1000, Limit: 1000}: "1000+61 of 1061",
		{Offset: 2000}:              "2000+0 of 1061",
		{Result: "50"}:              "0+50 of 1061",
		{Result: "61"}:              "50+50 of 1061",
		{Result: "1061", Limit: 20}: "1060+1 of 1061",
		{Result: "unranked"}:        "0+50 of 1061",
		{Result: "unranked", Order: records.Recent}: "1050+12 of 1062",
	} {
		request.Puzzle = "3x3"
		table := must(d.Table(t.Context(), request))(t)
		if got := fmt.Sprintf("%d+%d of %d", table.Offset, len(table.Scores), table.Total); got != want {
			t.Errorf("%+v: %s, want %s", request, got, want)
		}
		for i, score := range table.Scores {
			if table.Order == records.ByTime && score.ID != fmt.Sprint(table.Offset+i+1) {
				t.Fatalf("%+v: row %d is %s", request, i, score.ID)
			}
		}
	}
	if _, err := d.Table(t.Context(), TableRequest{Puzzle: "3x3", Offset: -1}); idOf(err) != "errors.request.range" {
		t.Errorf("a negative offset: %v", err)
	}
}
