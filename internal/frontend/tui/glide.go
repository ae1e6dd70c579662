package tui

import (
	"image"
	"math"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/grid"
)

const (
	// leavingTime is how long the winning piece takes to pass the gate.
	leavingTime = 700 * time.Millisecond
	// A piece that cannot move shakes to and fro at this beat.
	shakeBeat = 50 * time.Millisecond
)

// glide is the picture catching up with a move that has been made.
type glide struct {
	pieces []string
	path   []grid.Direction
	began  time.Time
}

// pathOf gives the way that each piece of a move goes. The tiles of a run all go one cell.
func pathOf(move string) []grid.Direction {
	_, letters, isBlock := strings.Cut(move, ":")
	if !isBlock {
		letters = move[:1]
	}
	path, _ := grid.ParsePath([]rune(letters))
	return path
}

func newGlide(before, after layout, move string, now time.Time) *glide {
	g := &glide{path: pathOf(move), began: now}
	for _, was := range before.pieces {
		if is, _ := find(after.pieces, was.ID); is.Cells[0] != was.Cells[0] {
			g.pieces = append(g.pieces, was.ID)
		}
	}
	return g
}

// shifts gives how far each piece in motion is drawn from its place, and whether any is still to move.
func (p *playScreen) shifts() (shifts map[string]image.Point, moving bool) {
	shifts = map[string]image.Point{}
	slide, cell := time.Duration(p.settings.AnimationMS)*time.Millisecond, p.placing.cell
	if g := p.glide; g != nil && p.now().Sub(g.began) < slide {
		left := (1 - float64(p.now().Sub(g.began))/float64(slide)) * float64(len(g.path))
		var x, y float64
		for i, d := range grid.Reverse(g.path) {
			part := min(max(left-float64(i), 0), 1)
			x, y = x+part*float64(offset(d).X*cell.X), y+part*float64(offset(d).Y*cell.Y)
		}
		for _, id := range g.pieces {
			shifts[id] = image.Pt(int(math.Round(x)), int(math.Round(y)))
		}
		return shifts, true
	}
	if since := p.now().Sub(p.shaken); slide > 0 && since < 4*shakeBeat {
		shifts[p.held] = image.Pt(1-2*int(since/shakeBeat%2), 0)
		return shifts, true
	}
	if p.win == nil {
		return shifts, false
	}
	if gate, open := p.layout().gate(); open {
		gone := 1.0
		if slide > 0 {
			gone = min(max(float64(p.now().Sub(p.win.at)-slide)/float64(leavingTime), 0), 1)
		}
		shifts[gate.ID] = image.Pt(0, int(gone*float64(gate.Bounds().Dy()*cell.Y+1)))
		return shifts, gone < 1
	}
	return shifts, false
}
