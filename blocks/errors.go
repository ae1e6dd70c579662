package blocks

import (
	"errors"
	"fmt"

	"github.com/huarong/huarong/blocks/internal/search"
	"github.com/huarong/huarong/internal/grid"
)

// InputError is what errors.As finds in any error about bad input. Cause names the kind of fault,
// such as "blocks.split-piece", and Cell says where it lies, counted from 0, if it lies in one cell.
type InputError = grid.InputError

// Errors of a search. Any other error is an [InputError].
var (
	// ErrUnsolvable means that every reachable position was visited, and none is the goal.
	ErrUnsolvable = errors.New("the board cannot be solved")
	// ErrLimit means that the search ran out of memory, or that its context ended. It wraps the cause.
	ErrLimit = errors.New("the search was stopped")
	// ErrMemory is the cause of an ErrLimit where it was the memory that ran out.
	ErrMemory = search.ErrMemory
)

func stoppedBy(cause error) error { return fmt.Errorf("%w: %w", ErrLimit, cause) }
