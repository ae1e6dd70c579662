package packed

import "testing"

func TestEveryPairOfGapsHasItsOwnSlot(t *testing.T) {
	slots := map[uint32]bool{}
	for high := range cells {
		for low := range high {
			slots[pairSlot(1<<high|1<<low)] = true
		}
	}
	if len(slots) != 190 {
		t.Errorf("%d slots", len(slots))
	}
}
