package cli

import (
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestQRCodeIsSquareWhateverTheWidthOfBlocks(t *testing.T) {
	const link = "https://example.com/game/"
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	// Each reader turns a line into one of its rows of modules, with # for the dark ones.
	for name, style := range map[string]struct {
		wide, colour bool
		readers      [][]string
	}{
		"narrow": {false, false, [][]string{{"█", ".", "▀", ".", "▄", "#", " ", "#"}, {"█", ".", "▀", "#", "▄", ".", " ", "#"}}},
		"wide":   {true, false, [][]string{{"█", ".", "  ", "#"}}},
		"wide, in colour": {true, true, [][]string{
			{"\x1b[48;5;231m  ", ".", "\x1b[48;5;16m  ", "#", "\x1b[38;5;231;48;5;16m", "", "\x1b[m", ""},
		}},
	} {
		var rows []string
		for _, line := range (&console{colour: style.colour}).qrCode(link, style.wide) {
			for _, reader := range style.readers {
				rows = append(rows, strings.NewReplacer(reader...).Replace(line))
			}
		}
		side := code.Size + 2*quietZone
		for y := range side {
			want := []byte(strings.Repeat(".", side))
			for x := range want {
				if code.Black(x-quietZone, y-quietZone) {
					want[x] = '#'
				}
			}
			if rows[y] != string(want) {
				t.Fatalf("%s: row %d is %q, want %q", name, y, rows[y], want)
			}
		}
	}
}
