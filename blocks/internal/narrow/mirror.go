package narrow

import (
	"cmp"
	"image"
	"slices"

	"github.com/huarong/huarong/blocks/internal/search"
)

// pairImages finds each class's image in a mirror from left to right, and reports whether the whole
// puzzle is its own mirror image. An L is not its own image, but another piece may be.
func (s *space[K]) pairImages() bool {
	board, images := s.frame.Board, make([]int, len(s.classes))
	for i := range board.Classes {
		from := &board.Classes[i]
		shape, places := s.frame.mirror(from)
		sorted := slices.Sorted(slices.Values(places))
		images[i] = slices.IndexFunc(board.Classes, func(c search.Class) bool {
			return c.Count == from.Count && c.Moves == from.Moves && slices.Equal(c.Shape, shape) && slices.Equal(c.Places, sorted)
		})
		// Two classes can look alike only if the goal or a gate tells them apart. Each is then its own image, or none is.
		if slices.Equal(from.Shape, shape) && slices.Equal(from.Places, sorted) {
			images[i] = i
		}
		if images[i] < 0 {
			return false
		}
		s.classes[i].image = &s.classes[images[i]]
		for number, place := range places {
			s.classes[i].imageCell[s.classes[i].places[number]] = 1 << s.frame.bitOf(place)
		}
	}
	for i, image := range images {
		if images[image] != i {
			return false
		}
	}
	return !slices.ContainsFunc(s.targets, func(t target) bool { return !s.hasImage(t, images) })
}

// hasImage reports whether the mirror turns a target into a target.
func (s *space[K]) hasImage(t target, images []int) bool {
	if len(t.classes) == 0 {
		return false
	}
	classes := make([]int, len(t.classes))
	for i, class := range t.classes {
		classes[i] = images[class]
	}
	slices.Sort(classes)
	cell := s.classes[t.classes[0]].imageCell[t.bit]
	return slices.ContainsFunc(s.targets, func(other target) bool { return 1<<other.bit == cell && slices.Equal(other.classes, classes) })
}

// mirror returns a class's shape in the mirror, and the image of each of its places.
func (f frame) mirror(c *search.Class) (shape []image.Point, places []int) {
	for _, cell := range c.Shape {
		shape = append(shape, image.Pt(-cell.X, cell.Y))
	}
	slices.SortFunc(shape, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	first := shape[0]
	for i := range shape {
		shape[i] = shape[i].Sub(first)
	}
	for _, place := range c.Places {
		at := f.Point(place)
		places = append(places, f.Cell(image.Pt(f.Min.X+f.Max.X-1-at.X, at.Y).Add(first)))
	}
	return shape, places
}
