package picture

import "github.com/huarong/huarong/internal/puzzle"

// A poster is laid out for the classic board, in about the pixels of a screen.
const (
	posterMargin = 32
	posterTop    = 108
	posterWidth  = 436 // within the margins, unless the cells would be too small
	posterHeight = 620
	counterWidth = 110
)

// poster is one large board under a heading: the picture of a position, and each frame of a film.
type poster struct {
	*artist
	// blank holds what never moves.
	blank  page
	marks  placed
	corner point
	scale  float64
}

func (a *artist) poster(tale story) poster {
	board := a.boardSize()
	p := poster{artist: a, scale: min(max(min(posterWidth/board.x, posterHeight/board.y), 0.42), 1.35)}
	board = board.times(p.scale)
	width := max(posterWidth, board.x) + 2*posterMargin
	p.corner = point{(width - board.x) / 2, posterTop}
	p.marks = p.set(a.goalMarks())

	title, subtitle := a.heading(tale)
	room, line := width-2*posterMargin-4, point{posterMargin + 2, 46}
	if len(tale.turns) > 0 {
		room -= counterWidth + 10
	}
	if subtitle == "" {
		line.y += 12
	}
	p.blank = page{
		title: title, description: a.start.Position(), ground: ricePaper, pixels: 2,
		size: point{width, posterTop + board.y + posterMargin + 6},
		parts: []placed{
			p.set(a.shadow()), p.set(a.frame(shadedPaper)),
			a.write(title, 36, ink).within(room).from(line),
			a.write(subtitle, 18, softInk).within(room).from(line.plus(point{0, 36})),
		},
	}
	return p
}

// set moves what was drawn on a board to the board's place.
func (p poster) set(drawn placed) placed { return drawn.scaled(p.scale).moved(p.corner) }

// pieces draws a position, with the movers of a turn shifted by some cells and laid over the rest.
func (p poster) pieces(at puzzle.Puzzle, t turn, shift point, held bool) []placed {
	var resting, moving []placed
	for _, next := range piecesOf(at) {
		if t.moves(next) {
			moving = append(moving, p.set(p.piece(next, manner{held: held, captioned: true}).moved(shift.times(cell))))
		} else {
			resting = append(resting, p.set(p.piece(next, manner{captioned: true})))
		}
	}
	return append(append(resting, moving...), p.marks)
}

func (p poster) with(parts ...placed) page {
	whole := p.blank
	whole.parts = append(append([]placed(nil), whole.parts...), parts...)
	return whole
}

func (p poster) still() page { return p.with(p.pieces(p.start, turn{}, point{}, false)...) }
