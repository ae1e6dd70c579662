package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// movesPerDrawing fills the height of the classic board.
const movesPerDrawing = 10

// solutionPrinter prints a solution for someone with a wooden board: a drawing, the moves to make from
// it, and the next drawing to check against.
type solutionPrinter struct {
	*console
	at     puzzle.Puzzle
	view   puzzle.View // of the start
	metric puzzle.Metric
	played int // in the metric
	total  int
}

func (c *console) printSolution(response app.SolveResponse) error {
	start := response.Start
	p := &solutionPrinter{console: c, at: start, view: start.View(), metric: response.Metric}
	goal := p.view
	goal.Pieces = goal.Goal
	from, to := p.titled("cli.solve.start", p.view), p.titled("cli.solve.goal", goal)
	if !goal.Numbered && goal.Size.X > wideBoard {
		c.print(append(from, to...)...)
	} else {
		c.print(beside(from, to)...)
	}
	c.print(c.legend(p.view)...)
	if len(response.Moves) == 0 {
		return nil
	}
	p.total = *response.Length
	if err := p.printStages(response); err != nil {
		return err
	}
	c.print("")
	c.print(p.drawBoard(p.view.At(p.at))...)
	return nil
}

func (p *solutionPrinter) printStages(response app.SolveResponse) error {
	if len(response.Stages) == 0 {
		p.print("")
		return p.printMoves(response.Moves)
	}
	for _, stage := range response.Stages {
		p.print("", p.paint(bold, p.Text(stage.Message)))
		if err := p.printMoves(stage.Moves); err != nil {
			return err
		}
	}
	return nil
}

func (p *solutionPrinter) printMoves(moves puzzle.Line) error {
	for part := range slices.Chunk(moves, max(movesPerDrawing, p.view.Size.X*p.view.Size.Y/2)) {
		drawing, lines := p.drawBoard(p.view.At(p.at)), []string{""}
		for _, move := range part {
			lines = append(lines, padLeft(strconv.Itoa(p.played+1), len(strconv.Itoa(p.total)))+". "+p.describe(move))
			p.played += puzzle.Line{move}.Length(p.metric)
			next, err := p.at.Play(move)
			if err != nil {
				return err
			}
			p.at = next
		}
		p.print(beside(drawing, lines)...)
	}
	return nil
}

func (p *solutionPrinter) titled(titleID string, view puzzle.View) []string {
	return append([]string{p.paint(bold, p.T(titleID))}, p.drawBoard(view)...)
}

// describe puts the next move into words.
func (p *solutionPrinter) describe(move puzzle.Move) string {
	moved := p.at.Movers(move)
	if !p.view.Numbered {
		return p.T("cli.move", "Piece", p.pieceName(moved[0]), "Path", p.pathText(move.Path()))
	}
	return p.T("cli.move.tiles", "Count", len(moved), "Tiles", strings.Join(moved, ", "), "Path", p.pathText(move.Path()))
}

// pieceName names a piece. Wooden soldiers are all alike, so one without a name of its own is also
// given by where it stands.
func (p *solutionPrinter) pieceName(id string) string {
	piece, _ := p.view.At(p.at).Piece(id)
	if piece.Role != "" && piece.Role != puzzle.Soldier && piece.Role != puzzle.General {
		return p.paint(toneStyles[piece.Tone], p.roleName(piece.Role))
	}
	cell := piece.Cells[0]
	return strings.TrimSpace(p.T("cli.move.piece", "Name", p.roleName(piece.Role), "Letter", id, "Row", cell.Y+1, "Column", cell.X+1))
}

func (p *solutionPrinter) pathText(path []grid.Direction) string {
	words := ""
	for i, run := range grid.Runs(path) {
		leg := p.T("cli.direction." + string(rune(run[0])))
		if len(run) > 1 {
			leg = p.T("cli.direction.far", "Direction", leg, "Count", len(run))
		}
		if i > 0 {
			leg = p.T("cli.direction.then", "First", words, "Second", leg)
		}
		words = leg
	}
	return words
}
