package tui

import (
	"slices"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/records"
)

func (m *model) playerRows() []row {
	return []row{
		{label: m.T("tui.player"), value: m.playerName(m.player.Name), adjust: func(by int) {
			m.ok(m.choosePlayer(cycle(m.players, m.player, by).ID))
		}},
		{label: m.T("players.rename"), do: func() { m.open(nameScreen{m.newNameField("players.name", m.app.RenamePlayer, m.back)}) }},
		{label: m.T("players.add"), do: func() { m.open(nameScreen{m.newNameField("players.new_name", m.app.AddPlayer, m.back)}) }},
	}
}

// removalRows come last in the settings, where no stray key reaches them.
func (m *model) removalRows() []row {
	rows := []row{{label: m.T("players.title")}}
	if len(m.players) > 1 {
		rows = append(rows, row{label: m.T("players.merge.title"), do: func() { m.open(m.newMergeChoice()) }})
	}
	return append(rows, row{label: m.T("players.delete.title"), do: m.askToDelete})
}

// refreshPlayer reloads the player, who may have been changed here or in another window.
func (m *model) refreshPlayer() error { return m.choosePlayer(m.player.ID) }

func (m *model) choosePlayer(id string) error {
	hello, err := m.app.Hello(m.ctx, app.PlayerRequest{Player: id})
	if err == nil {
		m.applyHello(hello)
	}
	return err
}

func (m *model) newMergeChoice() screen {
	title := func() string { return m.T("players.merge.choose", "Name", m.playerName(m.player.Name)) }
	return &listScreen{model: m, title: title, rows: func() (rows []row) {
		for _, other := range m.players {
			if other.ID != m.player.ID {
				rows = append(rows, row{label: m.playerName(other.Name), do: func() { m.back(); m.askToMerge(other) }})
			}
		}
		return rows
	}}
}

func (m *model) askToDelete() {
	question := m.T("players.delete.sure", "Name", m.playerName(m.player.Name))
	m.askToRemove(question, m.T("players.delete.yes"), func(dryRun bool) (app.Removed, error) {
		return m.app.DeletePlayer(m.ctx, app.DeleteRequest{Player: m.player.ID, DryRun: dryRun})
	})
}

func (m *model) askToMerge(into records.Player) {
	question := m.T("players.merge.sure", "Name", m.playerName(m.player.Name), "Into", m.playerName(into.Name))
	m.askToRemove(question, m.T("players.merge.yes"), func(dryRun bool) (app.Removed, error) {
		return m.app.MergePlayer(m.ctx, app.MergeRequest{DeleteRequest: app.DeleteRequest{Player: m.player.ID, DryRun: dryRun}, Into: into.ID})
	})
}

func (m *model) askToRemove(question, yes string, remove func(dryRun bool) (app.Removed, error)) {
	removed, err := remove(true)
	if !m.ok(err) {
		return
	}
	// The first answer is the one that changes nothing.
	answers := []row{{label: m.T("players.cancel"), do: m.back}, {label: yes, do: func() {
		if _, err := remove(false); m.ok(err) {
			m.back()
		}
	}}}
	m.open(&listScreen{
		model: m, title: m.text("players.title"), rows: func() []row { return answers },
		paragraphs: slices.Concat([]string{question}, m.belongings("players.moved", removed.Moved), m.belongings("players.lost", removed.Lost)),
	})
}

// belongings is a paragraph of the counts, or none if all are 0.
func (m *model) belongings(heading string, b app.Belongings) []string {
	var parts []string
	for i, count := range []int{b.Results, b.Games, b.Levels, b.Lessons} {
		if kind := []string{"results", "games", "levels", "lessons"}[i]; count > 0 {
			parts = append(parts, m.T("players.count."+kind, "Count", count))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return []string{m.T(heading) + " " + joined(parts...)}
}
