package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// movesPerDrawing fills the height of the classic board.
const movesPerDrawing = 10

// guide leads someone with a wooden board through a solution: a drawing, the moves to make from
// it, and the next drawing to check against.
type guide struct {
	*console
	at     puzzle.Puzzle
	roles  map[string]puzzle.Role
	metric puzzle.Metric
	played int // in the metric
	total  int
}

func (c *console) walkThrough(response app.SolveResponse) error {
	start := response.Start
	g := &guide{console: c, at: start, roles: start.View().Roles(), metric: response.Metric}
	goal, err := puzzle.New(start.Goal(), start.Goal())
	if err != nil {
		return err
	}
	c.print(beside(g.titled("cli.solve.start", start), g.titled("cli.solve.goal", goal))...)
	if len(response.Moves) == 0 {
		return nil
	}
	g.total = *response.Length
	if err := g.stages(response); err != nil {
		return err
	}
	c.print("")
	c.print(g.draw(g.at)...)
	return nil
}

func (g *guide) stages(response app.SolveResponse) error {
	if len(response.Stages) == 0 {
		g.print("")
		return g.follow(response.Moves)
	}
	for _, stage := range response.Stages {
		g.print("", g.paint(bold, g.Text(stage.Message)))
		if err := g.follow(stage.Moves); err != nil {
			return err
		}
	}
	return nil
}

func (g *guide) follow(moves puzzle.Line) error {
	columns, rows := g.at.Size()
	for stretch := range slices.Chunk(moves, max(movesPerDrawing, columns*rows/2)) {
		drawing, lines := g.draw(g.at), []string{""}
		for _, move := range stretch {
			lines = append(lines, padLeft(strconv.Itoa(g.played+1), len(strconv.Itoa(g.total)))+". "+g.describe(move))
			g.played += puzzle.Line{move}.Length(g.metric)
			next, err := g.at.Play(move)
			if err != nil {
				return err
			}
			g.at = next
		}
		g.print(beside(drawing, lines)...)
	}
	return nil
}

func (g *guide) titled(titleID string, p puzzle.Puzzle) []string {
	return append([]string{g.paint(bold, g.T(titleID))}, g.draw(p)...)
}

func (g *guide) draw(p puzzle.Puzzle) []string {
	if board, ok := p.(puzzle.Blocks); ok {
		return g.drawBlocks(board.At, g.roles)
	}
	return drawTiles(p.(puzzle.Tiles).At)
}

// describe puts the next move into words.
func (g *guide) describe(move puzzle.Move) string {
	moved := g.at.Movers(move)
	if board, ok := g.at.(puzzle.Blocks); ok {
		return g.T("cli.move", "Piece", g.pointOut(board.At, moved[0][0]), "Path", g.path(move.Path()))
	}
	return g.T("cli.move.tiles", "Count", len(moved), "Tiles", strings.Join(moved, ", "), "Path", g.path(move.Path()))
}

// pointOut names a piece. Wooden soldiers are all alike, so one without a name of its own is also
// given by where it stands.
func (g *guide) pointOut(board blocks.Position, letter byte) string {
	role := g.roles[string(letter)]
	if role != "" && role != puzzle.Soldier && role != puzzle.General {
		return g.paint(roleStyles[role], g.roleName(role))
	}
	pieces := board.Pieces()
	cell := pieces[slices.IndexFunc(pieces, func(p blocks.Piece) bool { return p.Letter == letter })].Cells[0]
	return strings.TrimSpace(g.T("cli.move.piece", "Name", g.roleName(role), "Letter", string(letter), "Row", cell.Row+1, "Column", cell.Column+1))
}

func (g *guide) path(path []grid.Direction) string {
	words := ""
	for i, run := range grid.Runs(path) {
		leg := g.T("cli.direction." + string(rune(run[0])))
		if len(run) > 1 {
			leg = g.T("cli.direction.far", "Direction", leg, "Count", len(run))
		}
		if i > 0 {
			leg = g.T("cli.direction.then", "First", words, "Second", leg)
		}
		words = leg
	}
	return words
}
