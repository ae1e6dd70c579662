package tui

// Bars draws values as upright bars, one a column, in lines from the top down. A value of top fills them all.
func Bars(values []int, top, lines int) [][]rune {
	const eighths = 8
	glyphs, top := []rune(" ▁▂▃▄▅▆▇█"), max(top, 1)
	drawn := make([][]rune, lines)
	for y := range drawn {
		below := (lines - 1 - y) * eighths
		for _, value := range values {
			filled := (value*lines*eighths + top - 1) / top
			drawn[y] = append(drawn[y], glyphs[min(max(filled-below, 0), eighths)])
		}
	}
	return drawn
}
