package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"rsc.io/qr"
)

const quietZone = 3

// qrCode draws two modules a character. The light ones are inked, which suits a dark terminal
// without colour; with colour it suits any.
func (c *console) qrCode(text string) (lines []string) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil // no link is too long for a code, and it is printed as text too
	}
	whiteOnBlack := ansi.Style{}.ForegroundColor(ansi.IndexedColor(231)).BackgroundColor(ansi.IndexedColor(16))
	ink := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	for y := -quietZone; y < code.Size+quietZone; y += 2 {
		var line strings.Builder
		for x := -quietZone; x < code.Size+quietZone; x++ {
			line.WriteString(ink[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		lines = append(lines, c.paint(whiteOnBlack, line.String()))
	}
	return lines
}
