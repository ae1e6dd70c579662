package message

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAboutJSON(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"名\": 1,}":      "slip at line 2, column 8",
		`{"count": 1`:        "ends too soon",
		"{\n\"count\": 1.5}": `"count" at line 2 holds the wrong kind of value`,
		`{"cuont": 1}`:       `no key "cuont"`,
		`[1]`:                "should be an object",
	} {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(new(struct{ Count int }))
		if got := AboutJSON([]byte(text), err).Error(); !strings.Contains(got, want) {
			t.Errorf("%q: %s", text, got)
		}
	}
}
