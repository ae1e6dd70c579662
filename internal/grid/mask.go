package grid

// Masks does geometry on sets of cells, one bit a cell in reading order, for boards of up to 64 cells.
type Masks struct {
	Columns int
	// All is every cell; NotLeft and NotRight leave out the first and the last column.
	All, NotLeft, NotRight uint64
}

// NewMasks returns the Masks of a board.
func NewMasks(columns, rows int) Masks {
	m := Masks{Columns: columns, All: ^uint64(0) >> (64 - columns*rows)}
	m.NotLeft, m.NotRight = m.All, m.All
	for row := range rows {
		m.NotLeft &^= 1 << (row * columns)
		m.NotRight &^= 1 << (row*columns + columns - 1)
	}
	return m
}

// Shift moves cells one step, dropping those that leave the board.
func (m *Masks) Shift(cells uint64, d Direction) uint64 {
	switch d {
	case Up:
		return cells >> m.Columns
	case Down:
		return cells << m.Columns & m.All
	case Left:
		return cells & m.NotLeft >> 1
	case Right:
		return cells & m.NotRight << 1
	}
	return 0
}

// Around returns the cells that touch any of the given ones.
func (m *Masks) Around(cells uint64) uint64 {
	columns := uint(m.Columns)
	return (cells>>columns | cells<<columns | cells&m.NotLeft>>1 | cells&m.NotRight<<1) & m.All
}

// Flood returns the seed and every open cell that is connected to it.
func (m *Masks) Flood(seed, open uint64) uint64 {
	for {
		grown := seed | m.Around(seed)&open
		if grown == seed {
			return seed
		}
		seed = grown
	}
}

// Reach returns the open cells that are one unit of the metric away from a cell.
func (m *Masks) Reach(cell, open uint64, metric Metric) uint64 {
	switch metric {
	case Steps:
		return m.Around(cell) & open
	case Slides:
		var reached uint64
		for _, d := range Directions {
			for at := m.Shift(cell, d) & open; at != 0; at = m.Shift(at, d) & open {
				reached |= at
			}
		}
		return reached
	default:
		return m.Flood(cell, open) &^ cell
	}
}
