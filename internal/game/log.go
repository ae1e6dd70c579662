package game

import (
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// The actions that are not moves.
const (
	Undo    = "undo"
	Redo    = "redo"
	Restart = "restart"
)

// Action is one input of the player, with the game's clock at that moment.
type Action struct {
	Do string `json:"do"`
	MS int64  `json:"ms"`
}

// FormatLog writes actions as they are stored: "b:DR@0 a:R@850 undo@1200".
func FormatLog(log []Action) string {
	var text []byte
	for i, action := range log {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(append(text, action.Do...), '@')
		text = strconv.AppendInt(text, action.MS, 10)
	}
	return string(text)
}

// ParseLog reads what FormatLog wrote.
func ParseLog(text string) ([]Action, error) {
	var log []Action
	for word := range strings.FieldsSeq(text) {
		at := max(strings.LastIndex(word, "@"), 0) // a piece may be called @ too
		do, clock := word[:at], word[at+1:]
		ms, err := strconv.ParseInt(clock, 10, 64)
		if err != nil || do == "" {
			return nil, message.New("errors.game.log", "Number", len(log)+1, "Text", message.Quote(word))
		}
		log = append(log, Action{do, ms})
	}
	return log, nil
}
