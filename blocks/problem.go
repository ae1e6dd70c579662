package blocks

import (
	"cmp"
	"image"
	"slices"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// problem is a position and its options, as the searches want them: without letters.
type problem struct {
	start Position
	goal  Goal
	board search.Board
	// classes holds the pieces of the start, in the order of the board's classes.
	classes [][]Piece
}

func newProblem(start Position, options Options) (*problem, error) {
	metric, err := grid.ParseMetric(string(options.Metric))
	if err != nil {
		return nil, err
	}
	goal := options.Goal
	if goal == (Goal{}) {
		goal, err = DefaultGoal(start)
	} else {
		err = goal.fits(start)
	}
	if err != nil {
		return nil, err
	}
	p := &problem{start: start, goal: goal, board: search.Board{Columns: start.columns, Rows: start.Rows(), Metric: cmp.Or(metric, Moves)}}
	for _, piece := range start.Pieces() {
		if class := p.classOf(start, piece); class >= 0 {
			p.classes[class] = append(p.classes[class], piece)
		} else {
			p.classes = append(p.classes, []Piece{piece})
		}
	}
	for _, pieces := range p.classes {
		p.board.Classes = append(p.board.Classes, p.describe(pieces))
	}
	for _, place := range goal.Pieces() {
		p.board.Targets = append(p.board.Targets, p.targetOf(place))
	}
	return p, nil
}

// classOf finds the class that a piece of some position belongs to, or returns -1. The pieces of a
// class have one shape and the same rules. One that the goal asks for by name is a class alone.
func (p *problem) classOf(at Position, piece Piece) int {
	return slices.IndexFunc(p.classes, func(class []Piece) bool {
		letter, model := piece.Letter, class[0].Letter
		return (letter == model || !p.isNamed(letter) && !p.isNamed(model)) &&
			at.rules.passes(letter) == p.start.rules.passes(model) &&
			at.rules.allows(letter, Up) == p.start.rules.allows(model, Up) &&
			at.rules.allows(letter, Left) == p.start.rules.allows(model, Left) && piece.hasShapeOf(class[0])
	})
}

func (p *problem) isNamed(letter byte) bool {
	return len(p.goal.shown.piece(letter).Cells) > 0 && !p.goal.TakesAny(letter)
}

func (p *problem) describe(pieces []Piece) search.Class {
	class := search.Class{Count: len(pieces)}
	for _, cell := range pieces[0].shape() {
		class.Shape = append(class.Shape, image.Pt(cell.Column, cell.Row))
	}
	for i, d := range grid.Directions {
		class.Moves[i] = p.start.rules.allows(pieces[0].Letter, d)
	}
	bare := p.start.only(isWall)
	for _, piece := range pieces {
		if _, known := slices.BinarySearch(class.Places, bare.index(piece.Cells[0])); known {
			continue
		}
		for route := range bare.routesOf(piece) {
			class.Places = append(class.Places, bare.index(piece.Cells[0].plus(route.shift)))
		}
		slices.Sort(class.Places)
	}
	return class
}

func (p *problem) targetOf(place Piece) search.Target {
	target := search.Target{Cell: p.start.index(place.Cells[0])}
	for class, pieces := range p.classes {
		model := pieces[0]
		if model.Letter == place.Letter || p.goal.TakesAny(place.Letter) && !p.isNamed(model.Letter) && model.hasShapeOf(place) {
			target.Classes = append(target.Classes, class)
		}
	}
	return target
}

// layoutOf returns nil for a position with another floor or other pieces, or with a piece where it could never get.
func (p *problem) layoutOf(at Position) search.Layout {
	if at.columns != p.start.columns || at.only(isWall).cells != p.start.only(isWall).cells || at.rules.gates != p.start.rules.gates {
		return nil
	}
	firstCells := make([]search.Layout, len(p.classes))
	for _, piece := range at.Pieces() {
		class, first := p.classOf(at, piece), at.index(piece.Cells[0])
		if class < 0 || !slices.Contains(p.board.Classes[class].Places, first) {
			return nil
		}
		firstCells[class] = append(firstCells[class], uint16(first))
	}
	if !slices.EqualFunc(firstCells, p.classes, func(cells search.Layout, pieces []Piece) bool { return len(cells) == len(pieces) }) {
		return nil
	}
	return slices.Concat(firstCells...)
}

// positionOf gives a layout the letters of the start.
func (p *problem) positionOf(layout search.Layout) Position {
	at := p.start.only(isWall)
	cells := []byte(at.cells)
	for i, piece := range slices.Concat(p.classes...) {
		for _, cell := range piece.Cells {
			cells[int(layout[i])+at.index(cell.minus(piece.Cells[0]))] = piece.Letter
		}
	}
	at.cells = string(cells)
	return at
}

// lineThrough puts letters and paths back on a list of layouts, of which the first is that of the position.
func lineThrough(at Position, layouts []search.Layout) Line {
	var line Line
	for i, after := range layouts[1:] {
		from, to := layouts[i].MoveTo(after)
		piece, shift := at.piece(at.cells[from]), at.cell(to).minus(at.cell(from))
		for route := range at.routesOf(piece) {
			if route.shift == shift {
				line = append(line, Move{piece.Letter, route.path})
				break
			}
		}
		at = at.moved(piece, shift)
	}
	return line.Merged()
}
