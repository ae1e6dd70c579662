package guided

import (
	"image"
	"slices"

	"github.com/huarong/huarong/blocks/internal/search"
)

// estimator judges how near a layout is to the goal.
type estimator struct {
	*search.Mover
	// distances holds, for each target, class and place, the steps to the target on a bare board.
	distances [][][]int
	// shared lists the cells that a piece with no target can cover. Only gaps there can make way.
	shared []int
	points []image.Point
	gaps   []image.Point
	spare  []image.Point
}

// estimate is what an estimator sees.
type estimate struct {
	// places is a hash of where the pieces stand that are nearest to the targets, and distance is their steps from those.
	places   uint64
	distance int
	// blocked counts the cells in the way of the next step, and effort how far gaps must travel to clear them.
	blocked, effort int
}

const unreachable = 1 << 10

func newEstimator(mover *search.Mover) *estimator {
	e := &estimator{Mover: mover}
	wanted := make([]bool, len(e.Classes))
	for _, target := range e.Targets {
		byClass := make([][]int, len(e.Classes))
		for _, class := range target.Classes {
			byClass[class], wanted[class] = e.distancesTo(target.Cell, class), true
		}
		e.distances = append(e.distances, byClass)
	}
	for c, class := range e.Classes {
		for _, place := range class.Places {
			for _, cell := range e.Body[c] {
				if !wanted[c] || class.Count > 1 || len(e.Targets) > 1 {
					e.shared = append(e.shared, place+cell)
				}
			}
		}
	}
	e.shared = slices.Compact(slices.Sorted(slices.Values(e.shared)))
	for cell := range e.Owner {
		e.points = append(e.points, e.Point(cell))
	}
	return e
}

func (e *estimator) distancesTo(target, class int) []int {
	distances := slices.Repeat([]int{unreachable}, len(e.Owner))
	distances[target] = 0
	for queue := []int{target}; len(queue) > 0; queue = queue[1:] {
		for _, next := range e.Next[class][queue[0]] {
			if next >= 0 && distances[next] == unreachable {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, int(next))
			}
		}
	}
	return distances
}

// judge looks at the layout that the Mover's cells show.
func (e *estimator) judge(layout search.Layout) (seen estimate) {
	leader, route := -1, []int(nil)
	for _, byClass := range e.distances {
		nearest, least := 0, unreachable
		for piece, class := range e.ClassOf {
			if distances := byClass[class]; distances != nil && distances[layout[piece]] < least {
				nearest, least = piece, distances[layout[piece]]
			}
		}
		seen.places, seen.distance = (seen.places+uint64(layout[nearest])+1)*0x9E3779B97F4A7C15, seen.distance+least
		if leader < 0 && least > 0 && least < unreachable {
			leader, route = nearest, byClass[e.ClassOf[nearest]]
		}
	}
	if leader < 0 {
		return seen
	}
	e.gaps = e.gaps[:0]
	for _, cell := range e.shared {
		if e.Owner[cell] == 0 {
			e.gaps = append(e.gaps, e.points[cell])
		}
	}
	class, place := e.ClassOf[leader], int(layout[leader])
	seen.effort = unreachable
	for direction, next := range e.Next[class][place] {
		if next < 0 || route[next] >= route[place] {
			continue
		}
		if blocked, effort := e.clearing(place, e.Fronts[class][direction]); effort < seen.effort {
			seen.blocked, seen.effort = blocked, effort
		}
	}
	return seen
}

// clearing gives each cell of a front the nearest gap that is left, and adds up how far those have to come.
func (e *estimator) clearing(place int, front []int) (blocked, effort int) {
	e.spare = append(e.spare[:0], e.gaps...)
	for _, cell := range front {
		if e.Owner[place+cell] == 0 {
			e.spare = slices.DeleteFunc(e.spare, e.points[place+cell].Eq)
		}
	}
	for _, cell := range front {
		if e.Owner[place+cell] == 0 {
			continue
		}
		nearest, least := -1, e.Columns+e.Rows
		for i, gap := range e.spare {
			way := gap.Sub(e.points[place+cell])
			if distance := max(way.X, -way.X) + max(way.Y, -way.Y); distance < least {
				nearest, least = i, distance
			}
		}
		if nearest >= 0 {
			e.spare = slices.Delete(e.spare, nearest, nearest+1)
		}
		blocked, effort = blocked+1, effort+least
	}
	return blocked, effort
}
