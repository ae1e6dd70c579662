package search

import (
	"math/bits"
	"slices"
)

// table is an open-addressed set of keys, for one shard at a time.
type table[K Key] struct {
	slots []K
	// An empty slot holds the zero key, so whether that key is in the set is kept apart.
	hasZero bool
}

// reset empties the table, and gives it room for so many keys.
func (t *table[K]) reset(keys int) {
	size := 1 << bits.Len(uint(keys+keys/2))
	t.slots, t.hasZero = slices.Grow(t.slots[:0], size)[:size], false
	clear(t.slots)
}

// add puts keys into the set, and appends those that were not in it to fresh. Whether a key is new
// cannot be predicted, so the loop does not branch on that.
func (t *table[K]) add(keys, fresh []K) []K {
	var zero K
	slots, last, count := t.slots, uint64(len(t.slots)-1), len(fresh)
	fresh = slices.Grow(fresh, len(keys))[:count+len(keys)]
	for _, key := range keys {
		fresh[count] = key
		if key == zero {
			if !t.hasZero {
				count++
			}
			t.hasZero = true
			continue
		}
		// The top bits of the hash chose the shard, so lower ones choose the slot.
		at := hash(key) >> 24 & last
		for min(difference(slots[at], key), difference(slots[at], zero)) != 0 {
			at = (at + 1) & last
		}
		count += int(1 - min(difference(slots[at], zero), 1))
		slots[at] = key
	}
	return fresh[:count]
}

// difference is 0 only for equal keys.
func difference[K Key](a, b K) (differing uint64) {
	for i := range len(a) {
		differing |= a[i] ^ b[i]
	}
	return differing
}
