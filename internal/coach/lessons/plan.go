package lessons

import (
	"slices"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/tiles"
)

// strip is tiles that are put home together: a row, a column, or a few that are neither.
type strip struct {
	// tiles is in the order of placing. Of the last two, the first waits in the home of the second.
	tiles  []int
	number int
	// inward leads from the strip to the unsolved cells, and along from its first tile to its last.
	inward, along tiles.Direction
}

func row(width, number int) strip {
	s := strip{number: number, inward: tiles.Down, along: tiles.Right}
	for i := range width {
		s.tiles = append(s.tiles, (number-1)*width+i+1)
	}
	return s
}

func column(number int, members ...int) strip {
	s := strip{tiles: members, number: number, inward: tiles.Right, along: tiles.Down}
	if members[0] > members[1] {
		s.along = tiles.Up
	}
	return s
}

// name picks the row's or the column's form of a message.
func (s strip) name(prefix string, args ...any) message.Message {
	kind := "column"
	if s.inward == tiles.Down {
		kind = "row"
	}
	return message.New(prefix+kind, append(args, "Number", s.number)...)
}

// announce says that the strip is next, and not how to do it.
func (s strip) announce() message.Message {
	if s.number == 0 {
		return message.New("learn.alone.rest")
	}
	return s.name("learn.alone.", "First", s.tiles[0], "Last", s.tiles[len(s.tiles)-1])
}

// inside returns the cell that lies so many steps inward of a tile's home.
func (s strip) inside(p tiles.Position, tile, depth int) int {
	columns, rows := s.inward.Offset()
	return home(tile) + depth*(rows*p.Columns()+columns)
}

// walked returns the tiles that go home one by one, before the last two.
func (s strip) walked() []int { return s.tiles[:max(len(s.tiles)-2, 0)] }

// plan is the strips of an aim, in order.
type plan []strip

// finished counts the strips that are home, up to the first that is not.
func (strips plan) finished(p tiles.Position) int {
	for i, s := range strips {
		if len(atHome(p, s.tiles)) < len(s.tiles) {
			return i
		}
	}
	return len(strips)
}

func (strips plan) tiles() (all []int) {
	for _, s := range strips {
		all = append(all, s.tiles...)
	}
	return all
}

func home(tile int) int { return tile - 1 }

func cellOf(p tiles.Position, tile int) int {
	column, row := p.Find(tile)
	return row*p.Columns() + column
}

// atHome returns the tiles that are home, up to the first that is not.
func atHome(p tiles.Position, members []int) []int {
	if i := slices.IndexFunc(members, func(tile int) bool { return cellOf(p, tile) != home(tile) }); i >= 0 {
		return members[:i:i]
	}
	return members
}
