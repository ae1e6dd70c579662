package guided

import (
	"math/rand/v2"
	"slices"

	"github.com/huarong/huarong/blocks/internal/search"
)

// marks holds a random number for each class and place. The hash of a layout is that of its
// pieces' marks, so a move changes it with two XORs. Two layouts that shared a hash could only make
// a search miss one of them, which is why nothing here counts as a proof.
type marks [][]uint64

func newMarks(g *search.Geometry) marks {
	random := rand.NewPCG(1, 2)
	all := make(marks, len(g.Classes))
	for class := range all {
		for range g.Columns * g.Rows {
			all[class] = append(all[class], random.Uint64())
		}
	}
	byPiece := make(marks, len(g.ClassOf))
	for piece, class := range g.ClassOf {
		byPiece[piece] = all[class]
	}
	return byPiece
}

func (m marks) hash(layout search.Layout) (hash uint64) {
	for piece, place := range layout {
		hash ^= m[piece][place]
	}
	return hash
}

// hashSet is an open-addressed set of hashes.
type hashSet struct {
	slots []uint64
	size  int
}

func (s *hashSet) slot(hash uint64) *uint64 {
	last := uint64(len(s.slots) - 1)
	at := hash & last
	for s.slots[at] != 0 && s.slots[at] != hash {
		at = (at + 1) & last
	}
	return &s.slots[at]
}

func (s *hashSet) has(hash uint64) bool { return *s.slot(hash) != 0 }

// add reports whether the hash is new.
func (s *hashSet) add(hash uint64) bool {
	if 3*s.size >= 2*len(s.slots) {
		old := s.slots
		s.slots = make([]uint64, max(2*len(old), 1<<10))
		for _, known := range old {
			if known != 0 {
				*s.slot(known) = known
			}
		}
	}
	slot := s.slot(hash)
	if *slot != 0 {
		return false
	}
	*slot = hash
	s.size++
	return true
}

// bytes allows for the next growth, when the old slots and the new are both there.
func (s *hashSet) bytes() int64 { return 3 * 8 * int64(len(s.slots)) }

// step is a move from a layout of a tree.
type step struct {
	from  int32
	place uint16
	piece uint8
}

// tree holds layouts, each with the one that it came from. It is kept in pages, and so grows without being copied.
type tree struct {
	pieces int
	pages  []*page
	size   int
}

const pageLayouts = 1 << 10

type page struct {
	parents [pageLayouts]int32
	cells   search.Layout
}

// addRoot stores a layout that came from none.
func (t *tree) addRoot(layout search.Layout) {
	t.pieces = len(layout)
	t.add(-1, layout)
}

// take makes a move, and stores the layout that it leads to.
func (t *tree) take(move step) {
	t.layout(t.add(move.from, t.layout(move.from)))[move.piece] = move.place
}

func (t *tree) add(parent int32, layout search.Layout) int32 {
	if t.size%pageLayouts == 0 {
		t.pages = append(t.pages, &page{cells: make(search.Layout, pageLayouts*t.pieces)})
	}
	number := int32(t.size)
	t.size++
	t.pages[number/pageLayouts].parents[number%pageLayouts] = parent
	copy(t.layout(number), layout)
	return number
}

func (t *tree) layout(number int32) search.Layout {
	return t.pages[number/pageLayouts].cells[int(number%pageLayouts)*t.pieces:][:t.pieces]
}

// path lists the layouts from a root to the one with a number.
func (t *tree) path(number int32) (layouts []search.Layout) {
	for ; number >= 0; number = t.pages[number/pageLayouts].parents[number%pageLayouts] {
		layouts = append(layouts, slices.Clone(t.layout(number)))
	}
	slices.Reverse(layouts)
	return layouts
}

func (t *tree) bytes() int64 { return int64(t.size) * int64(4+2*t.pieces) }

// queue gives out moves by priority, the lowest first, and within a priority in the order in which they came.
type queue struct {
	byPriority [][]step
	lowest     int
	size       int
}

func (q *queue) push(move step, priority int) {
	for len(q.byPriority) <= priority {
		q.byPriority = append(q.byPriority, nil)
	}
	q.byPriority[priority] = append(q.byPriority[priority], move)
	q.lowest = min(q.lowest, priority)
	q.size++
}

func (q *queue) pop() step {
	for len(q.byPriority[q.lowest]) == 0 {
		q.lowest++
	}
	moves := q.byPriority[q.lowest]
	q.byPriority[q.lowest] = moves[1:]
	q.size--
	return moves[0]
}

// bytes allows for lists that are twice as long as they are full.
func (q *queue) bytes() int64 { return 2 * 8 * int64(q.size) }
