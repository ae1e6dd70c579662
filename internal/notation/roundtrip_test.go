package notation_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

// shapeOf is 0 for the 2×2, then 1 horizontal, 2 vertical and 3 single, as in the hex code.
func shapeOf(p blocks.Piece) int {
	_, columns, rows := p.Bounds()
	return (2 - rows) + (2-columns)*2
}

// spell writes a mark for each cell of a 4×5 board.
func spell(board blocks.Position, gap string, mark func(index int, p blocks.Piece, corner bool) string) []string {
	cells := slices.Repeat([]string{gap}, 20)
	for i, p := range board.Pieces() {
		for j, cell := range p.Cells {
			cells[cell.Row*4+cell.Column] = mark(i, p, j == 0)
		}
	}
	return cells
}

func join(cells []string, columns int, between, rowEnd string) string {
	var lines []string
	for row := range slices.Chunk(cells, columns) {
		lines = append(lines, strings.Join(row, between))
	}
	return strings.Join(lines, rowEnd)
}

func hexCode(board blocks.Position) string {
	corner, bits := 0, ""
	for i, mark := range spell(board, "00", func(_ int, p blocks.Piece, first bool) string {
		return map[bool]string{true: []string{"square", "01", "10", "11"}[shapeOf(p)]}[first]
	}) {
		if mark == "square" {
			corner = i
		} else {
			bits += mark
		}
	}
	code, _ := strconv.ParseUint(bits+strings.Repeat("0", 32-len(bits)), 2, 32)
	return fmt.Sprintf("0x%X%08X", corner, code)
}

func anchorDigits(board blocks.Position) string {
	return strings.Join(spell(board, "0", func(_ int, p blocks.Piece, corner bool) string {
		return map[bool]string{true: string("5432"[shapeOf(p)]), false: "1"}[corner]
	}), "")
}

func klotskiJSON(board blocks.Position) string {
	var list []string
	for _, p := range board.Pieces() {
		corner, columns, rows := p.Bounds()
		list = append(list, fmt.Sprintf(`{"shape":[%d,%d],"position":[%d,%d]}`, rows, columns, corner.Row, corner.Column))
	}
	return `{"blocks":[` + strings.Join(list, ",") + `],"boardSize":[5,4]}`
}

func blockForms(board blocks.Position) []string {
	characters := map[byte]string{'C': "曹", 'G': "關", 'F': "张", 'Z': "赵", 'M': "马", 'H': "黄", 'a': "兵", 'b': "兵", 'c': "卒", 'd': "卒"}
	letters := spell(board, "@", func(_ int, p blocks.Piece, _ bool) string { return string(p.Letter) })
	return []string{
		hexCode(board), anchorDigits(board), klotskiJSON(board), strings.Join(letters, ""), "My board\n" + join(letters, 4, " ", "\n"),
		join(spell(board, "空", func(_ int, p blocks.Piece, _ bool) string { return characters[p.Letter] }), 4, "", "\n"),
		join(spell(board, "0", func(_ int, p blocks.Piece, _ bool) string { return strconv.Itoa(shapeOf(p) + 1) }), 4, "", "/"),
		"{" + join(spell(board, "0", func(i int, _ blocks.Piece, _ bool) string { return strconv.Itoa(i + 1) }), 4, ",", "},{") + "}",
	}
}

func TestBlockFormsRoundTrip(t *testing.T) {
	var traditional []levels.Level
	for _, pack := range levels.Packs()[1:8] {
		traditional = append(traditional, pack.Levels...)
	}
	rapid.Check(t, func(t *rapid.T) {
		board := rapid.SampledFrom(traditional).Draw(t, "level").Puzzle().(puzzle.Blocks).At
		for _, choice := range rapid.SliceOf(rapid.IntRange(0, 99)).Draw(t, "moves") {
			moves := board.LegalMoves()
			board, _ = board.Apply(moves[choice%len(moves)])
		}
		for _, text := range blockForms(board) {
			p, err := notation.Read(text, notation.Options{})
			if err != nil || anchorDigits(p.(puzzle.Blocks).At) != anchorDigits(board) {
				t.Fatalf("%s, written %q, reads as %v, %v", board, text, p, err)
			}
		}
	})
}

func TestTileFormsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		columns, rows := rapid.IntRange(2, 20).Draw(t, "columns"), rapid.IntRange(2, 20).Draw(t, "rows")
		cells := make([]string, columns*rows)
		for i := range cells {
			cells[i] = strconv.Itoa(i)
		}
		cells = rapid.Permutation(cells).Draw(t, "tiles")
		want, size := join(cells, columns, " ", "/"), fmt.Sprintf("%dx%d", columns, rows)
		cells[slices.Index(cells, "0")] = rapid.SampledFrom([]string{"0", "_", ".", "x", "-", "", strconv.Itoa(len(cells))}).Draw(t, "blank")
		between := rapid.SampledFrom([]string{",", ", ", ";", "\t", "，"}).Draw(t, "separator")
		for text, options := range map[string]notation.Options{
			"Today's board\r\n" + join(cells, columns, between, "\r\n"):        {},
			"[[" + join(cells, columns, ",", "], [") + "]]":                    {},
			size + ":" + strings.NewReplacer(" ", ",", "/", ",").Replace(want): {},
			strings.Join(cells, between):                                       {Size: size},
		} {
			if p, err := notation.Read(text, options); err != nil || p.Position() != want {
				t.Fatalf("%q reads as %v, %v", text, p, err)
			}
		}
	})
}
