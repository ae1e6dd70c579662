package records

import (
	"slices"
	"testing"
)

const gaveUp = 0

func summarise(oldestFirst ...int64) Statistics {
	var results []Result
	for _, ms := range slices.Backward(oldestFirst) {
		results = append(results, Result{TimeMS: ms, Length: 20, Ranked: ms != gaveUp})
	}
	return Summarise(results)
}

func orZero(ms *int64) int64 {
	if ms == nil {
		return 0
	}
	return *ms
}

func TestAverageOfFive(t *testing.T) {
	for name, c := range map[string]struct {
		times         []int64
		current, best int64
		unfinished    bool
	}{
		"too few":                     {times: []int64{1, 2, 3, 4}},
		"best and worst are dropped":  {times: []int64{1000, 9000, 2000, 3000, 4002}, current: 3001, best: 3001},
		"one unfinished is the worst": {times: []int64{1000, gaveUp, 2000, 3000, 7000}, current: 4000, best: 4000},
		"two unfinished spoil it":     {times: []int64{10, 20, 30, 40, 50, gaveUp, gaveUp}, best: 30, unfinished: true},
		"the window moves":            {times: []int64{10, 20, 30, 40, 50, 60}, current: 40, best: 30},
	} {
		got := summarise(c.times...).Averages[0]
		if orZero(got.CurrentMS) != c.current || orZero(got.BestMS) != c.best || got.Unfinished != c.unfinished {
			t.Errorf("%s: current %d, best %d, unfinished %v", name, orZero(got.CurrentMS), orZero(got.BestMS), got.Unfinished)
		}
	}
}

func TestAveragesDropFivePercentRoundedUp(t *testing.T) {
	for i, c := range []struct{ of, dropped int }{{5, 1}, {12, 1}, {50, 3}, {100, 5}} {
		for _, failures := range []int{c.dropped, c.dropped + 1} {
			times := append(slices.Repeat([]int64{700}, c.of-failures), make([]int64, failures)...)
			got := summarise(times...).Averages[i]
			if spoilt := failures > c.dropped; got.Of != c.of || got.Unfinished != spoilt || !spoilt && *got.CurrentMS != 700 {
				t.Errorf("%d unfinished of %d: %+v", failures, c.of, got)
			}
		}
	}
}

func TestSpeedLeavesOutUnfinishedAttempts(t *testing.T) {
	got := summarise(4000, gaveUp, 12000)
	if got.Attempts != 3 || got.Solved != 2 || got.MovesPerSecond != 2.5 || *got.Progress[0].TimeMS != 4000 || got.Progress[1].TimeMS != nil {
		t.Errorf("%+v", got)
	}
}
