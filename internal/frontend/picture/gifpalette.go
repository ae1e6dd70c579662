package picture

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"
)

// gifPalette is the colours of a GIF. The first is transparent, and lets the frame before show through.
type gifPalette struct {
	all   color.Palette
	found map[color.RGBA]uint8
}

// newGIFPalette picks colours greedily: next is the one with the greatest error, which is its
// number of pixels in the samples times its distance from the nearest colour picked so far.
func newGIFPalette(samples []page) *gifPalette {
	counts := map[color.RGBA]int{}
	for _, sample := range samples {
		for pixel := range slices.Chunk(sample.painted().Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	errs := slices.Repeat([]int{math.MaxInt}, len(colours))
	p := &gifPalette{all: color.Palette{color.RGBA{}}, found: map[color.RGBA]uint8{}}
	for worst := 0; len(p.all) < 256 && errs[worst] > 0; worst = slices.Index(errs, slices.Max(errs)) {
		p.all = append(p.all, colours[worst])
		for i, colour := range colours {
			errs[i] = min(errs[i], counts[colour]*distance(colour, colours[worst]))
		}
	}
	return p
}

func distance(a, b color.RGBA) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + blue*blue
}

// nearest never gives the transparent colour.
func (p *gifPalette) nearest(colour color.RGBA) uint8 {
	index, known := p.found[colour]
	if !known {
		index = uint8(1 + p.all[1:].Index(colour))
		p.found[colour] = index
	}
	return index
}
