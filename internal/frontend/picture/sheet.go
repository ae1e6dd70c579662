package picture

import (
	"fmt"
	"strconv"

	"github.com/huarong/huarong/internal/puzzle"
)

// A sheet is measured in tenths of a millimetre, and fits one page of A4.
const (
	sheetWidth, sheetHeight = 2100, 2970
	sheetMargin, sheetTop   = 100, 260
	largestScale            = 1.4
	// A cell of a PNG has at least this many pixels a side, which keeps its characters legible.
	leastCellPixels = 44
)

// sheet has a diagram for each turn, and one of the end.
func (a *artist) sheet(tale story) page {
	board := a.boardSize()
	textSize := max(52, min(board.x, board.y)/9)
	slot := board.plus(point{textSize, 1.9 * textSize})
	columns, scale := arrange(len(tale.turns)+1, slot, textSize)

	const room = sheetWidth - 2*sheetMargin
	pitch := slot.times(scale)
	if columns > 1 { // the rows reach both margins, unless that tears them apart
		pitch.x = min((room-board.x*scale)/float64(columns-1), 1.2*pitch.x)
	}

	title, subtitle := a.heading(tale)
	sheet := page{
		title: title, description: a.start.Position() + "\n" + subtitle, ground: white,
		pixels: max(0.8, leastCellPixels/(cell*scale)), millimetres: 0.1,
		parts: []placed{
			a.write(title, 84, ink).within(room * 0.6).from(point{sheetMargin, sheetMargin + 36}),
			a.write(subtitle, 44, ink).upTo(point{sheetWidth - sheetMargin, sheetMargin + 48}),
			a.write(a.words.T("cli.picture.key"), 32, softInk).from(point{sheetMargin, sheetMargin + 112}),
		},
	}
	frame, marks := a.frame(white), a.goalMarks() // the marks go on the first diagram alone
	add := func(i int, at puzzle.Puzzle, t turn, number, words string) {
		line := 0.62 * textSize
		count := a.write(number, textSize, redInk).within(board.x)
		caption := a.write(words, 0.85*textSize, softInk).within(max(board.x-count.width-textSize/2, 0))
		corner := point{sheetMargin + float64(i%columns)*pitch.x, sheetTop + float64(i/columns)*pitch.y}
		diagram := group(count.from(point{6, line}), caption.upTo(point{board.x - 6, line}), a.diagram(frame, marks, at, t).moved(point{0, 1.3 * textSize}))
		sheet.parts = append(sheet.parts, diagram.scaled(scale).moved(corner))
		sheet.size = point{sheetWidth, corner.y + (slot.y-0.6*textSize)*scale + sheetMargin}
	}
	for i, t := range tale.turns {
		add(i, t.from, t, t.number(), a.moverName(t))
		marks = group()
	}
	add(len(tale.turns), tale.end, turn{}, a.ending(tale), "")
	return sheet
}

// arrange finds the number of columns that lets the diagrams be largest.
func arrange(diagrams int, slot point, gutter float64) (columns int, scale float64) {
	for across := 1; across <= diagrams; across++ {
		down := (diagrams + across - 1) / across
		fit := min(
			(sheetWidth-2*sheetMargin)/(float64(across)*slot.x-gutter),
			(sheetHeight-sheetTop-sheetMargin)/(float64(down)*slot.y), largestScale,
		)
		if fit >= scale {
			columns, scale = across, fit
		}
	}
	return columns, scale
}

func (a *artist) diagram(frame, marks placed, at puzzle.Puzzle, t turn) placed {
	parts := []placed{frame}
	standing := piecesOf(at)
	for _, p := range standing {
		parts = append(parts, a.piece(p, manner{held: t.moves(p)}))
	}
	if parts = append(parts, marks); len(t.path) > 0 {
		parts = append(parts, a.arrow(t, standing))
	}
	return group(parts...)
}

// number is a turn's place in the count. A push of several tiles takes several.
func (t turn) number() string {
	if t.after == t.before+1 {
		return strconv.Itoa(t.after)
	}
	return fmt.Sprintf("%d–%d", t.before+1, t.after)
}

// moverName is empty for tiles, whose numbers would be taken for the count's.
func (a *artist) moverName(t turn) string {
	if a.drawsTiles() {
		return ""
	}
	return a.name(t.movers[0])
}

func (a *artist) ending(tale story) string {
	if tale.end.Solved() {
		return a.words.T("cli.picture.won")
	}
	return a.words.T("cli.picture.end")
}
