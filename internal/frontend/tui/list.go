package tui

import (
	"image"
	"slices"

	"github.com/huarong/huarong/internal/puzzle"
)

// row is one line of a list. One that does nothing is a heading.
type row struct {
	label, value string
	// stars is set after the value, in gold.
	stars string
	// preview and note show while the row is chosen.
	preview *puzzle.View
	note    string
	do      func()
	// adjust steps the value back or on.
	adjust func(by int)
}

func (r row) heading() bool { return r.do == nil && r.adjust == nil }

// list holds the chosen row, and how far the rows are scrolled.
type list struct{ at, top int }

// move goes up or down by a number of rows, passing over headings and stopping at the ends.
func (l *list) move(rows []row, by int) {
	l.at = min(l.at, max(len(rows)-1, 0))
	step := 1
	if by < 0 {
		step = -1
	}
	for i := l.at + step; i >= 0 && i < len(rows) && by != 0; i += step {
		if !rows[i].heading() {
			l.at, by = i, by-step
		}
	}
}

// jump goes to the row under the next heading, or the one before.
func (l *list) jump(rows []row, way int) {
	for i := l.at + way; i > 0 && i < len(rows); i += way {
		if rows[i-1].heading() && !rows[i].heading() {
			l.at, l.top = i, i-1
			return
		}
	}
}

func (l *list) chosen(rows []row) row {
	l.move(rows, 0)
	if len(rows) == 0 {
		return row{}
	}
	if rows[l.at].heading() {
		l.move(rows, 1)
	}
	return rows[l.at]
}

const pageRows = 10

var scrollKeys = map[string]int{"PageUp": -pageRows, "PageDown": pageRows, "Home": -1 << 20, "End": 1 << 20}

// stepOf gives how far a key goes in a list: X is 1 for right and -1 for left, and Y counts rows down.
func (m *model) stepOf(key string) image.Point {
	if d, isDirection := directions[m.menuAction(key)]; isDirection {
		return offset(d)
	}
	return image.Pt(0, scrollKeys[key])
}

// handleListKey answers a key on a screen that is a list.
func (m *model) handleListKey(l *list, rows []row, key string) {
	switch chosen, sideways := l.chosen(rows), m.stepOf(key).X; {
	case key == escape:
		m.back()
	case sideways != 0 && chosen.adjust != nil:
		chosen.adjust(sideways)
	case sideways != 0:
		l.jump(rows, sideways)
	case m.menuAction(key) == "select":
		chosen.activate()
	default:
		l.move(rows, m.stepOf(key).Y)
	}
}

func (r row) activate() {
	if r.do != nil {
		r.do()
	} else if r.adjust != nil {
		r.adjust(1)
	}
}

// rowSpacing is how far apart rows are set: with a line between them where there is room.
func rowSpacing(rows, lines int) int {
	if 2*rows-1 <= lines {
		return 2
	}
	return 1
}

func (l *list) draw(s *canvas, area image.Rectangle, rows []row) {
	l.chosen(rows)
	spacing := rowSpacing(len(rows), area.Dy())
	room := (area.Dy() + spacing - 1) / spacing
	// One row beyond the chosen one stays in sight, so that a heading shows.
	l.top = max(min(max(l.top, l.at+2-room), l.at-1, len(rows)-room), 0)
	if len(rows) > room {
		area.Max.X -= 2
		drawScrollbar(s, box(area.Max.X+1, area.Min.Y, 1, area.Dy()), l.top, len(rows))
	}
	for i := l.top; i < min(len(rows), l.top+room); i++ {
		line := box(area.Min.X, area.Min.Y+(i-l.top)*spacing, area.Dx(), 1)
		if !rows[i].heading() {
			s.onClick(line, func() { l.at = i; rows[i].activate() })
		}
		drawRow(s, line, rows[i], i == l.at, func() { l.at = i })
	}
}

func drawRow(s *canvas, line image.Rectangle, r row, chosen bool, choose func()) {
	label, value, stars, x, y := s.text, s.soft, s.gold, line.Min.X+2, line.Min.Y
	switch {
	case r.heading():
		label, x = s.gold.inBold(), line.Min.X
	case chosen:
		label, value, stars = s.chosen, s.chosen, s.chosen
		s.fill(line, " ", s.chosen)
		s.write(line.Min.X, y, "›", s.chosen)
	}
	end := line.Max.X - 1
	if r.stars != "" {
		s.writeRight(end, y, r.stars, stars)
		end -= widthOf(r.stars) + 1
	}
	text := shorten(r.value, max(end-x-widthOf(r.label)-2, line.Dx()*2/3))
	if r.adjust != nil {
		text = "‹ " + text + " ›"
		s.onClick(box(end-widthOf(text)-1, y, 3, 1), func() { choose(); r.adjust(-1) })
	}
	s.writeRight(end, y, text, value)
	s.write(x, y, shorten(r.label, end-x-widthOf(text)-1), label)
}

func drawScrollbar(s *canvas, track image.Rectangle, top, total int) {
	length := max(track.Dy()*track.Dy()/total, 1)
	s.fill(track, "│", s.soft)
	s.fill(box(track.Min.X, track.Min.Y+(track.Dy()-length)*top/(total-track.Dy()), 1, length), "┃", s.accent)
}

// cycle steps from the present choice to another, and wraps round at the ends.
func cycle[T comparable](choices []T, present T, by int) T {
	return choices[(max(slices.Index(choices, present), 0)+by+len(choices))%len(choices)]
}
