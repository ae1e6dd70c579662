package app

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/coach"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

var dailyKinds = []puzzle.Kind{puzzle.KindBlocks, puzzle.KindTiles}

// DailyRequest holds dates such as 2026-12-25. Today is the player's, by default that of the local
// calendar. Date chooses whose puzzles are shown, by default today's.
type DailyRequest struct {
	PlayerRequest
	Today string `json:"today,omitempty"`
	Date  string `json:"date,omitempty"`
}

// Daily is a date's two puzzles and its week. A streak counts dates in a row with either one solved.
type Daily struct {
	Date       string        `json:"date"`
	Puzzles    []DailyPuzzle `json:"puzzles"`
	Week       []DailyDate   `json:"week"`
	Streak     int           `json:"streak"`
	BestStreak int           `json:"best_streak"`
	// Earlier is the Sunday before the week and Later the Monday after it, where those can be played.
	Earlier string `json:"earlier,omitempty"`
	Later   string `json:"later,omitempty"`
}

// DailyPuzzle is one of a date's puzzles, with the player's progress.
type DailyPuzzle struct {
	Puzzle     PuzzleInfo             `json:"puzzle"`
	Position   string                 `json:"position"`
	Goal       string                 `json:"goal"`
	Roles      map[string]levels.Role `json:"roles"`
	Best       *int                   `json:"best"`
	Stars      int                    `json:"stars"`
	InProgress bool                   `json:"in_progress"`
}

// DailyDate says how many of a date's puzzles the player has solved.
type DailyDate struct {
	Date   string `json:"date"`
	Solved int    `json:"solved"`
}

// Daily shows the daily puzzles. Each opens as any other puzzle does, by its Spec.
func (a *App) Daily(ctx context.Context, request DailyRequest) (Daily, error) {
	today, err := coach.ParseDay(cmp.Or(request.Today, a.config.Now().Format(time.DateOnly)))
	if err != nil {
		return Daily{}, err
	}
	shown, err := coach.ParseDay(cmp.Or(request.Date, today.String()))
	if err != nil {
		return Daily{}, err
	}
	player, err := a.playerID(ctx, request.PlayerRequest)
	if err != nil {
		return Daily{}, err
	}
	tallies, err := a.tallies(ctx, player)
	if err != nil {
		return Daily{}, err
	}
	daily, solved := Daily{Date: shown.String()}, solvedDailies(tallies)
	daily.Streak, daily.BestStreak = coach.Streaks(solved, today)
	for day := shown.Monday(); day < shown.Monday()+7; day++ {
		daily.Week = append(daily.Week, DailyDate{day.String(), solved[day]})
	}
	if sunday := shown.Monday() - 1; sunday >= 0 {
		daily.Earlier = sunday.String()
	}
	if monday := shown.Monday() + 7; monday <= today {
		daily.Later = monday.String()
	}
	daily.Puzzles, err = a.dailyPuzzles(ctx, player, shown)
	return daily, err
}

func (a *App) dailyPuzzles(ctx context.Context, player string, day coach.Day) ([]DailyPuzzle, error) {
	playing, err := a.gamesInProgress(ctx, player)
	if err != nil {
		return nil, err
	}
	var puzzles []DailyPuzzle
	for _, kind := range dailyKinds {
		from := dailySource(day, kind)
		results, err := a.store.Results(ctx, records.Query{Puzzle: from.Key, Player: player})
		if err != nil {
			return nil, err
		}
		start, own := from.deal(), unaidedTally(results...)
		_, inProgress := playing[from.Key]
		puzzles = append(puzzles, DailyPuzzle{
			Puzzle: from.PuzzleInfo, Position: start.Position(), Goal: start.Goal(), Roles: roles(start),
			Best: when(own.Ranked > 0, own.BestLength), Stars: stars(own, *from.Par), InProgress: inProgress,
		})
	}
	return puzzles, nil
}

func solvedDailies(tallies map[string]records.Tally) map[coach.Day]int {
	solved := map[coach.Day]int{}
	for key, tally := range tallies {
		if spec, isDaily := dailySpec(key); isDaily && tally.Finished > 0 {
			if day, err := coach.ParseDay(spec.Daily); err == nil {
				solved[day]++
			}
		}
	}
	return solved
}

func dailySpec(key string) (spec PuzzleSpec, isDaily bool) {
	rest, isDaily := strings.CutPrefix(key, dailyPrefix)
	date, kind, _ := strings.Cut(rest, ":")
	return PuzzleSpec{Daily: date, Kind: puzzle.Kind(kind)}, isDaily
}

func resolveDaily(spec PuzzleSpec) (source, error) {
	day, err := coach.ParseDay(spec.Daily)
	if err != nil {
		return source{}, err
	}
	if err := oneOf("kind", string(spec.Kind), string(puzzle.KindBlocks), string(puzzle.KindTiles)); err != nil {
		return source{}, err
	}
	return dailySource(day, spec.Kind), nil
}

func dailySource(day coach.Day, kind puzzle.Kind) source {
	return source{PuzzleInfo{
		Key: dailyPrefix + day.String() + ":" + string(kind), Kind: kind,
		Spec: PuzzleSpec{Daily: day.String(), Kind: kind}, Par: new(day.Par(kind)),
	}, func() puzzle.Puzzle { return day.Puzzle(kind) }}
}
