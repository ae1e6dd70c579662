package app

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// Damage has a notice for each kind of document that this App has found damaged and set aside.
func (a *App) Damage() (notices []message.Message) {
	for _, key := range a.store.DamagedKeys() {
		notice := message.New("notice.set_aside.other", "Key", message.Quote(key))
		if kind, _, _ := strings.Cut(key, "/"); slices.Contains([]string{"players", "settings", "game", "level"}, kind) {
			notice = message.New("notice.set_aside." + kind)
		}
		if !slices.ContainsFunc(notices, func(listed message.Message) bool { return listed.ID == notice.ID }) {
			notices = append(notices, notice)
		}
	}
	return notices
}
