package steps

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/huarong/huarong/tiles/internal/idastar"
	"github.com/huarong/huarong/tiles/internal/store"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

const maxGroups = 3

// Space is the search for one size of board and one home of the blank. A node's estimate is the
// larger of two sums, each over another way of splitting the tiles.
type Space struct {
	name   string
	board  tileboard.Board
	tables []*table
	views  [2]view
	// nextCells lists, by the blank's cell and the one that it came from, where it may go.
	nextCells [idastar.MaxCells][idastar.MaxCells]struct {
		cells uint16
		count uint8
	}
}

// view is one way of splitting the tiles. It may see the board mirrored, to use the other's tables.
type view struct {
	cell    [idastar.MaxCells]uint8
	bit     [idastar.MaxCells]uint16
	groupOf [idastar.MaxCells]uint8
	groups  [maxGroups + 1]*table
}

// The splits of the 4×4 board with the blank's home last, a digit for each cell's group.
var (
	smallSplit = "2221" + "0011" + "0011" + "001."
	largeSplit = "0000" + "0000" + "1111" + "111."
)

// LargeNames lists the large tables, so that they can be looked for without the cost of a Space.
var LargeNames = []string{"large-steps-4x4-15-00ff", "large-steps-4x4-15-7f00"}

// HasLarge reports whether there are large tables for a canonical board.
func HasLarge(board tileboard.Board) bool {
	return board.Columns == 4 && board.Rows == 4 && board.Blank == 15
}

// New returns the Space of a canonical board. Its tables must be given to Use before a search.
func New(board tileboard.Board, large bool) *Space {
	s := &Space{board: board, name: fmt.Sprintf("steps-%dx%d-%d", board.Columns, board.Rows, board.Blank)}
	if large {
		s.name = "large-" + s.name
	}
	same := make([]int, len(board.Cells))
	for cell := range same {
		same[cell] = cell
		for from := range same {
			nextCells := &s.nextCells[cell][from]
			for _, to := range board.Neighbours(cell) {
				if to >= 0 && to != from {
					nextCells.cells |= uint16(to) << (4 * nextCells.count)
					nextCells.count++
				}
			}
		}
	}
	first, second := splits(board, large)
	s.addView(0, same, first)
	if mirrored := board.Transposed(); board.Columns == board.Rows && mirrored[board.Blank] == board.Blank {
		s.addView(1, mirrored, first)
	} else {
		s.addView(1, same, second)
	}
	return s
}

// splits returns two ways of giving each cell a group. The entry of the blank's home means nothing.
func splits(board tileboard.Board, large bool) (first, second []int) {
	first, second = make([]int, len(board.Cells)), make([]int, len(board.Cells))
	if board.Columns == 4 && board.Rows == 4 {
		split := smallSplit
		if large {
			split = largeSplit
		}
		for cell, mirrored := range board.Transposed() {
			first[cell], second[mirrored] = int(split[cell]-'0'), int(split[cell]-'0')
		}
		// The groups shift along as the blank's home moves in from the corner.
		path := tileboard.Path{15}
		for at := 15; at != board.Blank; path = append(path, at) {
			if at%4 > board.Blank%4 {
				at--
			} else {
				at -= 4
			}
		}
		tileboard.Board{Cells: first}.Walk(path)
		tileboard.Board{Cells: second}.Walk(path)
		return first, second
	}
	// Groups of six cut from either end of the long side are compact, which is what makes a table strong.
	byColumns := slices.DeleteFunc(board.Transposed(), func(cell int) bool { return cell == board.Blank })
	for i, cell := range byColumns {
		first[cell], second[cell] = i/6, (len(byColumns)-1-i)/6
	}
	return first, second
}

func (s *Space) addView(index int, cells, split []int) {
	v := &s.views[index]
	var homes [maxGroups]uint16
	for cell, seenAs := range cells {
		v.cell[cell], v.bit[cell] = uint8(seenAs), 1<<seenAs
		if cell != s.board.Blank {
			v.groupOf[cell] = uint8(split[seenAs])
			homes[split[seenAs]] |= 1 << seenAs
		}
	}
	for group, cells := range homes {
		if cells != 0 {
			v.groups[group] = s.tableFor(cells)
		}
	}
}

func (s *Space) tableFor(homes uint16) *table {
	t := &table{homes: homes}
	for _, other := range s.tables {
		if other.homes == homes {
			return other
		}
		if other.size == bits.OnesCount16(homes) {
			t.numbering = other.numbering
		}
	}
	if t.numbering == nil {
		t.numbering = newNumbering(s.board.Columns, s.board.Rows, bits.OnesCount16(homes))
	}
	t.goal = t.placementAt(homes, uint8(s.board.Blank))
	s.tables = append(s.tables, t)
	return t
}

// TableSpecs lists the tables that the Space needs.
func (s *Space) TableSpecs() []store.Spec {
	specs := make([]store.Spec, len(s.tables))
	for i, t := range s.tables {
		specs[i] = t.spec(s.name)
	}
	return specs
}

// Use takes the tables, in the order of TableSpecs.
func (s *Space) Use(tables [][]uint64) {
	for i, t := range s.tables {
		t.bits = tables[i]
	}
}

// Estimate implements idastar.Space.
func (*Space) Estimate(n *Node) int { return int(n.estimate()) }

// LengthStep implements idastar.Space: the blank's colour on a chessboard fixes a length's parity.
func (*Space) LengthStep() int { return 2 }

// Root implements idastar.Space.
func (s *Space) Root(board tileboard.Board) (Node, int) {
	blank := uint8(board.BlankCell())
	root := Node{board: idastar.Pack(board.Cells), blank: blank, nextCells: s.nextCells[blank][blank].cells, nextCount: s.nextCells[blank][blank].count}
	for index := range s.views {
		v := &s.views[index]
		for group, t := range v.groups {
			if t == nil {
				continue
			}
			var homes []int
			occupied, manhattan := 0, 0
			// A view's mirror is its own inverse.
			for seenAs, cell := range v.cell[:len(board.Cells)] {
				if home := board.Cells[cell]; home != board.Blank && int(v.groupOf[home]) == group {
					homes, occupied = append(homes, int(v.cell[home])), occupied|1<<seenAs
					manhattan += board.Distance(int(cell), home)
				}
			}
			order := orderOf(homes)
			distance := uint32(t.distance(t.placementAt(uint16(occupied), v.cell[blank]), order, manhattan&1))
			root.views[index][group] = uint32(order<<16 | occupied)
			root.views[index][maxGroups] += distance<<(8*group) + distance<<sumShift
		}
	}
	return root, int(root.estimate())
}
