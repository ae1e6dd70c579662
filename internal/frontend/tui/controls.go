package tui

import (
	"image"
	"math"
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
)

// selection is the cursor, the selected block and the state of the mouse.
type selection struct {
	held string
	// cursor is nil until it first moves.
	cursor  *image.Point
	drag    *drag
	hovered image.Point
}

// drag is a block under the mouse. Only letting go makes a move.
type drag struct {
	from image.Point
	// at is the board as the drag shows it, and travelled how far the block has come, in cells.
	at        puzzle.Puzzle
	travelled image.Point
	// isDrag is set once the pointer has gone too far for a click.
	isDrag bool
}

// cursorCell begins as the bottom row's leftmost empty cell, or else the empty cell nearest to that row's start.
func (p *playScreen) cursorCell(l layout) image.Point {
	if p.cursor != nil {
		return *p.cursor
	}
	start, nearest := image.Pt(0, l.Size.Y-1), math.MaxInt
	for i := range l.Size.X * l.Size.Y {
		cell := image.Pt(i%l.Size.X, i/l.Size.X)
		distance := cell.X + l.Size.Y - 1 - cell.Y
		if cell.Y == l.Size.Y-1 {
			distance -= l.Size.X
		}
		if l.empty(cell) && distance <= nearest {
			start, nearest = cell, distance
		}
	}
	return start
}

// pressDirection answers a direction key.
func (p *playScreen) pressDirection(d grid.Direction) {
	p.drag = nil
	switch l := p.layout(); {
	case l.Numbered && p.settings.ReverseArrows:
		p.move(puzzle.Push(d.Opposite(), 1))
	case l.Numbered:
		p.move(puzzle.Push(d, 1))
	case p.held != "":
		p.move(puzzle.BlockMove(p.held, d))
	default:
		from := p.cursorCell(l)
		crossed, _ := l.PieceAt(from)
		to := from.Add(offset(d))
		for crossed.Covers(to) {
			to = to.Add(offset(d))
		}
		if l.contains(to) {
			p.cursor = &to
		}
	}
}

// toggleSelect selects the block under the cursor, or releases the selected one.
func (p *playScreen) toggleSelect() {
	l := p.layout()
	if held, holding := l.Piece(p.held); holding {
		p.selection = selection{cursor: &held.Cells[0]}
	} else if under, found := l.PieceAt(p.cursorCell(l)); found {
		p.selection = selection{held: under.ID}
	}
}

// selectNextBlock selects the next block that can move.
func (p *playScreen) selectNextBlock() {
	var free []string
	for _, move := range p.game.Position().LegalMoves() {
		free = append(free, p.game.Position().Movers(move)...)
	}
	slices.Sort(free)
	if next, found := first(free, func(id string) bool { return id > p.held }); found {
		p.selection = selection{held: next}
	} else if len(free) > 0 {
		p.selection = selection{held: free[0]}
	}
}

// openSides lists the ways that the held block can go.
func (p *playScreen) openSides() (open []grid.Direction) {
	for _, d := range grid.Directions {
		if _, err := p.game.Position().Play(puzzle.BlockMove(p.held, d)); err == nil {
			open = append(open, d)
		}
	}
	return open
}

// moveButtons explains the keys that move pieces.
func (p *playScreen) moveButtons() []button {
	label := func(action string) string { return p.keyLabel(p.keyOf(action)) }
	arrowKeys := label("left") + label("up") + label("down") + label("right")
	if p.game.stored.View.Numbered {
		return []button{{arrowKeys, p.T("tui.slide"), nil}}
	}
	arrowsLabel, selectLabel := p.T("tui.cursor"), p.T("tui.take")
	if p.held != "" {
		arrowsLabel, selectLabel = p.T("tui.slide"), p.T("tui.release")
	}
	return []button{{arrowKeys, arrowsLabel, nil}, {p.keyOf("select"), selectLabel, p.toggleSelect}, {tab, p.T("tui.next-piece"), p.selectNextBlock}}
}

func (p *playScreen) mouseDown(at image.Point) {
	if !p.takesMoves() {
		return
	}
	l, cell := p.layout(), p.placement.cellAt(at)
	under, found := l.PieceAt(cell)
	switch {
	case l.Numbered:
		p.hovered = cell
		p.pushUpTo(under.ID)
	case found:
		p.selection = selection{held: under.ID, drag: &drag{from: at, at: p.game.Position()}}
	}
}

// pushUpTo slides a tile in the blank's row or column, and those between.
func (p *playScreen) pushUpTo(id string) {
	board := p.game.Position()
	for _, move := range board.LegalMoves() {
		if movers := board.Movers(move); movers[len(movers)-1] == id {
			p.move(move)
		}
	}
}

func (p *playScreen) mouseMoved(at image.Point) {
	cell := p.placement.cellAt(at)
	if p.drag != nil {
		p.drag.follow(p.held, at, p.placement.cell)
	} else if p.settings.Hover && cell != p.hovered && p.layout().Numbered {
		p.mouseDown(at)
	}
}

// follow takes the block toward the pointer a cell at a time, so that it goes round corners and never through another.
func (d *drag) follow(id string, pointer, cell image.Point) {
	delta := pointer.Sub(d.from)
	d.isDrag = d.isDrag || delta.Y != 0 || delta.X*delta.X > 1
	step := func(x, y float64) bool {
		if math.Abs(x+y) <= 0.5 {
			return false
		}
		next, err := d.at.Play(puzzle.BlockMove(id, directionOf(x, y)))
		if err == nil {
			d.at, d.travelled = next, d.travelled.Add(offset(directionOf(x, y)))
		}
		return err == nil
	}
	for moved := true; moved; {
		x := float64(delta.X)/float64(cell.X) - float64(d.travelled.X)
		y := float64(delta.Y)/float64(cell.Y) - float64(d.travelled.Y)
		moved = x*x >= y*y && step(x, 0) || step(0, y) || step(x, 0)
	}
}

func (p *playScreen) mouseUp(at image.Point) {
	d := p.drag
	if d == nil {
		return
	}
	d.follow(p.held, at, p.placement.cell)
	p.drag = nil
	if !d.isDrag {
		p.clickSide(d.from)
		return
	}
	board := p.game.Position()
	for _, move := range board.LegalMoves() {
		if next, err := board.Play(move); err == nil && next == d.at {
			p.move(move)
			p.animation = nil // the block is there already
			return
		}
	}
}

// clickSide sends the held block toward the side that was clicked, its diagonals dividing the sides, or
// to its only open side. A piece with an axis has only two sides.
func (p *playScreen) clickSide(at image.Point) {
	held, _ := p.layout().Piece(p.held)
	face := p.placement.face(held.Bounds())
	at = at.Sub(face.Min)
	x, y := (float64(at.X)+0.5)/float64(face.Dx())-0.5, (float64(at.Y)+0.5)/(float64(face.Dy())+0.5)-0.5
	switch held.Axis {
	case puzzle.Horizontal:
		y = 0
	case puzzle.Vertical:
		x = 0
	}
	side := directionOf(x, y)
	if open := p.openSides(); len(open) == 1 && p.settings.TapAssist {
		side = open[0]
	}
	p.move(puzzle.BlockMove(p.held, side))
}
