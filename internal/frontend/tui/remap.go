package tui

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/app"
)

// newKeys lists the player's keys, which are the same as on the page.
func (m *model) newKeys() screen {
	return &listScreen{model: m, title: m.text("keys.title"), note: m.text("tui.keys.text"), rows: func() (rows []row) {
		for _, action := range actions {
			rows = append(rows, row{label: m.T("key.action." + action), value: m.keyLabels(action), do: func() { m.open(&remapScreen{m, action}) }})
		}
		return append(rows, row{}, row{label: m.T("keys.reset"), do: func() { m.saveSetting("keys", m.defaultKeys) }})
	}}
}

func (m *model) keyLabels(action string) string {
	var labels []string
	for _, key := range m.settings.Keys[action] {
		labels = append(labels, m.keyLabel(key))
	}
	return strings.Join(labels, "  ")
}

// remapScreen waits for one key, to give it to an action or take it away.
type remapScreen struct {
	*model
	action string
}

func (r *remapScreen) key(name string) {
	r.back()
	if name == escape {
		return
	}
	request := app.KeyRequest{PlayerRequest: r.playerRequest(), Action: r.action, Key: name, Remove: slices.Contains(r.settings.Keys[r.action], name)}
	if settings, err := r.app.BindKey(r.ctx, request); r.ok(err) {
		r.applySettings(settings)
	}
}

func (r *remapScreen) draw(s *canvas) {
	area := r.drawPage(s, r.T("keys.press.title"), r.backButton())
	s.paragraph(&area, r.T("tui.keys.press", "Action", r.T("key.action."+r.action)), s.text)
	area.Min.Y++
	s.paragraph(&area, r.keyLabels(r.action), s.gold.inBold())
}
