package cli

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/huarong/huarong/internal/puzzle"
)

// A cell of a block board, in characters, with one border.
const cellHeight = 2

// wideBoard is the number of columns beyond which cells are narrow.
const wideBoard = 8

func cellWidthOf(view puzzle.View) int {
	if view.Size.X > wideBoard {
		return 4
	}
	return 6
}

var axisSigns = map[puzzle.Axis]string{puzzle.Horizontal: " ↔", puzzle.Vertical: " ↕"}

// junctions is indexed by the borders that meet: 1 up, 2 down, 4 left, 8 right.
var junctions = strings.Split(" │││─┘┐┤─└┌├─┴┬┼", "")

// toneStyles colours the labels of the pieces that stand out.
var toneStyles = map[puzzle.Tone]ansi.Style{puzzle.Red: red, puzzle.Green: green}

// canvas has an entry for each column of the terminal. Wider text leaves the entries after it empty.
type canvas [][]string

// centre writes text in the middle of the columns from x on.
func (v canvas) centre(text string, x, y, width int) {
	length := ansi.StringWidth(text)
	x += (width - length) / 2
	clear(v[y][x : x+length])
	v[y][x] = text
}

func (c *console) drawBoard(view puzzle.View) []string {
	if view.Numbered {
		return drawTiles(view)
	}
	v, cellWidth := outline(view), cellWidthOf(view)
	for _, piece := range view.Pieces {
		letter := piece.ID + axisSigns[piece.Axis]
		if !piece.Rectangular() { // letter each cell
			for _, cell := range piece.Cells {
				v.centre(c.paint(toneStyles[piece.Tone], letter), cell.X*cellWidth+1, cell.Y*cellHeight+1, cellWidth-1)
			}
			continue
		}
		bounds := piece.Bounds()
		width, height := bounds.Dx()*cellWidth-1, bounds.Dy()*cellHeight-1
		label := fitLabel(letter, c.roleName(piece.Role), width, height)
		for i, line := range label {
			v.centre(c.paint(toneStyles[piece.Tone], line), bounds.Min.X*cellWidth+1, bounds.Min.Y*cellHeight+1+(height-len(label))/2+i, width)
		}
	}
	lines := make([]string, len(v))
	for y, row := range v {
		lines[y] = strings.Join(row, "")
	}
	return lines
}

// legend explains the rules that the drawings of a puzzle show.
func (c *console) legend(view puzzle.View) (lines []string) {
	if view.Gates != nil {
		lines = append(lines, c.T("cli.drawing.gate"))
	}
	if slices.ContainsFunc(view.Pieces, func(piece puzzle.Piece) bool { return piece.Axis != "" }) {
		lines = append(lines, c.T("cli.drawing.axis"))
	}
	for _, place := range view.Goal {
		standsIn := func(piece puzzle.Piece) bool {
			return piece.ID != place.ID && piece.Mark == place.Mark && piece.Tone == place.Tone
		}
		if place.Mark != "" && slices.ContainsFunc(view.Pieces, standsIn) {
			lines = append(lines, c.T("cli.drawing.any", "Letter", place.ID))
		}
	}
	return lines
}

func (c *console) roleName(role puzzle.Role) string {
	if role == "" {
		return ""
	}
	return c.T("piece.classic." + string(role))
}

// fitLabel gives the fullest label that the piece has room for.
func fitLabel(letter, name string, width, height int) []string {
	for _, label := range [][]string{{name, letter}, append(strings.Fields(name), letter), {name + " " + letter}, {name}} {
		if name != "" && len(label) <= height && widest(label) <= width {
			return label
		}
	}
	return []string{letter}
}

// No piece can have one of these for its name.
const emptyCell, wallCell, gateCell = ".", "#", "░░░"

// cellText is the id of the piece on a cell, or the sign of a wall, a gate or an empty cell. Off the board, all is wall.
func cellText(view puzzle.View, column, row int) string {
	cell := image.Pt(column, row)
	switch piece, taken := view.PieceAt(cell); {
	case taken:
		return piece.ID
	case slices.Contains(view.Walls, cell), !cell.In(image.Rectangle{Max: view.Size}):
		return wallCell
	case slices.Contains(view.Gates, cell):
		return gateCell
	}
	return emptyCell
}

// outline draws the frame, the walls, the gaps and the border of every piece.
func outline(view puzzle.View) canvas {
	v, cellWidth := make(canvas, view.Size.Y*cellHeight+1), cellWidthOf(view)
	for y := range v {
		v[y] = slices.Repeat([]string{" "}, view.Size.X*cellWidth+1)
	}
	for row := 0; row <= view.Size.Y; row++ {
		for column := 0; column <= view.Size.X; column++ {
			x, y := column*cellWidth, row*cellHeight
			here, left, above, across := cellText(view, column, row), cellText(view, column-1, row), cellText(view, column, row-1), cellText(view, column-1, row-1)
			meeting := 0
			for bit, border := range []bool{across != above, left != here, across != left, above != here} {
				if border {
					meeting |= 1 << bit
				}
			}
			v[y][x] = junctions[meeting]
			if above != here {
				v.centre(strings.Repeat("─", cellWidth-1), x+1, y, cellWidth-1)
			}
			if left != here {
				v[y+1][x] = "│"
			}
			if inside := row < view.Size.Y && column < view.Size.X; inside && (here == emptyCell || here == wallCell || here == gateCell) {
				v.centre(here, x+1, y+1, cellWidth-1)
			}
		}
	}
	return v
}

func drawTiles(view puzzle.View) []string {
	width := len(strconv.Itoa(view.Size.X*view.Size.Y-1)) + 1
	rule := strings.Repeat("─", view.Size.X*width+1)
	lines := []string{"┌" + rule + "┐"}
	for row := range view.Size.Y {
		var line strings.Builder
		for column := range view.Size.X {
			line.WriteString(padLeft(cellText(view, column, row), width))
		}
		lines = append(lines, "│"+line.String()+" │")
	}
	return append(lines, "└"+rule+"┘")
}
