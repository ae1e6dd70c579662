package blocks

import (
	"context"

	"github.com/huarong/huarong/blocks/internal/packed"
	"github.com/huarong/huarong/internal/platform/timeslice"
)

// TraditionalLayouts lists every layout of the ten traditional pieces, the five generals lying
// either way, that takes exactly so many moves. The order is that of their text. A search that is
// stopped returns ErrLimit.
func TraditionalLayouts(ctx context.Context, moves int) ([]Position, error) {
	const generals, soldiers = 5, 4
	var keys []uint64
	for _, mix := range packed.Mixes() {
		if mix.Uprights+mix.Flats != generals {
			continue
		}
		at := packed.NewSweepOf(mix, soldiers)
		for depth := 0; depth <= moves && at.Advance() > 0; depth++ {
			if err := timeslice.Err(ctx); err != nil {
				return nil, stoppedBy(err)
			}
			if depth == moves {
				keys = append(keys, at.Layouts()...)
			}
		}
	}
	return positionsOf(keys), nil
}
