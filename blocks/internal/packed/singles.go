package packed

import "math/bits"

// NewSweepOf is NewSweep for only the layouts with so many singles.
func NewSweepOf(mix Mix, singles int) *Sweep {
	s := NewSweep(mix)
	wanted := make([]uint64, s.stride)
	for set := range 1 << s.free {
		if bits.OnesCount(uint(set)) == singles {
			wanted[set>>6] |= 1 << (set & 63)
		}
	}
	for i := range s.next {
		s.next[i] &= wanted[i%s.stride]
	}
	return s
}
