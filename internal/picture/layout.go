package picture

import (
	"image"
	"slices"
	"strconv"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// piece is a block or a tile where it stands.
type piece struct {
	id    string
	box   image.Rectangle
	shape []image.Point // its cells, from the box's corner
}

func (p piece) isRectangle() bool { return len(p.shape) == p.box.Dx()*p.box.Dy() }

func tileID(tile int) string { return strconv.Itoa(tile) }

// piecesOf lists the pieces of a position, and those of its goal.
func piecesOf(p puzzle.Puzzle) (standing, wanted []piece) {
	if board, isTiles := p.(puzzle.Tiles); isTiles {
		return tilePieces(board.At), tilePieces(board.Target)
	}
	board := p.(puzzle.Blocks)
	return blockPieces(board.At.Pieces()), blockPieces(board.Target.Pieces())
}

func tilePieces(board tiles.Position) (pieces []piece) {
	for i, tile := range board.Cells() {
		if x, y := i%board.Columns(), i/board.Columns(); tile != tiles.Blank {
			pieces = append(pieces, piece{tileID(tile), image.Rect(x, y, x+1, y+1), []image.Point{{}}})
		}
	}
	return pieces
}

func blockPieces(all []blocks.Piece) (pieces []piece) {
	for _, block := range all {
		corner, columns, rows := block.Bounds()
		p := piece{id: string(block.Letter), box: image.Rect(0, 0, columns, rows).Add(image.Pt(corner.Column, corner.Row))}
		for _, cell := range block.Cells {
			p.shape = append(p.shape, image.Pt(cell.Column, cell.Row).Sub(p.box.Min))
		}
		pieces = append(pieces, p)
	}
	return pieces
}

func wallsOf(p puzzle.Puzzle) (walls []image.Point) {
	board, _ := p.(puzzle.Blocks) // tiles give an empty board
	for y := range board.At.Rows() {
		for x := range board.At.Columns() {
			if board.At.At(x, y) == blocks.Wall {
				walls = append(walls, image.Pt(x, y))
			}
		}
	}
	return walls
}

// middle is the middle of a rectangle, or of the most central cell of another shape, in cells.
func (p piece) middle() point {
	if p.isRectangle() {
		return pointOf(p.box.Size()).times(0.5)
	}
	spread := func(cell image.Point) (sum int) {
		for _, other := range p.shape {
			d := other.Sub(cell)
			sum += d.X*d.X + d.Y*d.Y
		}
		return sum
	}
	best := slices.MinFunc(p.shape, func(a, b image.Point) int { return spread(a) - spread(b) })
	return pointOf(best).plus(point{0.5, 0.5})
}

func stepOf(d grid.Direction) image.Point { return image.Pt(d.Offset()) }
