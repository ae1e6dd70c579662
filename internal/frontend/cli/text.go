package cli

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/huarong/huarong/internal/i18n/message"
)

var (
	bold  = ansi.Style{}.Bold()
	red   = ansi.Style{}.Bold().ForegroundColor(ansi.Red)
	green = ansi.Style{}.Bold().ForegroundColor(ansi.Green)
)

// paint styles text where stdout takes colour.
func (c *console) paint(style ansi.Style, text string) string {
	if !c.colour || len(style) == 0 {
		return text
	}
	return style.Styled(text)
}

func alignColumns(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(message.Printable(cell)))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(padRight(message.Printable(cell), widths[i]+2))
		}
		lines[r] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

func padRight(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

func padLeft(text string, width int) string {
	return strings.Repeat(" ", max(0, width-ansi.StringWidth(text))) + text
}

func widest(lines []string) int { return lipgloss.Width(strings.Join(lines, "\n")) }

// beside sets two blocks of lines side by side, or one under the other if the first is wide.
func beside(left, right []string) []string {
	const widestLeft, gutter = 38, 3
	width := widest(left)
	if width > widestLeft {
		return slices.Concat(left, right)
	}
	lines := make([]string, max(len(left), len(right)))
	copy(lines, left)
	for i, line := range right {
		lines[i] = strings.TrimRight(padRight(lines[i], width+gutter)+line, " ")
	}
	return lines
}
