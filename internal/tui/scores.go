package tui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

var orders = []records.Order{records.ByTime, records.ByMoves, records.Recent}

// newBoards lists the puzzles that have results.
func (m *model) newBoards() screen {
	var rows []row
	return &listScreen{
		model: m, title: m.text("scores.title"),
		rows: func() []row {
			if len(rows) == 0 {
				return []row{{label: m.T("scores.none")}}
			}
			return rows
		},
		load: func() error {
			boards, err := m.app.Boards(m.ctx, m.me())
			rows = nil
			for _, board := range boards.Boards {
				best := timeOrNothing(board.BestTimeMS)
				if board.Best != nil && board.Puzzle.Kind == puzzle.KindBlocks {
					best = m.T("menu.moves", "Count", *board.Best)
				}
				rows = append(rows, row{label: m.puzzleName(board.Puzzle), value: best, do: func() { m.open(m.newTable(board.Puzzle)) }})
			}
			return err
		},
	}
}

// newTable shows one puzzle's high scores. Choosing one reviews it.
func (m *model) newTable(info app.PuzzleInfo) screen {
	var table app.Table
	var rows []row
	l := &listScreen{model: m, rows: func() []row { return rows }}
	load := func(order records.Order) (err error) {
		table, err = m.app.Table(m.ctx, app.TableRequest{PlayerRequest: m.me(), Puzzle: info.Key, Order: order})
		rows = m.scoreRows(table)
		return err
	}
	l.title = func() string { return joined(m.puzzleName(info), m.T("scores.order."+string(table.Order))) }
	l.load = func() error {
		opening := table.Order == ""
		if err := load(table.Order); err != nil || !opening || len(table.Scores) > 0 {
			return err
		}
		return load(records.Recent) // nothing is ranked yet
	}
	l.keys = func() []button {
		return []button{{tab, m.T("scores.order"), func() { l.list = list{}; m.ok(load(cycle(orders, table.Order, 1))) }}}
	}
	l.note = func() string {
		if len(table.Scores) == 0 {
			return m.T("scores.none_ranked")
		}
		return m.averages(table.Statistics)
	}
	return l
}

func (m *model) scoreRows(table app.Table) []row {
	columns := func(took, length, date string) string {
		return padLeft(took, 10) + padLeft(length, 7) + padLeft(date, 12)
	}
	rows := []row{{label: "      " + m.T("scores.name"), value: columns(m.T("scores.time"), m.T("scores.moves"), m.T("scores.date"))}}
	for i, score := range table.Scores {
		var remark string
		switch {
		case !score.Finished:
			remark = m.T("scores.unfinished")
		case score.Assisted:
			remark = m.T("scores.assisted")
		case !score.Ranked:
			remark = m.T("scores.unranked")
		}
		rows = append(rows, row{
			label: fmt.Sprintf("%2d  %s", i+1, joined(m.playerName(score.Name), remark)),
			value: columns(raceText(score.TimeMS), strconv.Itoa(score.Length), score.Date.Local().Format(time.DateOnly)),
			do:    func() { m.open(&reviewScreen{model: m, review: m.beginReview(score.ID), own: true}) },
		})
	}
	return rows
}

func (m *model) playerName(name string) string { return cmp.Or(name, m.T("players.unnamed")) }

func (m *model) averages(statistics *records.Statistics) string {
	if statistics == nil || statistics.MovesPerSecond == 0 {
		return ""
	}
	var parts []string
	for _, average := range statistics.Averages {
		current := timeOrNothing(average.CurrentMS)
		if average.Unfinished {
			current = m.T("scores.unfinished")
		}
		if current != nothing && average.Of > 1 {
			parts = append(parts, m.T("progress.average", "Of", average.Of)+" "+current)
		}
	}
	return joined(append(parts, fmt.Sprintf("%s %.2f", m.T("progress.speed"), statistics.MovesPerSecond))...)
}

func padLeft(text string, width int) string {
	return strings.Repeat(" ", max(width-widthOf(text), 0)) + text
}
