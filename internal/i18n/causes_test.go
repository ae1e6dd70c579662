package i18n

import (
	"errors"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
)

func TestSeveralCausesShareALine(t *testing.T) {
	err := errors.Join(errors.New("disk full"), errors.Join(errors.New("close failed"), errors.New("gone")))
	if got := message.Printable(New("en").Error(err)); got != "disk full; close failed; gone" {
		t.Errorf("got %q", got)
	}
}
