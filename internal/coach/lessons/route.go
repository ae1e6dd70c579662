package lessons

import (
	"slices"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/tiles"
)

// trackedCells holds the cell of the blank, and then those of the tiles that a route follows.
type trackedCells [6]int8

// route asks for the shortest way to arrange a few tiles, whatever becomes of the others.
type route struct {
	// follow has the tiles, or the blank, that must reach the cells in to.
	follow, to []int
	// still may not move.
	still []int
	// within, if set, limits the steps.
	within int
}

func (r route) from(p tiles.Position) (tiles.Line, bool) {
	tracked := append([]int{tiles.Blank}, slices.DeleteFunc(slices.Clone(r.follow), func(tile int) bool { return tile == tiles.Blank })...)
	type node struct {
		at          trackedCells
		from, steps int
		by          tiles.Direction
	}
	nodes, cells, columns := []node{{}}, p.Cells(), p.Columns()
	for i, tile := range tracked {
		nodes[0].at[i] = int8(cellOf(p, tile))
	}
	seen := map[trackedCells]bool{nodes[0].at: true}
	for i := 0; i < len(nodes); i++ {
		now := nodes[i]
		if slices.EqualFunc(r.follow, r.to, func(tile, cell int) bool { return int(now.at[slices.Index(tracked, tile)]) == cell }) {
			var line tiles.Line
			for ; now.steps > 0; now = nodes[now.from] {
				line = append(line, now.by)
			}
			slices.Reverse(line)
			return line, true
		}
		if r.within > 0 && now.steps == r.within {
			continue
		}
		blank := int(now.at[0])
		for _, way := range grid.Directions {
			dx, dy := way.Offset()
			column, row := blank%columns-dx, blank/columns-dy
			cell := row*columns + column
			if p.At(column, row) < 0 || slices.Contains(r.still, cells[cell]) {
				continue
			}
			next := now.at
			if mover := slices.Index(next[:len(tracked)], int8(cell)); mover > 0 {
				next[mover] = next[0]
			}
			next[0] = int8(cell)
			if !seen[next] {
				seen[next], nodes = true, append(nodes, node{next, i, now.steps + 1, way})
			}
		}
	}
	return nil, false
}
