package puzzle

import (
	"context"
	"errors"

	"github.com/huarong/huarong/blocks"
)

// Limit is what cut a search short. It is empty if nothing did.
type Limit string

// The limits.
const (
	LimitTime      Limit = "time"
	LimitMemory    Limit = "memory"
	LimitInterrupt Limit = "interrupt"
)

// limitOf names what stopped a search, from the caller's context and the engine's error.
func limitOf(ctx context.Context, stopped error) Limit {
	switch {
	case stopped == nil:
		return ""
	case errors.Is(ctx.Err(), context.Canceled):
		return LimitInterrupt
	case errors.Is(stopped, blocks.ErrMemory):
		return LimitMemory
	}
	return LimitTime
}
