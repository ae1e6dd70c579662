package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"
)

var wheelKeys = map[tea.MouseButton]string{tea.MouseWheelUp: "ArrowUp", tea.MouseWheelDown: "ArrowDown"}

// input hands what the player does to the screen on top.
func (m *model) input(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.keyPressed(msg)
	case tea.MouseMsg:
		m.mouseUsed(msg)
	case tea.PasteMsg:
		if field := m.topField(); field != nil {
			field.typed(msg)
		}
	case tea.BlurMsg:
		m.setAway(true)
	case tea.FocusMsg, tea.ResumeMsg:
		m.setAway(false)
	}
}

func (m *model) setAway(away bool) {
	if game, playing := m.top().(*playScreen); playing {
		game.away = away
	}
}

func (m *model) topField() *nameField {
	if top, asks := m.top().(asker); asks {
		return top.field()
	}
	return nil
}

func (m *model) keyPressed(key tea.KeyPressMsg) {
	game, playing := m.top().(*playScreen)
	_, remapping := m.top().(*remapScreen)
	name, field := keyName(key), m.topField()
	m.trouble = nil
	m.setAway(false)
	switch {
	case key.String() == "ctrl+c":
		m.quit()
	case key.String() == "ctrl+z":
		m.setAway(true)
		m.send(tea.Suspend)
	case m.tooSmall() && name == escape:
		m.back()
	case playing && game.guarded():
	case field != nil && !m.tooSmall():
		field.typed(key)
	case name == "":
	case name == m.spare(quitKey) && !remapping:
		m.quit()
	case !m.tooSmall():
		m.top().key(name)
	}
}

func (m *model) mouseUsed(msg tea.MouseMsg) {
	game, playing := m.top().(*playScreen)
	if m.shown == nil || m.tooSmall() || playing && game.guarded() {
		return
	}
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		if _, remapping := m.top().(*remapScreen); !playing && !remapping && wheelKeys[mouse.Button] != "" {
			m.top().key(wheelKeys[mouse.Button])
		}
	case tea.MouseClickMsg:
		if m.trouble = nil; mouse.Button == tea.MouseLeft && !m.shown.click(at) && playing {
			game.mouseDown(at)
		}
	case tea.MouseMotionMsg:
		if playing {
			game.mouseMoved(at)
		}
	case tea.MouseReleaseMsg:
		if playing {
			game.mouseUp(at)
		}
	}
}
