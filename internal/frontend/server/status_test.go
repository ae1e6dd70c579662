package server

import (
	"fmt"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
)

func TestWhatDoesNotExistIsNotFound(t *testing.T) {
	s := start(t)
	for _, c := range [][2]string{
		{"game.open", `{"level": "nowhere"}`},
		{"game.act", `{"game": "none"}`},
		{"levels", `{"player": "nobody"}`},
		{"scores.replay", `{"id": "none"}`},
		{"lesson.open", `{"lesson": "none"}`},
	} {
		if got := s.call(c[0], c[1]); got.status != 404 {
			t.Error(c, got.status, got.body)
		}
	}
}

func TestTheStatusComesFromTheCategoryAlone(t *testing.T) {
	const id = "errors.unknown.level"
	for want, err := range map[int]error{
		400: message.New(id), 403: message.Forbidden(id), 404: message.NotFound(id), 500: message.Fault(id), 503: message.Busy(id),
	} {
		if got := statusOf(fmt.Errorf("wrapped: %w", err)); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
