package tui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/levels"
)

// newDaily shows today's two puzzles, and those of any earlier date.
func (m *model) newDaily(today string) screen {
	daily := app.Daily{Date: today}
	load := func(date string) error {
		loaded, err := m.app.Daily(m.ctx, app.DailyRequest{PlayerRequest: m.playerRequest(), Today: today, Date: date})
		if err == nil {
			daily = loaded
		}
		return err
	}
	return &listScreen{
		model: m, title: m.text("daily.title"), note: m.text("daily.about"), load: func() error { return load(daily.Date) },
		rows: func() (rows []row) {
			for _, one := range daily.Puzzles {
				rows = append(rows, m.dailyRow(one))
			}
			if len(rows) == 0 {
				return nil
			}
			var dates, marks []string
			for _, day := range daily.Week {
				mark := "·"
				if day.Date <= today {
					dates, mark = append(dates, day.Date), []string{"○", "◐", "●"}[day.Solved]
				}
				marks = append(marks, mark)
			}
			// choose steps among the dates, and past either end into the next week.
			choose := func(dates ...string) func(int) {
				dates = slices.Concat([]string{daily.Earlier}, dates, []string{daily.Later})
				return func(by int) { m.ok(load(cmp.Or(cycle(dates, daily.Date, by), daily.Date))) }
			}
			return slices.Concat(rows, []row{
				{label: m.T("scores.date"), value: daily.Date, preview: rows[0].preview, adjust: choose(dates...)},
				{label: m.T("daily.week"), value: strings.Join(marks, " "), preview: rows[0].preview, adjust: choose(daily.Date)},
				{label: m.T("tui.daily.streak", "Count", daily.Streak), value: m.T("daily.longest", "Count", daily.BestStreak)},
			})
		},
	}
}

func (m *model) dailyRow(one app.DailyPuzzle) row {
	details := one.Puzzle.Details // the last one names the puzzle within its day
	names := levels.Names{m.Language(): m.Text(details[len(details)-1])}
	return m.levelRow(app.Level{
		Names: names, Appearance: one.Appearance, Par: *one.Puzzle.Par, Stars: one.Stars, InProgress: one.InProgress,
	}, one.Puzzle.Spec)
}
