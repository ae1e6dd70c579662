package notation

import "testing"

// The figure is dnomd343's, and that of the census.
func TestShortCodesCoverEveryLayout(t *testing.T) {
	counts, all := layoutCounts{}, 0
	for _, place := range squarePlaces() {
		all += counts.from(place)
	}
	if all != 29_334_498 {
		t.Errorf("there are %d short codes", all)
	}
}
