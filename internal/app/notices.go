package app

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// notices lists what the player should know about the records. It is never nil, which JSON would write as null.
func (a *App) notices() []message.Message {
	return append(append([]message.Message{}, a.config.Notices...), a.Damage()...)
}

// Damage has a notice for each kind of document that this App has found damaged and set aside.
func (a *App) Damage() (notices []message.Message) {
	checked, ok := a.store.(*records.Checked)
	if !ok {
		return nil
	}
	for _, key := range checked.SetAside() {
		notice := message.New("notice.set_aside.other", "Key", message.Quote(key))
		if kind, _, _ := strings.Cut(key, "/"); slices.Contains([]string{"players", "settings", "game", "level"}, kind) {
			notice = message.New("notice.set_aside." + kind)
		}
		if !slices.ContainsFunc(notices, func(told message.Message) bool { return told.ID == notice.ID }) {
			notices = append(notices, notice)
		}
	}
	return notices
}
