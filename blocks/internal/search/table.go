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

// add puts keys into the set, and appends those that were not in it to fresh.
func (t *table[K]) add(keys, fresh []K) []K {
	var zero K
	slots, last := t.slots, uint64(len(t.slots)-1)
	for _, key := range keys {
		if key == zero {
			if !t.hasZero {
				fresh = append(fresh, key)
			}
			t.hasZero = true
			continue
		}
		// The top bits of the hash chose the shard, so lower ones choose the slot.
		at := hash(key) >> 24 & last
		for slots[at] != key && slots[at] != zero {
			at = (at + 1) & last
		}
		if slots[at] == zero {
			slots[at], fresh = key, append(fresh, key)
		}
	}
	return fresh
}
