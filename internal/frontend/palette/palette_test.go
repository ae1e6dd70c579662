package palette

import (
	"image/color"
	"testing"

	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

func TestEveryToneHasItsColours(t *testing.T) {
	tones := []puzzle.Tone{Selected, Plain, puzzle.Red, puzzle.Green, puzzle.Plum, puzzle.Wood, puzzle.Pale}
	largest, err := tiles.Ordered(tiles.MaxSide, tiles.MaxSide)
	if err != nil {
		t.Fatal(err)
	}
	for _, tile := range (puzzle.Tiles{At: largest, Target: largest}).View().Pieces {
		tones = append(tones, tile.Tone, tile.FringeTone)
	}
	for _, tone := range tones {
		if c := Of(tone); c.Light.A != 255 || c.Deep.A != 255 || c.Lettering.A != 255 {
			t.Errorf("%s is %v", tone, c)
		}
	}
	if got, want := Of(puzzle.Red).Light, (color.NRGBA{192, 57, 43, 255}); got != want {
		t.Errorf("red is %v, want %v", got, want)
	}
}
