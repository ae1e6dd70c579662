// Package palette holds the colours of the pieces. The page reads the same palette.json.
package palette

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"image/color"
	"sync"

	"github.com/huarong/huarong/internal/puzzle"
)

// The tones that a front end chooses itself. All others come from a puzzle.View.
const (
	Selected puzzle.Tone = "blue"
	Plain    puzzle.Tone = "grey"
)

// Colours paint one piece. Its face shades from Light at the top to Deep at the bottom.
type Colours struct{ Light, Deep, Lettering color.NRGBA }

//go:embed palette.json
var file []byte

var byTone = sync.OnceValue(func() (codes map[puzzle.Tone]struct{ Light, Deep, Lettering string }) {
	_ = json.Unmarshal(file, &codes) // a test reads every colour
	return codes
})

// Of returns the colours of a tone.
func Of(tone puzzle.Tone) Colours {
	codes := byTone()[tone]
	return Colours{parse(codes.Light), parse(codes.Deep), parse(codes.Lettering)}
}

func parse(code string) (c color.NRGBA) {
	if _, err := fmt.Sscanf(code, "#%02x%02x%02x", &c.R, &c.G, &c.B); err == nil {
		c.A = 255
	}
	return c
}
