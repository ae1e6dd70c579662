package server

import (
	"testing"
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
