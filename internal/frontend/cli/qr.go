package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"rsc.io/qr"
)

const quietZone = 3

var white, black = ansi.IndexedColor(231), ansi.IndexedColor(16)

// qrCode draws the light modules, which suits a dark terminal without colour; with colour it suits any.
// It draws two modules a character, unless the terminal's block characters are wide.
func (c *console) qrCode(text string, wideBlocks bool) (lines []string) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil // no link is too long for a code, and it is printed as text too
	}
	// A glyph shows a module and the one under it, and is found by whether they are dark.
	rows, glyphs := 2, map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	style := ansi.Style{}.ForegroundColor(white).BackgroundColor(black)
	if wideBlocks {
		light, dark := "█", "  "
		if c.colour { // spaces have the same width in every font
			light, dark = ansi.Style{}.BackgroundColor(white).String()+"  ", ansi.Style{}.BackgroundColor(black).String()+"  "
		}
		rows, glyphs = 1, map[[2]bool]string{{false, false}: light, {true, true}: dark}
	}
	for y := -quietZone; y < code.Size+quietZone; y += rows {
		var line strings.Builder
		for x := -quietZone; x < code.Size+quietZone; x++ {
			line.WriteString(glyphs[[2]bool{code.Black(x, y), code.Black(x, y+rows-1)}])
		}
		lines = append(lines, c.paint(style, line.String()))
	}
	return lines
}
