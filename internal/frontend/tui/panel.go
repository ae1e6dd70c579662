package tui

import (
	"fmt"
	"image"
	"strconv"

	"github.com/huarong/huarong/internal/puzzle"
)

// The panel stands beside the board.
const (
	narrowestPanel, widestPanel = 22, 40
	usualPanelHeight            = 23
	// From this height on it has room for large figures.
	tallPanel = 28
)

// besideBoard is the least room that a game needs for all but its board.
var besideBoard = image.Pt(narrowestPanel+3, 0)

func (p *playScreen) leastSize() image.Point {
	l := layoutOf(p.match.Start())
	smallest, _ := p.fit(l, image.Point{})
	return l.framed(smallest).Add(besideBoard)
}

func (p *playScreen) draw(s *sheet) {
	l := p.layout()
	cell, _ := p.fit(l, s.Bounds().Size().Sub(besideBoard))
	size := l.framed(cell)
	gap := min(max((s.Width()-size.X-narrowestPanel)/5, 2), 6)
	width := min(s.Width()-size.X-gap-1, widestPanel)
	if width > narrowestPanel+6 && width < widestPanel {
		width-- // leaves a margin on the left too
	}
	all := centred(s.Bounds(), size.X+gap+width, max(size.Y, usualPanelHeight))
	board := centred(box(all.Min.X, all.Min.Y, size.X, all.Dy()), size.X, size.Y)
	p.placing = placing{board.Min.Add(frameInset), cell}

	if p.covered() {
		s.drawFrame(p.placing, l)
		s.writeCentred(p.placing.face(image.Rectangle{Max: l.size}), s.marker.strong(), p.T("play.paused.title"))
	} else {
		p.drawBoard(s, p.placing, p.picture(l))
	}
	if p.covered() || p.goalShown {
		s.onClick(board, p.uncover)
	}
	p.drawPanel(s, box(all.Max.X-width, all.Min.Y+1, width, all.Dy()-1))
}

func (p *playScreen) picture(l layout) picture {
	shown := picture{layout: l, roles: p.match.stored.Roles}
	if p.goalShown {
		shown.pieces = l.goal
		return shown
	}
	shown.held, shown.blind = p.held, p.spec().Variant == "blind" && p.match.Started() && p.win == nil
	shown.shifts, _ = p.shifts()
	if p.takesMoves() && !l.numbered && p.held == "" {
		shown.cursor = new(p.cursorCell(l))
	}
	if p.hint != nil {
		if shown.hinted = p.hint.Piece; p.hint.told && p.drag == nil {
			shown.way = p.hint.way
		}
	}
	return shown
}

func (p *playScreen) drawPanel(s *sheet, area image.Rectangle) {
	tall := area.Dy() >= tallPanel-1
	p.drawHeading(s, &area)
	p.drawFigures(s, &area, tall)
	area.Min.Y++

	// What there is to say comes before the keys, which the help lists too.
	troubles, status := p.noticeTexts(), p.status()
	if p.match.stored.Assisted && p.win == nil {
		status = append(status, p.T("play.assisted"))
	}
	if p.match.saveErr != nil {
		troubles = append([]string{p.saveFailure(p.match.saveErr).Error()}, troubles...)
	}
	floor := area
	for _, trouble := range troubles {
		s.paragraph(&area, shorten(trouble, 3*area.Dx()), s.accent.strong())
	}
	for _, sentence := range status {
		s.paragraph(&area, sentence, s.text)
	}
	if area != floor {
		area.Min.Y++
	}
	p.drawButtons(s, &area, p.buttons())
	if area.Max.Y--; p.win != nil {
		p.drawAfterWin(s, area)
	}
}

func (p *playScreen) drawHeading(s *sheet, area *image.Rectangle) {
	info := p.match.stored.Puzzle
	title, details := p.puzzleTitle(info), p.puzzleDetails(info)
	if info.Difficulty != nil {
		details = gauge("●", "○", *info.Difficulty, 5)
	}
	if p.win != nil {
		title, details = p.T("win.title"), joined(title, p.puzzleDetails(info))
	}
	if outcome := p.match.stored.Outcome; outcome != nil && info.Par != nil {
		s.writeRight(area.Max.X, area.Min.Y, starsText(outcome.Stars), s.gold)
	}
	s.line(area, title, s.accent.strong())
	s.line(area, details, s.soft)
	area.Min.Y++
}

// figure is a number with its name, and what it is to be compared with.
type figure struct{ name, value, against string }

func (p *playScreen) figures() []figure {
	g, stored := p.match, p.match.stored
	race, ms := stored.Puzzle.Kind == puzzle.KindTiles, g.clockMS(p.now())
	count := figure{name: p.T("play.moves"), value: strconv.Itoa(g.Count())}
	if par := stored.Puzzle.Par; par != nil {
		count.against = " / " + p.T("play.par", "Par", *par)
	}
	clock, third := figure{name: p.T("play.time"), value: clockText(ms)}, figure{name: p.T("play.best"), value: nothing}
	if race && g.Won() {
		clock.value = raceText(ms)
	}
	switch outcome := stored.Outcome; {
	case outcome != nil && race:
		third = figure{name: p.T("play.pace"), value: fmt.Sprintf("%.2f", outcome.Result.MovesPerSecond)}
	case outcome != nil && outcome.Efficiency != nil:
		third = figure{name: p.T("play.efficiency"), value: fmt.Sprintf("%.0f%%", 100**outcome.Efficiency)}
	case race:
		third.value = timeOrNothing(stored.BestTimeMS)
	case stored.Best != nil:
		third.value = strconv.Itoa(*stored.Best)
	}
	return []figure{count, clock, third}
}

func (p *playScreen) drawFigures(s *sheet, area *image.Rectangle, tall bool) {
	figures := p.figures()
	column := 0
	for _, f := range figures {
		column = max(column, widthOf(f.name)+2)
	}
	for i, f := range figures {
		x, y, digits := area.Min.X+column, area.Min.Y, large(f.value, 1)
		end := x + digits.width()
		if tall && s.painted() && i < 2 && end+widthOf(f.against) <= area.Max.X {
			s.stamp(x, 2*y, digits, s.text)
			y, area.Min.Y = y+1, y+3
		} else {
			end = s.write(x, y, f.value, s.text.strong())
		}
		s.write(area.Min.X, y, f.name, s.soft)
		s.write(end, y, f.against, s.soft)
		area.Min.Y++
	}
}

// status is what there is to say about the game now.
func (p *playScreen) status() []string {
	switch {
	case p.thinking():
		return []string{p.T("play.thinking")}
	case p.win != nil:
		return []string{p.verdict()}
	case p.covered():
		return nil
	case p.goalShown:
		return []string{p.T("tui.goal")}
	case p.tour != nil:
		return []string{p.T("play.touring", "Done", p.tour.done, "Total", len(p.tour.moves))}
	case p.hint != nil:
		return p.hintWords()
	case p.overtaken:
		return []string{p.T("play.overtaken")}
	case p.unsolvable && p.trouble == nil:
		return []string{p.T("errors.game.unsolvable")}
	case p.held != "" && len(p.openSides()) == 0:
		return []string{p.T("tui.stuck")}
	case !p.match.Started():
		return []string{p.aim()}
	case p.resumed:
		return []string{p.T("play.earlier.resumed")}
	}
	return nil
}

func (p *playScreen) aim() string {
	l := p.layout()
	switch gate, open := l.gate(); {
	case open:
		return p.T("play.aim.gate", "Name", p.pieceName(l, p.match.stored.Roles, gate.ID))
	case !l.numbered:
		return p.T("play.aim.marked")
	case p.spec().Variant == "blind":
		return p.T("play.aim.blind")
	}
	return p.T("play.aim.tiles")
}

func (p *playScreen) hintWords() []string {
	h := p.hint
	name := p.pieceName(p.layout(), p.match.stored.Roles, h.Piece)
	advice := p.T("tui.hint.name", "Name", name)
	if h.told {
		advice = p.T("play.hint.move", "Name", name, "Ways", p.wayWords(h.way))
	}
	switch {
	case h.Reason != nil:
		return []string{p.Text(*h.Reason), advice}
	case h.Exact:
		return []string{advice, p.T("play.left", "Count", h.Remaining)}
	}
	return []string{advice, p.T("play.left.about", "Count", h.Remaining)}
}
