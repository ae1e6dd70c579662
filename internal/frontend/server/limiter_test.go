package server

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/huarong/huarong/internal/app"
)

func TestLongRequestsHoldUpNoHintAndNoOtherKind(t *testing.T) {
	for long, others := range map[string][]string{
		"scramble": {"game.hint", "review"}, "generate": {"game.hint", "review"}, "review": {"game.hint"},
	} {
		a := newAPI(t.Context(), app.New(app.Config{}))
		var game app.Game
		opened, err := a.call(t.Context(), "game.open", []byte(`{"position": "1 2/0 3"}`))
		if err != nil || json.Unmarshal(opened, &game) != nil {
			t.Fatal(err)
		}
		// With a context that has ended, a request takes a place only if it need not wait.
		impatient, leave := context.WithCancel(t.Context())
		leave()
		for a.limiterOf(long).enter(impatient) == nil {
			continue
		}
		requests := map[string]string{"game.hint": `{"game": "` + game.ID + `"}`, "review": `{"puzzle": "1 2/0 3", "moves": "L"}`}
		for _, other := range others {
			if a.limiterOf(other) == a.limiterOf(long) {
				t.Fatalf("%s waits for %s", other, long)
			}
			if _, err := a.call(t.Context(), other, []byte(requests[other])); err != nil {
				t.Errorf("%s beside %s: %v", other, long, err)
			}
		}
	}
}
