package picture

import "image/color"

// rim is the floor that shows between the frame and the cells.
const rim = 3

func (r *renderer) border() float64 {
	return max(15, 2.5*float64(min(r.view.Size.X, r.view.Size.Y))) + rim
}

func (r *renderer) boardSize() point {
	return r.onBoard(pointOf(r.view.Size)).plus(point{r.border(), r.border()})
}

// onBoard turns a place in cells into one on the board.
func (r *renderer) onBoard(cells point) point {
	return cells.times(cell).plus(point{r.border(), r.border()})
}

// frame is the empty board, with its walls. At the exit the floor fades into the background.
func (r *renderer) frame(background color.NRGBA) placed {
	size, bar := r.boardSize(), r.border()-rim
	parts := []placed{
		filled(rectangle(box{max: size}, 1.5*bar), frameWood),
		filled(rectangle(box{point{bar, bar}, size.minus(point{bar, bar})}, bar/2), flat(floor)),
	}
	if exit := r.view.Exit; exit != nil {
		left, right := r.onBoard(point{x: float64(exit.Column)}).x, r.onBoard(point{x: float64(exit.Column + exit.Width)}).x
		parts = append(parts, filled(rectangle(box{point{left, size.y - bar - 1}, point{right, size.y + 1}}, 0), paint{floor, background}))
	}
	if r.view.Walls != nil {
		parts = append(parts, filled(outline(r.view.Walls, 0, 6), frameWood).moved(r.onBoard(point{})))
	}
	return group(parts...)
}

// shadow is made of faint layers, since a blur would need a filter that not every viewer has.
func (r *renderer) shadow() placed {
	var layers []placed
	for spread := -4.0; spread <= 10; spread += 1.5 {
		around := box{point{-spread, 8 - spread}, r.boardSize().plus(point{spread, 8 + spread})}
		layers = append(layers, filled(rectangle(around, 1.5*r.border()+spread), flat(shadow)))
	}
	return group(layers...)
}
