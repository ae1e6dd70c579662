package blocks

import (
	"context"

	"github.com/huarong/huarong/blocks/internal/narrow"
	"github.com/huarong/huarong/blocks/internal/packed"
	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/blocks/internal/wide"
)

// searcher hides how a board's layouts are packed into keys.
type searcher interface {
	Shortest(context.Context, search.Layout, search.Limits) ([]search.Layout, int, error)
	Explore(context.Context, search.Layout, search.Limits) (search.Family, error)
}

// searcherOf chooses the fastest code that can hold a board, and the shortest keys.
func searcherOf(board *search.Board) searcher {
	if space := packed.New(board); space != nil {
		return space
	}
	switch words := narrow.Words(board); {
	case words == 1:
		return search.Over(narrow.New[[1]uint64](board))
	case words == 2:
		return search.Over(narrow.New[[2]uint64](board))
	case words == 3 || words == 4:
		return search.Over(narrow.New[[4]uint64](board))
	case wide.Words(board) <= 4:
		return search.Over(wide.New[[4]uint64](board))
	}
	return search.Over(wide.New[[search.MostWords]uint64](board))
}
