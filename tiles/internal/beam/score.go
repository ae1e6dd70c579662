package beam

import (
	"math/bits"
	"math/rand/v2"

	"github.com/huarong/huarong/internal/grid/bitwise"
	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// The weights of a board's score, where lower is better.
const (
	// A tile's distance from home counts, and so does its square: a tile left far behind costs the blank a long trip.
	perStep, perSquare = 4, 3
	// perConflict is for two tiles in their home line in the wrong order.
	perConflict = 36
	// perHome is a small cost, since a tile that is home too early stands in the way of others.
	perHome = 2
	// The tiles of the edge being solved count extra, and draw the blank toward them.
	perEdgeStep, perBlankStep = 16, 6
	// perTurn makes a search in slides prefer straight lines.
	perTurn = 12
)

// A tile is its home's row times 32 plus its column, so that a score needs no division.
type tile = uint16

const (
	rowShift = 5
	noTile   = 1<<(2*rowShift) - 1
)

// scorer knows a board's geometry and what a step does to its score.
type scorer struct {
	columns, rows int
	// place is each cell as a tile would name it, and neighbours the cells beside it, with -1 for none.
	place      []tile
	neighbours [][4]int16
	// wanted lists the tiles that must get home. slot is each tile's index in it, from 1, if the
	// goal is an edge and the tile belongs to it.
	wanted []tile
	slot   [noTile + 1]uint8
	// weight is the cost of each tile's distance.
	weight [noTile + 1]int16
	// A board's hash is the sum of tileKey times cellKey over its tiles.
	tileKey [noTile + 1]uint32
	cellKey []uint32
}

func newScorer(board tileboard.Board, edge *tileboard.Edge, seed uint64) *scorer {
	s := &scorer{columns: board.Columns, rows: board.Rows}
	random := rand.NewPCG(seed, uint64(len(board.Cells)))
	for cell := range board.Cells {
		name := tile(cell/board.Columns<<rowShift | cell%board.Columns)
		var neighbours [4]int16
		for direction, next := range board.Neighbours(cell) {
			neighbours[direction] = int16(next)
		}
		keys := random.Uint64()
		s.place, s.neighbours, s.cellKey = append(s.place, name), append(s.neighbours, neighbours), append(s.cellKey, uint32(keys))
		s.tileKey[name], s.weight[name] = uint32(keys>>32)|1, perStep
	}
	if edge != nil {
		for along := range edge.Length {
			name := s.place[edge.Cell(along, 0)]
			s.wanted = append(s.wanted, name)
			s.slot[name] = uint8(len(s.wanted))
			s.weight[name] += perEdgeStep
		}
	}
	return s
}

// change returns how a tile's step from one cell to the next changes the score, and its distance.
func (s *scorer) change(cells []tile, from, to int, vertical bool) (score, distance int) {
	moved := cells[from]
	shift, stride, length := 0, s.columns, s.rows
	if vertical {
		shift, stride, length = rowShift, 1, s.columns
	}
	home := int(moved >> shift & 31)
	before, after := tileboard.Abs(int(s.place[from]>>shift&31)-home), tileboard.Abs(int(s.place[to]>>shift&31)-home)
	distance = after - before
	score = distance * (int(s.weight[moved&noTile]) + perSquare*(before+after))
	if before+after != 1 {
		return score, distance
	}
	if moved == s.place[from] || moved == s.place[to] {
		score -= distance * perHome
	}
	// The tile enters or leaves its home line, and with it any conflicts there.
	own := int(s.place[from] >> (rowShift - shift) & 31)
	cell := from - own*stride
	if after == 0 {
		cell = to - own*stride
	}
	var inLine, later uint32
	lineMask := tile(31) << shift
	for i := range length {
		other := cells[cell]
		inLine |= bitwise.Less(uint32((other^moved)&lineMask), 1) << (i & 31)
		later |= bitwise.Less(int32(moved), int32(other)) << (i & 31)
		cell += stride
	}
	conflicts := bits.OnesCount32(inLine & (later ^ ^uint32(0)<<(own&31)) &^ (1 << (own & 31)))
	return score - distance*conflicts*perConflict, distance
}

// blankDistance returns how far the blank is from the nearest tile of the edge that is not yet home.
func (s *scorer) blankDistance(places []tile, blank int) int {
	nearest, at := 64, s.place[blank]
	for i, place := range places {
		if place != s.wanted[i] {
			nearest = min(nearest, tileboard.Abs(int(place&31)-int(at&31))+tileboard.Abs(int(place>>rowShift)-int(at>>rowShift)))
		}
	}
	return nearest & 63
}
