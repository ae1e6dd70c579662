package picture

import (
	"image/color"

	"github.com/huarong/huarong/internal/shapes"
)

// rim is the floor that shows between the frame and the cells.
const rim = 3

func (a *artist) border() float64 {
	columns, rows := a.start.Size()
	return max(15, 2.5*float64(min(columns, rows))) + rim
}

func (a *artist) boardSize() point {
	columns, rows := a.start.Size()
	return point{float64(columns)*cell + 2*a.border(), float64(rows)*cell + 2*a.border()}
}

// onBoard turns a place in cells into one on the board.
func (a *artist) onBoard(cells point) point {
	return cells.times(cell).plus(point{a.border(), a.border()})
}

func (a *artist) gate() (_ piece, open bool) { return a.goal[0], a.gated }

// frame is the empty board, with its walls. At the gate the floor runs out into the ground.
func (a *artist) frame(ground color.NRGBA) placed {
	size, bar := a.boardSize(), a.border()-rim
	parts := []placed{
		filled(rectangle(box{max: size}, 1.5*bar), frameWood),
		filled(rectangle(box{point{bar, bar}, size.minus(point{bar, bar})}, bar/2), flat(floor)),
	}
	if exit, open := a.gate(); open {
		left, right := a.onBoard(pointOf(exit.box.Min)).x, a.onBoard(pointOf(exit.box.Max)).x
		parts = append(parts, filled(rectangle(box{point{left, size.y - bar - 1}, point{right, size.y + 1}}, 0), paint{floor, ground}))
	}
	if walls := shapes.Walls(a.start); walls != nil {
		parts = append(parts, filled(outline(walls, 0, 6), frameWood).moved(a.onBoard(point{})))
	}
	return group(parts...)
}

// shadow is made of faint layers, since a blur would need a filter that not every viewer has.
func (a *artist) shadow() placed {
	var layers []placed
	for spread := -4.0; spread <= 10; spread += 1.5 {
		around := box{point{-spread, 8 - spread}, a.boardSize().plus(point{spread, 8 + spread})}
		layers = append(layers, filled(rectangle(around, 1.5*a.border()+spread), flat(shadow)))
	}
	return group(layers...)
}
