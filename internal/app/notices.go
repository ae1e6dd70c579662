package app

import "github.com/huarong/huarong/internal/i18n/message"

// notices lists what the player should know about the records. It is never nil, which JSON would write as null.
func (a *App) notices() []message.Message {
	return append([]message.Message{}, a.config.Notices...)
}
