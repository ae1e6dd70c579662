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
const cellWidth, cellHeight = 6, 2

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
	v := outline(view)
	for _, piece := range view.Pieces {
		if !piece.Rectangular() { // letter each cell
			for _, cell := range piece.Cells {
				v.centre(piece.ID, cell.X*cellWidth+1, cell.Y*cellHeight+1, cellWidth-1)
			}
			continue
		}
		bounds := piece.Bounds()
		width, height := bounds.Dx()*cellWidth-1, bounds.Dy()*cellHeight-1
		label := fitLabel(piece.ID, c.roleName(piece.Role), width, height)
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

const emptyCell, wallCell = ".", "#"

// cellText is the id of the piece on a cell, or the sign of a wall or of an empty cell. Off the board, all is wall.
func cellText(view puzzle.View, column, row int) string {
	cell := image.Pt(column, row)
	switch piece, taken := view.PieceAt(cell); {
	case taken:
		return piece.ID
	case slices.Contains(view.Walls, cell), !cell.In(image.Rectangle{Max: view.Size}):
		return wallCell
	}
	return emptyCell
}

// outline draws the frame, the walls, the gaps and the border of every piece.
func outline(view puzzle.View) canvas {
	v := make(canvas, view.Size.Y*cellHeight+1)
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
			if inside := row < view.Size.Y && column < view.Size.X; inside && (here == emptyCell || here == wallCell) {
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
