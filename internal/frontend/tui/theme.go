package tui

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/huarong/huarong/internal/frontend/palette"
	"github.com/huarong/huarong/internal/puzzle"
)

// theme is the look of everything but the pieces. With fewer than 256 colours it is a line
// drawing on the terminal's own background.
type theme struct {
	profile                          colorprofile.Profile
	paper, frame, floor              color.Color
	text, soft, accent, gold, marker textStyle
	faint, field, chosen             textStyle
}

func (t *theme) hasColours() bool { return t.profile >= colorprofile.ANSI256 }

func newTheme(profile colorprofile.Profile, dark bool) *theme {
	t := &theme{profile: profile, field: textStyle{bold: true}, chosen: textStyle{reverse: true, bold: true}}
	if profile == colorprofile.ANSI {
		t.accent, t.gold, t.marker = textStyle{colour: lipgloss.BrightRed}, textStyle{colour: lipgloss.Yellow}, textStyle{colour: lipgloss.Yellow}
	}
	if !t.hasColours() {
		return t
	}
	pick := func(onLight, onDark string) color.Color {
		return lipgloss.LightDark(dark)(lipgloss.Color(onLight), lipgloss.Color(onDark))
	}
	t.paper, t.frame, t.floor = pick("#f6efe0", "#1d1a17"), lipgloss.Color("#5c3622"), lipgloss.Color("#24150e")
	t.text, t.soft = textStyle{colour: pick("#2b2420", "#efe6d2")}, textStyle{colour: pick("#62574c", "#b5aa98")}
	t.accent, t.gold = textStyle{colour: pick("#a52c1e", "#f0715a")}, textStyle{colour: pick("#8f640c", "#e6be62")}
	t.marker, t.faint = textStyle{colour: lipgloss.Color("#f2cd6f")}, textStyle{colour: pick("#cbbb9d", "#6b6052")}
	t.field = textStyle{colour: t.text.colour, background: pick("#e2d8c3", "#3a342e"), bold: true}
	t.chosen = textStyle{colour: lipgloss.Color("#fff8ec"), background: lipgloss.Color("#b23122"), bold: true}
	if profile == colorprofile.ANSI256 { // the nearest of 256 to a dark brown is a grey or a red
		t.paper, t.frame, t.floor = pick("230", "234"), lipgloss.Color("94"), lipgloss.Color("233")
	}
	return t
}

// fallbacks stand in for the palette where a terminal has fewer colours.
var fallbacks = map[puzzle.Tone]struct {
	face256, edge256 lipgloss.ANSIColor
	outline16        color.Color
}{
	puzzle.Red:       {124, 88, lipgloss.Red},
	puzzle.Green:     {29, 22, lipgloss.Green},
	puzzle.Plum:      {96, 53, lipgloss.Magenta},
	puzzle.Wood:      {179, 136, nil},
	puzzle.Pale:      {223, 180, nil},
	palette.Selected: {26, 24, lipgloss.BrightBlue},
	palette.Plain:    {251, 245, nil},
	"band0":          {209, 167, lipgloss.Red},
	"band1":          {221, 178, lipgloss.Yellow},
	"band2":          {114, 71, lipgloss.Green},
	"band3":          {110, 67, lipgloss.BrightBlue},
	"band4":          {182, 139, lipgloss.Magenta},
	"band5":          {217, 174, lipgloss.Red},
	"band6":          {116, 73, lipgloss.Cyan},
}

// solidStyles gives the style of each row of a solid piece, and then that of its lower edge.
func (t *theme) solidStyles(tone puzzle.Tone, rows int) (face []textStyle, edge textStyle) {
	face = make([]textStyle, rows)
	colours := palette.Of(tone)
	shades := lipgloss.Blend1D(max(rows, 2), colours.Light, colours.Deep)
	for row := range face {
		switch t.profile {
		case colorprofile.TrueColor:
			face[row], edge = textStyle{colour: colours.Lettering, background: shades[row]}, textStyle{colour: lipgloss.Darken(colours.Deep, 0.2)}
		case colorprofile.ANSI256:
			face[row], edge = textStyle{colour: colours.Lettering, background: fallbacks[tone].face256}, textStyle{colour: fallbacks[tone].edge256}
		default:
			edge = t.outlineStyle(tone)
			face[row] = textStyle{colour: edge.colour, reverse: true}
		}
	}
	return face, edge
}

// outlineStyle is the style of a piece in a line drawing.
func (t *theme) outlineStyle(tone puzzle.Tone) textStyle {
	if t.profile == colorprofile.ANSI {
		return textStyle{colour: fallbacks[tone].outline16}
	}
	return textStyle{}
}
