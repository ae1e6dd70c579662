package lessons

import (
	"slices"
	"strconv"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

// A strip that is this few steps from home is simply slid there.
const nearlyHome = 3

// step is the next thing to do, with one way to do it.
type step struct {
	text message.Message
	Pointers
	line tiles.Line
	// movesHomeTiles marks the steps of 123 + 4, in which tiles leave their homes on purpose.
	movesHomeTiles bool
}

// task is a strip to put home on a board. Its steps are read from the board alone, and not from a
// solution made in advance, so that they meet a player wherever the player's own moves have led.
type task struct {
	strip
	at tiles.Position
	// still holds the tiles that are finished.
	still []int
}

func (t task) next(by technique) step {
	if by == circling {
		return t.circle()
	}
	if t.number == 0 {
		line, _ := route{follow: t.tiles, to: homes(t.tiles), still: t.still}.from(t.at)
		text := message.New("learn.step.ring", "Tile", t.tiles[0], "Second", t.tiles[1], "Third", t.tiles[2])
		return step{text: text, Pointers: pointAt(t.tiles, homes(t.tiles)), line: line}
	}
	if s, ok := t.lift(by != pairing); ok {
		return s
	}
	if s, ok := t.turnPair(); ok {
		return s
	}
	if s, ok := t.slideHome(); ok {
		return s
	}
	walked := t.walked()
	if by == lifting {
		walked = t.tiles[:len(walked)+1]
	}
	placed := atHome(t.at, walked)
	t.still = slices.Concat(t.still, placed)
	if len(placed) < len(walked) {
		tile := walked[len(placed)]
		s, _ := t.carry(tile, home(tile), message.New("learn.step.walk", "Tile", tile))
		return s
	}
	if by == lifting {
		return t.park()
	}
	return t.linePairUp()
}

// carry takes a tile, or the blank, to a cell.
func (t task) carry(tile, cell int, text message.Message) (step, bool) {
	line, ok := route{follow: []int{tile}, to: []int{cell}, still: t.still}.from(t.at)
	return step{text: text, Pointers: pointAt([]int{tile}, []int{cell}), line: line}, ok
}

// circle walks a tile one cell at a time: the blank goes round in front, and the tile steps in.
func (t task) circle() step {
	tile := t.tiles[0]
	s, _ := t.carry(tile, home(tile), message.Message{})
	p, round := t.at, 0
	for mover, _ := p.Mover(s.line[0]); mover != tile; mover, _ = p.Mover(s.line[round]) {
		p, _ = p.Apply(s.line[round])
		round++
	}
	if round == 0 {
		s.text, s.line = message.New("learn.step.advance", "Tile", tile, "Way", way(s.line[0])), s.line[:1]
		return s
	}
	s.text, s.line = message.New("learn.step.circle", "Tile", tile), s.line[:round]
	if ahead := cellOf(p, tiles.Blank); ahead == home(tile) {
		s.Targets[0].Label = ""
	} else {
		s.Targets = append(s.Targets, Target{Cell: ahead})
	}
	return s
}

func (t task) slideHome() (step, bool) {
	line, ok := route{follow: t.tiles, to: homes(t.tiles), still: t.still, within: nearlyHome}.from(t.at)
	away := slices.DeleteFunc(slices.Clone(t.tiles), func(tile int) bool { return cellOf(t.at, tile) == home(tile) })
	text := message.New("learn.step.home", "Tile", away[0])
	if len(away) > 1 {
		text = message.New("learn.step.homes")
	}
	return step{text: text, Pointers: pointAt(away, homes(away)), line: line}, ok
}

func homes(members []int) []int {
	cells := make([]int, len(members))
	for i, tile := range members {
		cells[i] = home(tile)
	}
	return cells
}

// pointAt marks tiles, and a cell for each of the first few.
func pointAt(members, cells []int) (marks Pointers) {
	for i, tile := range members {
		label := ""
		if tile != tiles.Blank {
			label = strconv.Itoa(tile)
			marks.Pieces = append(marks.Pieces, label)
		}
		if i < len(cells) {
			marks.Targets = append(marks.Targets, Target{cells[i], label})
		}
	}
	return marks
}

func labels(members []int) []string { return pointAt(members, nil).Pieces }

func way(d tiles.Direction) message.Message  { return message.New("learn.way." + d.String()) }
func side(d tiles.Direction) message.Message { return message.New("stage.side." + d.String()) }
