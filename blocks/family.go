package blocks

import (
	"context"
	"encoding/binary"
	"iter"
	"math/big"

	"github.com/huarong/huarong/blocks/internal/search"
)

// Family is every position that a board can reach, with its distance from the goal. Pieces of one
// shape and the same rules are interchangeable, unless the goal names them, and mirror images count
// separately. It is safe for concurrent use.
type Family struct {
	problem *problem
	found   search.Family
}

// Key is the same for two positions of a family that differ only in which look-alike piece stands where.
type Key string

// Explore visits every position that the start can reach, whether or not the goal is among them.
// A search that is stopped returns ErrLimit.
func Explore(ctx context.Context, start Position, options Options) (*Family, error) {
	problem, err := newProblem(start, options)
	if err != nil {
		return nil, err
	}
	found, err := searcherOf(&problem.board).Explore(ctx, problem.layoutOf(start), options.limits())
	if err != nil {
		return nil, stoppedBy(err)
	}
	return &Family{problem: problem, found: found}, nil
}

// Size counts the positions.
func (f *Family) Size() int { return f.found.Size() }

// Distance returns the length of a shortest solution from a position. It reports false if the
// position is not of this family, or if the family has no solution.
func (f *Family) Distance(p Position) (int, bool) {
	layout := f.problem.layoutOf(p)
	if layout == nil {
		return 0, false
	}
	return f.found.Distance(layout)
}

// ByDistance counts the positions at each distance from the goal, from 0. It is empty if the family has no solution.
func (f *Family) ByDistance() []int { return f.found.ByDistance() }

// All yields every position with its distance, the nearest to the goal first. If the family has no
// solution, every distance is -1.
func (f *Family) All() iter.Seq2[Position, int] {
	return func(yield func(Position, int) bool) {
		for i := range f.Size() {
			if layout, distance := f.found.At(i); !yield(f.problem.positionOf(layout), distance) {
				return
			}
		}
	}
}

// Hardest returns a position that is as far from the goal as any, with its distance. It reports
// false if the family has no solution.
func (f *Family) Hardest() (Position, int, bool) {
	layout, distance := f.found.At(f.Size() - 1)
	return f.problem.positionOf(layout), distance, distance >= 0
}

// BestMove returns the first move of a shortest solution, which is one unit of the family's metric.
// It reports false at the goal, and where Distance does.
func (f *Family) BestMove(p Position) (Move, bool) {
	if distance, ok := f.Distance(p); !ok || distance == 0 {
		return Move{}, false
	}
	layout := f.problem.layoutOf(p)
	return lineThrough(p, []search.Layout{layout, f.found.Nearer(layout)})[0], true
}

// ShortestSolutions counts the different shortest solutions from a position, or gives 0 where
// Distance reports false. Two are the same if they pass through the same positions.
func (f *Family) ShortestSolutions(p Position) *big.Int {
	if _, ok := f.Distance(p); !ok {
		return new(big.Int)
	}
	return f.found.Solutions(f.problem.layoutOf(p))
}

// Key returns a position's key, for use in a map. It is empty for a position of another board.
func (f *Family) Key(p Position) Key {
	var key []byte
	for _, cell := range f.problem.layoutOf(p) {
		key = binary.BigEndian.AppendUint16(key, cell)
	}
	return Key(key)
}
