package tui

import (
	"image"

	"golang.org/x/text/width"
)

const usualPage, widestPage = 76, 130

// button is a command with its key. Without do it only explains the key.
type button struct {
	key, label string
	do         func()
}

// press does the command that a key stands for, and reports whether there is one.
func (m *model) press(buttons []button, key string) bool {
	action := m.actionOf(key)
	found, ok := first(buttons, func(b button) bool {
		return b.do != nil && b.key != "" && (b.key == width.Fold.String(key) || action != "" && m.actionOf(b.key) == action)
	})
	if ok {
		found.do()
	}
	return ok
}

func (m *model) backButton() button { return button{escape, m.T("page.back"), m.back} }

func (m *model) quitButton() button {
	return button{m.terminalKey(quitKey), m.T("quit.action"), m.quit}
}

// keyColumn is the width that a button's key takes with the space after it.
func (m *model) keyColumn(b button) int { return max(widthOf(m.keyLabel(b.key)), len("Esc")) + 1 }

func (m *model) buttonWidth(b button) int { return m.keyColumn(b) + widthOf(b.label) }

func (m *model) drawButton(s *canvas, x, y int, b button) {
	s.writeRight(x+m.keyColumn(b)-1, y, m.keyLabel(b.key), s.gold.inBold())
	end := s.write(x+m.keyColumn(b), y, b.label, s.soft)
	if b.do != nil {
		s.targets = append(s.targets, target{box(x, y, end-x, 1), b.label, b.do})
	}
}

// drawButtons sets buttons in two columns at the bottom of an area, and shrinks the area by them.
// If there is no room for all, the first ones are left out.
func (m *model) drawButtons(s *canvas, area *image.Rectangle, buttons []button) {
	half := area.Dx() / 2
	places := make([]image.Point, len(buttons))
	for i := 1; i < len(buttons); i++ {
		places[i] = image.Pt(0, places[i-1].Y+1)
		startsLine := buttons[i].key == escape && i < len(buttons)-1 // Back shares its line with Quit
		if places[i-1].X == 0 && !startsLine && m.buttonWidth(buttons[i-1]) < half && m.buttonWidth(buttons[i]) <= area.Dx()-half {
			places[i] = image.Pt(half, places[i-1].Y)
		}
	}
	area.Max.Y -= places[len(places)-1].Y + 1
	for i, b := range buttons {
		if y := area.Max.Y + places[i].Y; y >= area.Min.Y {
			m.drawButton(s, area.Min.X+places[i].X, y, b)
		}
	}
}

// drawPage draws what all screens but the game have, a title above and keys below, and returns the room between.
func (m *model) drawPage(s *canvas, title string, buttons ...button) image.Rectangle {
	area := centred(s.Bounds(), min(max(usualPage, s.Width()*5/6), widestPage, s.Width()-4), max(24, s.Height()*9/10))
	if title != "" {
		end := s.write(area.Min.X, area.Min.Y+1, shorten(title, area.Dx()), s.accent.inBold())
		s.fill(box(end+1, area.Min.Y+1, area.Max.X-end-1, 1), "─", s.soft)
		area.Min.Y += 3
	}
	x := area.Min.X
	for _, b := range buttons {
		m.drawButton(s, x, area.Max.Y-1, b)
		x += m.buttonWidth(b) + 3
	}
	area.Max.Y -= 2
	lines := 0
	for _, notice := range m.noticeTexts() {
		lines += len(wrap(notice, area.Dx()))
	}
	lines = min(lines, area.Dy()/2)
	if lines > 0 {
		notices := box(area.Min.X, area.Max.Y-lines+1, area.Dx(), lines)
		for _, notice := range m.noticeTexts() {
			s.paragraph(&notices, notice, s.accent.inBold())
		}
		area.Max.Y -= lines
	}
	return area
}
