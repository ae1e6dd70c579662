package tui

import (
	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/mode"
)

// newLevels lists the classic layouts by shelf, with par and stars.
func (m *model) newLevels() screen {
	var rows []row
	l := &listScreen{model: m, title: m.text("menu.classic.title"), rows: func() []row { return rows }}
	l.keys = func() []button { return []button{{"←→", m.T("levels.packs"), nil}} }
	l.note = func() string { return l.chosen(rows).note }
	l.load = func() error {
		catalogue, err := m.app.Levels(m.ctx, m.playerRequest())
		byID := func(level app.Level) mode.Spec { return mode.Spec{Level: level.ID} }
		rows = m.levelSection(m.T("levels.featured.title"), catalogue.Featured, byID)
		for _, pack := range catalogue.Packs {
			rows = append(rows, m.levelSection(pack.Names[m.Language()], pack.Levels, byID)...)
		}
		byPosition := func(level app.Level) mode.Spec { return mode.Spec{Position: level.Position, Goal: level.Goal} }
		rows = append(rows, m.levelSection(m.T("tui.levels.own"), catalogue.Own, byPosition)...)
		for _, pack := range catalogue.OwnPacks {
			rows = append(rows, m.levelSection(pack.Names[m.Language()], pack.Levels, byPosition)...)
		}
		return err
	}
	return l
}

func (m *model) levelSection(title string, list []app.Level, specOf func(app.Level) mode.Spec) []row {
	if len(list) == 0 {
		return nil
	}
	rows, solved := []row{{label: title}}, 0
	for _, level := range list {
		line := m.levelRow(level, specOf(level))
		line.value = m.Text(level.ParText())
		rows = append(rows, line)
		solved += min(level.Stars, 1)
	}
	rows[0].value = m.T("levels.progress", "Done", solved, "All", len(list))
	return rows
}

func (m *model) levelRow(level app.Level, spec mode.Spec) row {
	line := row{
		label: level.Names[m.Language()], value: noValue, note: level.Names[m.Language()], stars: starsText(level.Stars),
		preview: &level.View, do: func() { m.play(spec, false) },
	}
	if level.Par > 0 {
		line.value = m.T("levels.par", "Par", level.Par)
	}
	if level.Best != nil {
		line.note = joined(line.note, m.T("levels.best", "Best", *level.Best))
	}
	if level.InProgress {
		line.label, line.note = line.label+" ▸", joined(line.note, m.T("levels.playing"))
	}
	return line
}
