package beam

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/internal/grid/bitwise"
	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// search is one worker's beam. Its buffers are reused from pass to pass.
type search struct {
	slides bool
	memory int64
	seed   uint64
	widthControl

	*scorer
	// A board is its cells, then the places of the wanted tiles: stride tiles in all.
	stride             int
	boards, nextBoards []tile
	nodes, children    []node
	// history holds, for every node of every depth, its parent's index times 4 plus its direction.
	history []uint32
	starts  []int
	seen    []uint32
	counts  [scoreRange]int32
}

type node struct {
	hash uint32
	// link is the parent's index times 4, plus the direction in which the blank went.
	link uint32
	// rank is score plus the cost of the blank's distance from the edge's tiles.
	score, rank int32
	// manhattan sums the wanted tiles' distances from home.
	manhattan, blank int16
}

// scoreRange is how far behind the best a board may be and still be told from the worst.
const scoreRange = 1024

// wholeCells is the largest board that a beam takes whole.
const wholeCells = 49

// fitsWhole reports whether a beam is likely to finish the board without stalling.
func fitsWhole(board tileboard.Board) bool {
	return len(board.Cells) <= wholeCells && max(board.Columns, board.Rows) <= 3*min(board.Columns, board.Rows)
}

// run searches until an edge is solved, or with nil the whole board. If it stalls, it returns the
// path to its best board.
func (s *search) run(ctx context.Context, board tileboard.Board, edge *tileboard.Edge) tileboard.Path {
	s.start(board, edge)
	nearest, nearestDepth, nearestIndex := int32(math.MaxInt32), 0, 0
	stallLimit := 20 + 4*(board.Columns+board.Rows)
	for depth := 0; len(s.nodes) > 0 && depth-nearestDepth < stallLimit && timeslice.Err(ctx) == nil; depth++ {
		for i := range s.nodes {
			n := &s.nodes[i]
			if n.manhattan == 0 {
				return s.path(board, depth, i)
			}
			if progress := int32(n.manhattan); progress < nearest {
				nearest, nearestDepth, nearestIndex = progress, depth, i
			}
		}
		width := s.width(len(s.nodes), s.maxWidth())
		s.keepBest(s.expand(depth == 0, width), width)
	}
	return s.path(board, nearestDepth, nearestIndex)
}

// maxWidth is the widest beam that the memory allows, for the depths that are expected.
func (s *search) maxWidth() int {
	// Buffers grow by doubling, and what they leave behind may not have been collected.
	bytesEach := 3 * (2*2*s.stride + 4*20 + 8*4 + 4*s.expected)
	return int(min(max(s.memory/int64(bytesEach), 1), 1<<21))
}

func (s *search) start(board tileboard.Board, edge *tileboard.Edge) {
	s.scorer = newScorer(board, edge, s.seed)
	s.stride = len(board.Cells) + len(s.wanted)
	s.boards = slices.Grow(s.boards[:0], s.stride)[:s.stride]
	root := node{blank: int16(board.BlankCell())}
	for cell, home := range board.Cells {
		name := s.place[home]
		s.boards[cell] = name
		if home == board.Blank {
			s.boards[cell] = noTile
		} else if slot := int(s.slot[name]); slot > 0 || edge == nil {
			root.manhattan += int16(board.Distance(cell, home))
			if slot > 0 {
				s.boards[len(board.Cells)+slot-1] = s.place[cell]
			}
		}
	}
	s.nodes, s.history, s.starts = append(s.nodes[:0], root), s.history[:0], s.starts[:0]
	s.seen = s.seen[:0]
}

// expand scores the children that are new, and returns the best rank among them.
func (s *search) expand(root bool, width int) (best int32) {
	// The table is not emptied between depths, so it also keeps a narrow beam from going round in short cycles.
	if size := max(1<<bits.Len(uint(4*width)), 1<<12); size > len(s.seen) {
		s.seen = slices.Grow(s.seen[:0], size)[:size]
		clear(s.seen)
	}
	cellCount, seenShift := len(s.place), uint(bits.LeadingZeros32(uint32(len(s.seen)))+1)
	children := slices.Grow(s.children[:0], 3*len(s.nodes)+1)
	best = math.MaxInt32
	for i := range s.nodes {
		parent := &s.nodes[i]
		cells, blank := s.boards[i*s.stride:][:s.stride], int(parent.blank)
		for direction, from := range s.neighbours[blank] {
			if from < 0 || uint32(direction^1) == parent.link&3 && !root {
				continue
			}
			moved := cells[from] & noTile
			hash := parent.hash + s.tileKey[moved]*(s.cellKey[blank]-s.cellKey[from])
			slot := &s.seen[hash*0x9E3779B1>>(seenShift&31)]
			if *slot == hash {
				continue
			}
			*slot = hash
			change, distance := s.change(cells, int(from), blank, direction < 2)
			child := node{hash: hash, link: uint32(i<<2 | direction), score: parent.score + int32(change), manhattan: parent.manhattan, blank: from}
			if s.slides && uint32(direction) != parent.link&3 {
				child.score += perTurn
			}
			if s.wanted == nil || s.slot[moved] > 0 {
				child.manhattan += int16(distance)
			}
			child.rank = child.score
			if s.wanted != nil {
				places, slot := cells[cellCount:], int(s.slot[moved])-1
				if slot >= 0 {
					places[slot] = s.place[blank]
				}
				child.rank += int32(perBlankStep * s.blankDistance(places, int(from)))
				if slot >= 0 {
					places[slot] = s.place[from]
				}
			}
			children, best = append(children, child), min(best, child.rank)
		}
	}
	s.children = children
	return best
}

// keepBest makes the best children the next depth. Counting their ranks finds the cut without a sort.
func (s *search) keepBest(best int32, width int) {
	cut, ties := int32(scoreRange), 0
	if len(s.children) > width {
		clear(s.counts[:])
		for i := range s.children {
			s.counts[min(s.children[i].rank-best, scoreRange-1)]++
		}
		for cut, ties = 0, width; int(s.counts[cut]) < ties; cut++ {
			ties -= int(s.counts[cut])
		}
	}
	kept := 0
	for i := range s.children {
		behind := min(s.children[i].rank-best, scoreRange-1)
		if behind == cut && ties > 0 {
			behind, ties = -1, ties-1
		}
		s.children[kept] = s.children[i]
		kept += int(bitwise.Less(behind, cut))
	}
	next := slices.Grow(s.nextBoards[:0], kept*s.stride)[:kept*s.stride]
	s.starts, s.history = append(s.starts, len(s.history)), slices.Grow(s.history, kept)
	for i := range s.children[:kept] {
		child := &s.children[i]
		parent := int(child.link >> 2)
		cells, blank := next[i*s.stride:][:s.stride], s.nodes[parent].blank
		copy(cells, s.boards[parent*s.stride:][:s.stride])
		moved := cells[child.blank]
		cells[blank], cells[child.blank] = moved, noTile
		if slot := int(s.slot[moved&noTile]); slot > 0 {
			cells[len(s.place)+slot-1] = s.place[blank]
		}
		s.history = append(s.history, child.link)
	}
	s.boards, s.nextBoards, s.nodes, s.children = next, s.boards, s.children[:kept], s.nodes
}

// path follows the links back from a node.
func (s *search) path(board tileboard.Board, depth, index int) tileboard.Path {
	path := make(tileboard.Path, depth+1)
	for d := depth; d > 0; d-- {
		link := s.history[s.starts[d-1]+index]
		path[d], index = int(link&3), int(link>>2)
	}
	path[0] = board.BlankCell()
	for d := 1; d <= depth; d++ {
		path[d] = int(s.neighbours[path[d-1]][path[d]])
	}
	return path
}
