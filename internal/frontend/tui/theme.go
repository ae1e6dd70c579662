package tui

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// theme is the look of everything but the pieces. With too few colours to paint wood and paper it
// is a line drawing on the terminal's own ground.
type theme struct {
	profile                          colorprofile.Profile
	paper, frame, floor              color.Color
	text, soft, accent, gold, marker ink
	faint, field, chosen             ink
}

func (t *theme) painted() bool { return t.profile >= colorprofile.ANSI256 }

func newTheme(profile colorprofile.Profile, dark bool) *theme {
	t := &theme{profile: profile, field: ink{bold: true}, chosen: ink{reverse: true, bold: true}}
	if profile == colorprofile.ANSI {
		t.accent, t.gold, t.marker = ink{colour: lipgloss.BrightRed}, ink{colour: lipgloss.Yellow}, ink{colour: lipgloss.Yellow}
	}
	if !t.painted() {
		return t
	}
	pick := func(light, night string) color.Color {
		return lipgloss.LightDark(dark)(lipgloss.Color(light), lipgloss.Color(night))
	}
	t.paper, t.frame, t.floor = pick("#f6efe0", "#1d1a17"), lipgloss.Color("#5c3622"), lipgloss.Color("#24150e")
	t.text, t.soft = ink{colour: pick("#2b2420", "#efe6d2")}, ink{colour: pick("#62574c", "#b5aa98")}
	t.accent, t.gold = ink{colour: pick("#a52c1e", "#f0715a")}, ink{colour: pick("#8f640c", "#e6be62")}
	t.marker, t.faint = ink{colour: lipgloss.Color("#f2cd6f")}, ink{colour: pick("#cbbb9d", "#6b6052")}
	t.field = ink{colour: t.text.colour, ground: pick("#e2d8c3", "#3a342e"), bold: true}
	t.chosen = ink{colour: lipgloss.Color("#fff8ec"), ground: lipgloss.Color("#b23122"), bold: true}
	if profile == colorprofile.ANSI256 { // the nearest of 256 to a dark brown is a grey or a red
		t.paper, t.frame, t.floor = pick("230", "234"), lipgloss.Color("94"), lipgloss.Color("233")
	}
	return t
}

// paint is the look of a piece, as on the page.
type paint struct {
	// The face shades from light at its top to deep.
	light, deep, lettering color.Color
	// Stand-ins for the face and its edge among 256 colours, and for its outline among 16.
	face256, edge256 lipgloss.ANSIColor
	basic            color.Color
}

func newPaint(light, deep, lettering string, face256, edge256 lipgloss.ANSIColor, basic color.Color) paint {
	return paint{lipgloss.Color(light), lipgloss.Color(deep), lipgloss.Color(lettering), face256, edge256, basic}
}

const soot = "#2a1a0e"

var (
	red   = newPaint("#c0392b", "#9f271b", "#fdebbd", 124, 88, lipgloss.Red)
	green = newPaint("#3a785c", "#2c624a", "#fbf5e2", 29, 22, lipgloss.Green)
	plum  = newPaint("#85508f", "#683c72", "#fbf5e2", 96, 53, lipgloss.Magenta)
	blue  = newPaint("#3869b8", "#254f92", "#ffffff", 26, 24, lipgloss.BrightBlue)
	wood  = newPaint("#d9b073", "#c59750", soot, 179, 136, nil)
	pale  = newPaint("#ecd4a4", "#dcba80", soot, 223, 180, nil)
	grey  = newPaint("#cfcdc8", "#b5b3ae", "#1d1c1a", 251, 245, nil)

	goalPaints = []paint{red, green, plum}
	bands      = []paint{
		newPaint("#e49474", "#dc8262", soot, 209, 167, lipgloss.Red),
		newPaint("#eac674", "#e2ba62", soot, 221, 178, lipgloss.Yellow),
		newPaint("#98c5a6", "#88b998", soot, 114, 71, lipgloss.Green),
		newPaint("#97b8dd", "#87acd5", soot, 110, 67, lipgloss.BrightBlue),
		newPaint("#c1aada", "#b59ad2", soot, 182, 139, lipgloss.Magenta),
		newPaint("#e7abbb", "#df9baf", soot, 217, 174, lipgloss.Red),
		newPaint("#8ecbcc", "#7ebfc0", soot, 116, 73, lipgloss.Cyan),
	}
)

// faces gives the ink of each row of a solid piece, and then that of its lower edge.
func (t *theme) faces(p paint, rows int) (face []ink, edge ink) {
	face = make([]ink, rows)
	shades := lipgloss.Blend1D(max(rows, 2), p.light, p.deep)
	for row := range face {
		switch t.profile {
		case colorprofile.TrueColor:
			face[row], edge = ink{colour: p.lettering, ground: shades[row]}, ink{colour: lipgloss.Darken(p.deep, 0.2)}
		case colorprofile.ANSI256:
			face[row], edge = ink{colour: p.lettering, ground: p.face256}, ink{colour: p.edge256}
		default:
			edge = t.pen(p)
			face[row] = ink{colour: edge.colour, reverse: true}
		}
	}
	return face, edge
}

// pen is the ink of a piece in a line drawing.
func (t *theme) pen(p paint) ink {
	if t.profile == colorprofile.ANSI {
		return ink{colour: p.basic}
	}
	return ink{}
}
