package tiles

import "github.com/huarong/huarong/internal/grid"

// InputError is what errors.As finds in any error about bad input. Cause names the kind of fault,
// such as "tiles.twice", and Cell says where it lies, counted from 0, if it lies in one cell.
type InputError = grid.InputError
