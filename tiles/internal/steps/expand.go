package steps

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/huarong/huarong/tiles/internal/deepen"
)

// Node is a board in the search.
type Node struct {
	board uint64
	trail deepen.Trail
	// views holds each group's order and occupied cells, then a byte for each group's distance and
	// one for their sum.
	views              [2][maxGroups + 1]uint32
	blank, from, depth uint8
}

const sumShift = 8 * maxGroups

func (n *Node) estimate() uint32 {
	return max(n.views[0][maxGroups], n.views[1][maxGroups]) >> sumShift
}

// child is a step that has not been ruled out yet.
type child struct {
	parent, cell, tile, movesLeft uint8
	// place and distances are what the step makes of the moved tile's group, in each view.
	place, distances [2]uint32
}

const mostChildren = 4 * deepen.Batch

type expander struct {
	space    *Space
	parents  [256]Node
	children [mostChildren]child
	words    [mostChildren]*uint64
	loaded   [mostChildren]uint64
	seen     deepen.Seen
}

var expanders = sync.Pool{New: func() any { return new(expander) }}

// Expander implements deepen.Space.
func (s *Space) Expander() deepen.Expander[Node] {
	e, _ := expanders.Get().(*expander)
	e.space = s
	clear(e.seen[:])
	return e
}

func (e *expander) Release() {
	e.space = nil
	clear(e.words[:])
	expanders.Put(e)
}

// Expand works in passes whose loops have no branch that depends on the data: each writes every
// result, and advances its count by 0 or 1.
func (e *expander) Expand(stack []Node, count, limit int) ([]Node, *deepen.Trail) {
	top := len(stack) - count
	copy(e.parents[:], stack[top:])
	live := 0
	for i := range count {
		parent := &e.parents[uint8(i)]
		exits := &e.space.exits[parent.blank&15][parent.from&15]
		for j, cell := range exits.cells {
			c := &e.children[(live+j)%mostChildren]
			c.parent, c.cell, c.movesLeft = uint8(i), cell, uint8(limit)-parent.depth-1
		}
		live += int(exits.count)
	}
	live = e.prune(1, e.prune(0, live))

	stack = slices.Grow(stack[:top], live)[:top+live]
	views := &e.space.views
	for i := range e.children[:live] {
		c, node := &e.children[i], &stack[top]
		parent := &e.parents[c.parent]
		swap := uint64(c.tile) ^ uint64(e.space.board.Blank)
		board := parent.board ^ swap<<(4*c.cell&63) ^ swap<<(4*parent.blank&63)
		node.board, node.trail, node.views = board, parent.trail.With(parent.depth, c.cell), parent.views
		node.blank, node.from, node.depth = c.cell, parent.blank, parent.depth+1
		node.views[0][views[0].groupOf[c.tile&15]&3], node.views[0][maxGroups] = c.place[0], c.distances[0]
		node.views[1][views[1].groupOf[c.tile&15]&3], node.views[1][maxGroups] = c.place[1], c.distances[1]
		if c.distances[0] == 0 {
			return stack, new(node.trail)
		}
		top += e.seen.Add(board, c.movesLeft)
	}
	return stack[:top], nil
}

// prune keeps the children whose estimate in one view fits the moves that they have left.
func (e *expander) prune(index, count int) (kept int) {
	index &= 1
	v, children := &e.space.views[index], e.children[:count]
	for i := range children {
		c := &children[i]
		parent := &e.parents[c.parent]
		tile := parent.board >> (4 * c.cell & 63) & 15
		group := v.groupOf[tile] & 3
		t, place := v.groups[group], parent.views[index][group]
		fromCell := uint32(v.cell[c.cell&15])
		from, to := uint32(1)<<(fromCell&15), uint32(1)<<(v.cell[parent.blank&15]&15)
		others := place&0xFFFF ^ from
		way := uint(placeIn(others&(from-1))*maxGroup+placeIn(others&(to-1))) % (maxGroup * maxGroup)
		order := uint32(t.reorder[t.reorderAt[way]+place>>16])
		zone := t.zoneAt[(others|to)*16+fromCell]
		c.tile, c.place[index] = uint8(tile), order<<16|others|to
		e.words[i] = &t.bits[int(zone)*t.stride+int(order>>6)]
	}
	// A loop of bare loads keeps as many cache misses in flight as the processor can hold.
	for i, word := range e.words[:count] {
		e.loaded[i] = *word
	}
	for i := range children {
		c := &children[i]
		shift := 8 * (v.groupOf[c.tile&15] & 3)
		distances := e.parents[c.parent].views[index][maxGroups]
		down := (uint32(e.loaded[i]>>(c.place[index]>>16&63)) ^ (distances>>shift+1)>>1) & 1
		distances += (1 - 2*down) * (1<<shift + 1<<sumShift)
		fits := int((distances>>sumShift - uint32(c.movesLeft) - 1) >> 31)
		target := &e.children[uint(kept)%mostChildren]
		*target = *c
		target.distances[index] = distances
		kept += fits
	}
	return kept
}

func placeIn(cellsBefore uint32) int { return bits.OnesCount32(cellsBefore) }
