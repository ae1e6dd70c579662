package tui

import (
	"image"
	"math"
	"slices"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// hand is what the player points at or holds.
type hand struct {
	held string
	// cursor is nil until it first moves.
	cursor  *image.Point
	drag    *drag
	hovered image.Point
}

// drag is a block under the mouse. Only letting go makes a move.
type drag struct {
	from image.Point
	// at is the board as the drag shows it, with the block so many cells from where it was.
	at        puzzle.Blocks
	travelled image.Point
	wandered  bool
}

func blockMove(id string, path ...grid.Direction) blocks.Move {
	return blocks.Move{Piece: id[0], Path: path}
}

// cursorCell begins as the bottom row's leftmost empty cell, or else the empty cell nearest to that row's start.
func (p *playScreen) cursorCell(l layout) image.Point {
	if p.cursor != nil {
		return *p.cursor
	}
	start, nearest := image.Pt(0, l.size.Y-1), math.MaxInt
	for _, cell := range l.cells() {
		distance := cell.X + l.size.Y - 1 - cell.Y
		if cell.Y == l.size.Y-1 {
			distance -= l.size.X
		}
		if l.empty(cell) && distance <= nearest {
			start, nearest = cell, distance
		}
	}
	return start
}

// push answers a direction key.
func (p *playScreen) push(d grid.Direction) {
	p.drag = nil
	switch l := p.layout(); {
	case l.numbered && p.settings.ReverseArrows:
		p.move(d.Opposite().String())
	case l.numbered:
		p.move(d.String())
	case p.held != "":
		p.move(blockMove(p.held, d).String())
	default:
		from := p.cursorCell(l)
		crossed, _ := l.under(from)
		to := from.Add(offset(d))
		for crossed.Covers(to) {
			to = to.Add(offset(d))
		}
		if l.contains(to) {
			p.cursor = &to
		}
	}
}

// grasp takes the block under the cursor, or lets go.
func (p *playScreen) grasp() {
	l := p.layout()
	if held, holding := find(l.pieces, p.held); holding {
		p.hand = hand{cursor: &held.Cells[0]}
	} else if under, found := l.under(p.cursorCell(l)); found {
		p.hand = hand{held: under.ID}
	}
}

// graspNext takes the next block that can move.
func (p *playScreen) graspNext() {
	var free []string
	for _, move := range p.blocks().LegalMoves() {
		free = append(free, string(move.Piece))
	}
	slices.Sort(free)
	if next, found := first(free, func(id string) bool { return id > p.held }); found {
		p.hand = hand{held: next}
	} else if len(free) > 0 {
		p.hand = hand{held: free[0]}
	}
}

// blocks is the position, in a game that is known to be of blocks.
func (p *playScreen) blocks() blocks.Position { return p.match.Position().(puzzle.Blocks).At }

// openSides lists the ways that the held block can go.
func (p *playScreen) openSides() (open []grid.Direction) {
	for _, d := range grid.Directions {
		if _, err := p.blocks().Apply(blockMove(p.held, d)); err == nil {
			open = append(open, d)
		}
	}
	return open
}

// handButtons explains the keys that move pieces.
func (p *playScreen) handButtons() []button {
	label := func(action string) string { return p.keyLabel(p.keyOf(action)) }
	steering := label("left") + label("up") + label("down") + label("right")
	if p.match.Position().Kind() == puzzle.KindTiles {
		return []button{{steering, p.T("tui.slide"), nil}}
	}
	steers, selects := p.T("tui.cursor"), p.T("tui.take")
	if p.held != "" {
		steers, selects = p.T("tui.slide"), p.T("tui.release")
	}
	return []button{{steering, steers, nil}, {p.keyOf("select"), selects, p.grasp}, {tab, p.T("tui.next-piece"), p.graspNext}}
}

func (p *playScreen) mouseDown(at image.Point) {
	if !p.takesMoves() {
		return
	}
	cell := p.placing.cellAt(at)
	under, found := p.layout().under(cell)
	switch board := p.match.Position().(type) {
	case puzzle.Tiles:
		if p.hovered = cell; found {
			p.pushRun(board.At, cell)
		}
	case puzzle.Blocks:
		if found {
			p.hand = hand{held: under.ID, drag: &drag{from: at, at: board}}
		}
	}
}

// pushRun slides a tile in the blank's row or column, and those between.
func (p *playScreen) pushRun(board tiles.Position, cell image.Point) {
	if way := image.Pt(board.Find(tiles.Blank)).Sub(cell); (way.X == 0) != (way.Y == 0) {
		length := max(way.X+way.Y, -way.X-way.Y)
		p.move(grid.FormatPath(slices.Repeat([]grid.Direction{toward(float64(way.X), float64(way.Y))}, length)))
	}
}

func (p *playScreen) mouseMoved(at image.Point) {
	cell := p.placing.cellAt(at)
	if p.drag != nil {
		p.drag.follow(p.held, at, p.placing.cell)
	} else if p.settings.Hover && cell != p.hovered && p.layout().numbered {
		p.mouseDown(at)
	}
}

// follow takes the block toward the pointer a cell at a time, so that it goes round corners and through nothing.
func (d *drag) follow(id string, pointer, cell image.Point) {
	way := pointer.Sub(d.from)
	d.wandered = d.wandered || way.Y != 0 || way.X*way.X > 1
	step := func(x, y float64) bool {
		if math.Abs(x+y) <= 0.5 {
			return false
		}
		next, err := d.at.At.Apply(blockMove(id, toward(x, y)))
		if err == nil {
			d.at.At, d.travelled = next, d.travelled.Add(offset(toward(x, y)))
		}
		return err == nil
	}
	for moved := true; moved; {
		x := float64(way.X)/float64(cell.X) - float64(d.travelled.X)
		y := float64(way.Y)/float64(cell.Y) - float64(d.travelled.Y)
		moved = x*x >= y*y && step(x, 0) || step(0, y) || step(x, 0)
	}
}

func (p *playScreen) mouseUp(at image.Point) {
	d := p.drag
	if d == nil {
		return
	}
	d.follow(p.held, at, p.placing.cell)
	if p.drag = nil; !d.wandered {
		p.tap(d.from)
		return
	}
	board := p.blocks()
	for _, move := range board.LegalMoves() {
		if next, err := board.Apply(move); err == nil && next == d.at.At {
			p.move(move.String())
			p.glide = nil // the block is there already
			return
		}
	}
}

// tap sends the held block toward the side that was clicked, its diagonals dividing the sides, or
// to its only open side.
func (p *playScreen) tap(at image.Point) {
	held, _ := find(p.layout().pieces, p.held)
	face := p.placing.face(held.Bounds())
	at = at.Sub(face.Min)
	side := toward((float64(at.X)+0.5)/float64(face.Dx())-0.5, (float64(at.Y)+0.5)/(float64(face.Dy())+0.5)-0.5)
	if open := p.openSides(); len(open) == 1 && p.settings.TapAssist {
		side = open[0]
	}
	p.move(blockMove(p.held, side).String())
}
