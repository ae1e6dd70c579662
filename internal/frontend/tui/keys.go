package tui

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"github.com/huarong/huarong/internal/grid"
)

// Keys go by the names of the web's KeyboardEvent.key, as the settings store them.
const (
	escape = "Escape"
	enter  = "Enter"
	tab    = "Tab"
)

var keyNames = map[rune]string{
	tea.KeyUp: "ArrowUp", tea.KeyDown: "ArrowDown", tea.KeyLeft: "ArrowLeft", tea.KeyRight: "ArrowRight",
	tea.KeyKpUp: "ArrowUp", tea.KeyKpDown: "ArrowDown", tea.KeyKpLeft: "ArrowLeft", tea.KeyKpRight: "ArrowRight",
	tea.KeyEnter: enter, tea.KeyKpEnter: enter, tea.KeySpace: "Space", tea.KeyEscape: escape, tea.KeyTab: tab,
	tea.KeyBackspace: "Backspace", tea.KeyDelete: "Delete", tea.KeyInsert: "Insert",
	tea.KeyHome: "Home", tea.KeyEnd: "End", tea.KeyPgUp: "PageUp", tea.KeyPgDown: "PageDown",
}

var (
	actions    = []string{"up", "down", "left", "right", "select", "undo", "redo", "restart", "hint", "pause", "next"}
	directions = map[string]grid.Direction{"up": grid.Up, "down": grid.Down, "left": grid.Left, "right": grid.Right}
	// menuKeys work in every list, whatever the player has done to the keys.
	menuKeys = map[string]string{"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right", enter: "select"}
)

// keyName is empty for a key that the game leaves alone.
func keyName(key tea.KeyPressMsg) string {
	switch {
	case key.Mod&(tea.ModCtrl|tea.ModAlt|tea.ModMeta|tea.ModSuper) != 0:
		return ""
	case keyNames[key.Code] != "":
		return keyNames[key.Code]
	case key.Code >= tea.KeyF1 && key.Code <= tea.KeyF20:
		return fmt.Sprint("F", key.Code-tea.KeyF1+1)
	case key.Code >= tea.KeyKp0 && key.Code <= tea.KeyKp9:
		return fmt.Sprint(key.Code - tea.KeyKp0)
	case key.Text == "\u3000":
		return "Space"
	}
	return strings.ToLower(key.Text)
}

// actionOf gives the action that a key is bound to. An input method may have sent it in full width.
func (m *model) actionOf(key string) string {
	for _, name := range []string{key, width.Fold.String(key)} {
		for action, keys := range m.settings.Keys {
			if slices.Contains(keys, name) {
				return action
			}
		}
	}
	return ""
}

func (m *model) menuAction(key string) string {
	if action, fixed := menuKeys[key]; fixed {
		return action
	}
	return m.actionOf(key)
}

// keyOf gives the first key of an action, if it has any.
func (m *model) keyOf(action string) string {
	if keys := m.settings.Keys[action]; len(keys) > 0 {
		return keys[0]
	}
	return ""
}

// terminalKey gives the key of a command that only the terminal has: its letter, or where the player has
// taken that, a function key.
func (m *model) terminalKey(letter string) string {
	if m.actionOf(letter) == "" {
		return letter
	}
	return fmt.Sprint("F", 2+strings.Index(solveKey+goalKey+speedKey+reviewKey+scoresKey+quitKey, letter))
}

const solveKey, goalKey, speedKey, reviewKey, scoresKey, quitKey = "f", "g", "x", "v", "t", "q"

// keyLabel writes a key as it is printed on the keyboard.
func (m *model) keyLabel(key string) string {
	switch {
	case key == "Space":
		return m.T("keys.space")
	case key == escape:
		return "Esc"
	case key != enter && menuKeys[key] != "":
		return arrows[directions[menuKeys[key]]]
	case utf8.RuneCountInString(key) == 1:
		return strings.ToUpper(key)
	}
	return key
}
