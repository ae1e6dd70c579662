package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"github.com/huarong/huarong/internal/i18n/message"
)

const dot, noValue = " · ", "–"

func widthOf(text string) int { return ansi.StringWidth(message.Printable(text)) }

func shorten(text string, width int) string {
	return ansi.Truncate(message.Printable(text), width, "…")
}

// wrap breaks lines where Unicode allows, so that Chinese needs no spaces and no line begins with a comma.
func wrap(text string, width int) []string {
	var lines []string
	line, state := "", -1
	flush := func() {
		lines = append(lines, strings.Split(ansi.Hardwrap(strings.TrimRight(line, " "), width, true), "\n")...)
		line = ""
	}
	for rest := message.Printable(text); rest != ""; {
		var word string
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if line != "" && widthOf(strings.TrimRight(line+word, " ")) > width {
			flush()
		}
		line += word
	}
	if line != "" {
		flush()
	}
	return lines
}

// joined sets the parts that are not empty side by side.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), dot)
}

// clockText writes a time as 4:12 or 1:04:12.
func clockText(ms int64) string {
	seconds := ms / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// raceText writes a time as 12.48 or 4:12.48.
func raceText(ms int64) string {
	return strings.TrimPrefix(strings.TrimPrefix(clockText(ms), "0:0"), "0:") + fmt.Sprintf(".%02d", ms%1000/10)
}

func timeOrDash(ms *int64) string {
	if ms == nil {
		return noValue
	}
	return raceText(*ms)
}

// gauge draws a count out of a total, as in ★★☆.
func gauge(full, empty string, count, total int) string {
	return strings.Repeat(full, count) + strings.Repeat(empty, max(total-count, 0))
}

func starsText(count int) string { return gauge("★", "☆", count, 3) }
