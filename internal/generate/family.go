package generate

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/puzzle"
)

// The limits of the search through a board's positions.
const (
	familyTime   = 20 * time.Second
	familyMemory = 256 << 20
)

// otherStart deals one other position that a board's pieces can reach and that takes exactly par
// moves, or nothing if there is none.
func otherStart(ctx context.Context, board puzzle.Blocks, par int, random *rand.Rand) Deal {
	return func(yield func(puzzle.Puzzle, error) bool) {
		family, limit, err := puzzle.Explore(ctx, board, puzzle.Options{Time: familyTime, Memory: familyMemory})
		if limit != "" {
			err = cmp.Or(ctx.Err(), error(message.New("another.too-many")))
		}
		if err != nil {
			yield(nil, err)
			return
		}
		var chosen blocks.Position
		own, candidates := family.Key(board.At), 0
		for position, distance := range family.All() {
			if distance > par || timeslice.Err(ctx) != nil {
				break
			}
			if distance == par && par > 0 && family.Key(position) != own {
				if candidates++; random.IntN(candidates) == 0 {
					chosen = position
				}
			}
		}
		if candidates > 0 || ctx.Err() != nil {
			yield(puzzle.Blocks{At: chosen, Target: board.Target}, ctx.Err())
		}
	}
}
