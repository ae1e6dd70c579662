package records

import (
	"math"
	"slices"
	"time"
)

// Statistics sums up a run of attempts at random scrambles of one size.
type Statistics struct {
	Attempts       int       `json:"attempts"`
	Solved         int       `json:"solved"`
	MovesPerSecond float64   `json:"moves_per_second"`
	Averages       []Average `json:"averages"`
	Progress       []Attempt `json:"progress"`
}

// Average is a speed solver's average: the mean of Of attempts in a row, without the best and the
// worst 5 %, rounded up. An unfinished attempt is worse than any time.
type Average struct {
	Of         int    `json:"of"`
	CurrentMS  *int64 `json:"current_ms"`
	Unfinished bool   `json:"unfinished"`
	BestMS     *int64 `json:"best_ms"`
}

// Attempt is one point of the chart of progress.
type Attempt struct {
	Date      time.Time `json:"date"`
	TimeMS    *int64    `json:"time_ms"`
	Length    int       `json:"length"`
	AverageMS *int64    `json:"average_ms"`
}

const (
	unfinished   = math.MaxInt64
	chartAverage = 5
)

// Summarise takes attempts, the latest first. One that is not ranked counts as unfinished, or a
// hint or a restart would wipe a bad solve from the averages.
func Summarise(latestFirst []Result) Statistics {
	stats := Statistics{Attempts: len(latestFirst), Progress: []Attempt{}}
	var times []int64
	var totalMS int64
	var totalLength int
	for _, result := range slices.Backward(latestFirst) {
		attempt := Attempt{Date: result.Date, Length: result.Length}
		if result.Ranked {
			stats.Solved++
			totalMS += result.TimeMS
			totalLength += result.Length
			attempt.TimeMS = &result.TimeMS
			times = append(times, result.TimeMS)
		} else {
			times = append(times, unfinished)
		}
		attempt.AverageMS = averageOfLast(times, chartAverage)
		stats.Progress = append(stats.Progress, attempt)
	}
	stats.MovesPerSecond = MovesPerSecond(totalLength, totalMS)
	for _, of := range []int{5, 12, 50, 100} {
		average := Average{Of: of}
		for end := of; end <= len(times); end++ {
			mean := averageOfLast(times[:end], of)
			average.CurrentMS, average.Unfinished = mean, mean == nil
			if mean != nil && (average.BestMS == nil || *mean < *average.BestMS) {
				average.BestMS = mean
			}
		}
		stats.Averages = append(stats.Averages, average)
	}
	return stats
}

func averageOfLast(times []int64, count int) *int64 {
	if len(times) < count {
		return nil
	}
	window := slices.Clone(times[len(times)-count:])
	slices.Sort(window)
	dropped := (count + 19) / 20
	window = window[dropped : count-dropped]
	var sum int64
	for _, ms := range window {
		if ms == unfinished {
			return nil
		}
		sum += ms
	}
	return new(int64(math.Round(float64(sum) / float64(len(window)))))
}

// MovesPerSecond is rounded to two places, and is 0 if no time passed.
func MovesPerSecond(length int, ms int64) float64 {
	if ms == 0 {
		return 0
	}
	return math.Round(float64(length)*1e5/float64(ms)) / 100
}
