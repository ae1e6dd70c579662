package puzzle

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/huarong/huarong/blocks"
)

// Blocks is the classic puzzle.
type Blocks struct {
	At     blocks.Position
	Target blocks.Goal
}

// Kind implements Puzzle.
func (Blocks) Kind() Kind { return KindBlocks }

// Position implements Puzzle.
func (b Blocks) Position() string { return b.At.String() }

// Goal implements Puzzle.
func (b Blocks) Goal() string { return b.Target.String() }

// Size implements Puzzle.
func (b Blocks) Size() (columns, rows int) { return b.At.Columns(), b.At.Rows() }

// Solved implements Puzzle.
func (b Blocks) Solved() bool { return b.Target.Reached(b.At) }

// Metric implements Puzzle.
func (Blocks) Metric(asked Metric) Metric { return cmp.Or(asked, Moves) }

// ParseLine implements Puzzle.
func (Blocks) ParseLine(text string) (Line, error) {
	line, err := blocks.ParseLine(text)
	return BlockLine(line), err
}

// Play implements Puzzle.
func (b Blocks) Play(moves ...Move) (Puzzle, error) {
	at, err := b.At.Apply(Line(moves).ofBlocks()...)
	if err != nil {
		return nil, err
	}
	return Blocks{at, b.Target}, nil
}

// LegalMoves implements Puzzle.
func (b Blocks) LegalMoves() []Move { return BlockLine(b.At.LegalMoves()) }

// Movers implements Puzzle.
func (Blocks) Movers(move Move) []string { return []string{string(move.block)} }

// LowerBound implements Puzzle.
func (Blocks) LowerBound(Metric) int { return 0 }

// View implements Puzzle.
func (b Blocks) View() View {
	v := View{Size: image.Pt(b.Size()), Pieces: b.pieces(), Goal: blockPieces(b.Target.Pieces())}
	for y := range v.Size.Y {
		for x := range v.Size.X {
			if b.At.At(x, y) == blocks.Wall {
				v.Walls = append(v.Walls, image.Pt(x, y))
			}
		}
	}
	return paintBlocks(v)
}

// paintBlocks completes a view that has only cells: it adds the roles, the tones and the exit.
func paintBlocks(v View) View {
	slices.SortFunc(v.Goal, byID)
	roles := rolesOf(v)
	for _, pieces := range [][]Piece{v.Pieces, v.Goal} {
		for i := range pieces {
			piece := &pieces[i]
			piece.Role = roles[piece.ID]
			piece.Tone = blockTone(*piece, slices.IndexFunc(v.Goal, func(wanted Piece) bool { return wanted.ID == piece.ID }))
		}
	}
	v.Exit = exitOf(v)
	v.MarksGoal = v.Exit == nil
	return v
}

func byID(p, q Piece) int { return strings.Compare(p.ID, q.ID) }

// exitOf opens the frame under the one piece of a goal, if that is a rectangle on the bottom edge.
func exitOf(v View) *Exit {
	if len(v.Goal) != 1 || !v.Goal[0].Rectangular() || v.Goal[0].Bounds().Max.Y != v.Size.Y {
		return nil
	}
	place := v.Goal[0].Bounds()
	return &Exit{v.Goal[0].ID, place.Min.X, place.Dx()}
}

func (b Blocks) pieces() []Piece { return blockPieces(b.At.Pieces()) }

func blockPieces(all []blocks.Piece) []Piece {
	pieces := make([]Piece, len(all))
	for i, block := range all {
		pieces[i].ID = string(block.Letter)
		for _, cell := range block.Cells {
			pieces[i].Cells = append(pieces[i].Cells, image.Pt(cell.Column, cell.Row))
		}
	}
	return pieces
}
