package blocks

import (
	"cmp"
	"context"
	"slices"

	"github.com/huarong/huarong/internal/grid/bitwise"

	"github.com/huarong/huarong/blocks/internal/general"
	"github.com/huarong/huarong/blocks/internal/packed"
	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// problem is a position and its options, as the searches want them.
type problem struct {
	goal  Goal
	board search.Board
}

func newProblem(start Position, options Options) (*problem, error) {
	metric, err := grid.ParseMetric(string(options.Metric))
	if err != nil {
		return nil, err
	}
	goal := options.Goal
	if goal == (Goal{}) {
		goal, err = DefaultGoal(start)
	} else {
		err = goal.fits(start)
	}
	if err != nil {
		return nil, err
	}
	p := &problem{goal: goal, board: search.Board{
		Columns: start.columns, Rows: start.Rows(), Walls: start.cellsOf(Wall), Metric: cmp.Or(metric, Moves),
	}}
	for _, letter := range start.letters() {
		class, index := p.classOf(start, letter)
		if index < 0 {
			index, p.board.Classes = len(p.board.Classes), append(p.board.Classes, class)
		}
		p.board.Classes[index].Count++
	}
	// With the lone pieces side by side, their small fields share the words of a key.
	slices.SortStableFunc(p.board.Classes, func(a, b search.Class) int { return a.Count - b.Count })
	return p, nil
}

// classOf returns a piece's class and its index, or -1. A piece that the goal names is a class alone.
func (p *problem) classOf(at Position, letter byte) (search.Class, int) {
	home := p.goal.shown.cellsOf(letter)
	class := search.Class{Shape: at.shape(at.cellsOf(letter)), Home: bitwise.Lowest(home)}
	return class, slices.IndexFunc(p.board.Classes, func(c search.Class) bool {
		return c.Shape == class.Shape && c.Home == class.Home
	})
}

// layout returns nil for a position with another board or other pieces.
func (p *problem) layout(at Position) search.Layout {
	if at.columns != p.board.Columns || at.Rows() != p.board.Rows || at.cellsOf(Wall) != p.board.Walls {
		return nil
	}
	layout, counts := make(search.Layout, len(p.board.Classes)), make([]int, len(p.board.Classes))
	for _, letter := range at.letters() {
		_, index := p.classOf(at, letter)
		if index < 0 {
			return nil
		}
		cells := at.cellsOf(letter)
		layout[index] |= bitwise.Lowest(cells)
		counts[index]++
	}
	if !slices.EqualFunc(counts, p.board.Classes, func(n int, c search.Class) bool { return n == c.Count }) {
		return nil
	}
	return layout
}

// searcher hides the width of a board's keys.
type searcher interface {
	shortest(context.Context, search.Layout, search.Limits) ([]search.Layout, int, error)
	explore(context.Context, search.Layout, search.Limits) (search.Family, error)
}

func (p *problem) searcher(mayFoldMirrors bool) searcher {
	if space := packed.New(p.board, mayFoldMirrors); space != nil {
		return fourByFive{keyed[packed.Key]{space}, space}
	}
	switch general.Words(p.board) {
	case 1:
		return keyed[[1]uint64]{general.New[[1]uint64](p.board)}
	case 2:
		return keyed[[2]uint64]{general.New[[2]uint64](p.board)}
	case 3, 4:
		return keyed[[4]uint64]{general.New[[4]uint64](p.board)}
	}
	// 64 cells have room for eleven classes of two pieces at most, and lone pieces share words.
	return keyed[[16]uint64]{general.New[[16]uint64](p.board)}
}

type keyed[K search.Key] struct{ space search.Coder[K] }

func (k keyed[K]) shortest(ctx context.Context, l search.Layout, limits search.Limits) ([]search.Layout, int, error) {
	return search.Shortest(ctx, k.space, l, limits)
}

func (k keyed[K]) explore(ctx context.Context, l search.Layout, limits search.Limits) (search.Family, error) {
	return search.Explore(ctx, k.space, l, limits)
}

type fourByFive struct {
	keyed[packed.Key]
	packed *packed.Space
}

func (f fourByFive) shortest(ctx context.Context, l search.Layout, limits search.Limits) ([]search.Layout, int, error) {
	return f.packed.Shortest(ctx, l, limits)
}
