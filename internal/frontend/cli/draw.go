package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// A cell of a block board, in characters, with one border.
const cellWidth, cellHeight = 6, 2

// junctions is indexed by the borders that meet: 1 up, 2 down, 4 left, 8 right.
var junctions = strings.Split(" │││─┘┐┤─└┌├─┴┬┼", "")

var roleStyles = map[puzzle.Role]ansi.Style{puzzle.Cao: red, puzzle.Guan: green}

// canvas has an entry for each column of the terminal. Wider text leaves the entries after it empty.
type canvas [][]string

// centre writes text in the middle of the columns from x on.
func (v canvas) centre(text string, x, y, width int) {
	length := ansi.StringWidth(text)
	x += (width - length) / 2
	clear(v[y][x : x+length])
	v[y][x] = text
}

func (c *console) drawBlocks(board blocks.Position, roles map[string]puzzle.Role) []string {
	v := outline(board)
	for _, piece := range board.Pieces() {
		corner, columns, rows := piece.Bounds()
		if len(piece.Cells) < columns*rows { // no rectangle: letter each cell
			for _, cell := range piece.Cells {
				v.centre(string(piece.Letter), cell.Column*cellWidth+1, cell.Row*cellHeight+1, cellWidth-1)
			}
			continue
		}
		role := roles[string(piece.Letter)]
		width, height := columns*cellWidth-1, rows*cellHeight-1
		label := fitLabel(string(piece.Letter), c.roleName(role), width, height)
		for i, line := range label {
			v.centre(c.paint(roleStyles[role], line), corner.Column*cellWidth+1, corner.Row*cellHeight+1+(height-len(label))/2+i, width)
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

// outline draws the frame, the walls, the gaps and the border of every piece.
func outline(board blocks.Position) canvas {
	v := make(canvas, board.Rows()*cellHeight+1)
	for y := range v {
		v[y] = slices.Repeat([]string{" "}, board.Columns()*cellWidth+1)
	}
	for row := 0; row <= board.Rows(); row++ {
		for column := 0; column <= board.Columns(); column++ {
			x, y := column*cellWidth, row*cellHeight
			here, left, above, across := board.At(column, row), board.At(column-1, row), board.At(column, row-1), board.At(column-1, row-1)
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
			if inside := row < board.Rows() && column < board.Columns(); inside && (here == blocks.Empty || here == blocks.Wall) {
				v.centre(string(here), x+1, y+1, cellWidth-1)
			}
		}
	}
	return v
}

func drawTiles(board tiles.Position) []string {
	width := len(strconv.Itoa(board.Columns()*board.Rows()-1)) + 1
	rule := strings.Repeat("─", board.Columns()*width+1)
	lines := []string{"┌" + rule + "┐"}
	for row := range slices.Chunk(board.Cells(), board.Columns()) {
		var line strings.Builder
		for _, tile := range row {
			label := strconv.Itoa(tile)
			if tile == tiles.Blank {
				label = "."
			}
			line.WriteString(padLeft(label, width))
		}
		lines = append(lines, "│"+line.String()+" │")
	}
	return append(lines, "└"+rule+"┘")
}
