package tui

import (
	"testing"

	"github.com/huarong/huarong/internal/records"
)

func TestOnMondayEarlierDatesCanBeChosen(t *testing.T) {
	term := start(t, newApp(records.NewMemory()), nil)
	term.open(term.newDaily("2026-12-21"))
	for _, step := range [][2]string{
		{"↓ ↓ →", "2026-12-21"}, {"←", "2026-12-20"}, {"←", "2026-12-19"}, {"↓ ←", "2026-12-13"},
		{"↑ →", "2026-12-14"}, {"↓ → →", "2026-12-21"},
	} {
		term.keys(step[0])
		term.sees(step[1])
	}
}
