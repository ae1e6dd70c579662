package tui

// helpTopics holds the ids of each heading and its text.
var helpTopics = [][2]string{
	{"menu.classic.title", "help.classic"},
	{"help.cursor", "tui.help.keyboard"},
	{"tui.help.mouse", "tui.help.mouse.text"},
	{"help.count", "help.count.text"},
	{"help.stars", "help.stars.text"},
	{"menu.numbers.title", "tui.help.numbers"},
	{"help.method", "help.method.text"},
	{"help.ranked", "help.ranked.text"},
	{"help.hint", "help.hint.text"},
	{"help.saved", "tui.help.saved"},
}

// helpScreen is the rules, as text that scrolls.
type helpScreen struct {
	*model
	scrolled, furthest int
}

func (h *helpScreen) key(name string) {
	if name == escape {
		h.back()
	}
	h.scrolled = max(min(h.scrolled+h.stepOf(name).Y, h.furthest), 0)
}

func (h *helpScreen) draw(s *canvas) {
	area := h.drawPage(s, h.T("help.title"), button{"↑↓", h.T("tui.scroll"), nil}, h.backButton())
	area = centred(area, usualPage, area.Dy())
	type line struct {
		text  string
		style textStyle
	}
	var lines []line
	for _, topic := range helpTopics {
		lines = append(lines, line{}, line{h.T(topic[0]), s.gold.inBold()})
		for _, text := range wrap(h.T(topic[1], "Select", h.keyLabel(h.keyOf("select"))), area.Dx()-3) {
			lines = append(lines, line{text, s.text})
		}
	}
	lines = lines[1:]
	h.furthest = max(len(lines)-area.Dy(), 0)
	h.scrolled = min(h.scrolled, h.furthest)
	if h.furthest > 0 {
		drawScrollbar(s, box(area.Max.X-1, area.Min.Y, 1, area.Dy()), h.scrolled, len(lines))
	}
	for y, shown := range lines[h.scrolled:min(h.scrolled+area.Dy(), len(lines))] {
		s.write(area.Min.X, area.Min.Y+y, shown.text, shown.style)
	}
}
