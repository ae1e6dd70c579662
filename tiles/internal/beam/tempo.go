package beam

import "time"

// tempo sets the beam's width so that a pass ends when its time does.
type tempo struct {
	deadline, last time.Time
	// expected is the pass's likely number of depths, and depths those made so far.
	expected, depths int
	// nodeTime is a running mean of the nanoseconds that a node takes.
	nodeTime float64
}

const narrowest = 24

func (t *tempo) plan(within time.Duration, expected int) {
	t.last = time.Now()
	t.deadline, t.expected, t.depths = t.last.Add(within), expected, 0
	if t.nodeTime == 0 {
		t.nodeTime = 200
	}
}

// width returns how many nodes the next depth may have, given how many the last one had.
func (t *tempo) width(nodes, room int) int {
	now := time.Now()
	if spent := float64(now.Sub(t.last)); nodes >= narrowest {
		// One slow depth, as when the system runs something else, must not strangle the beam.
		t.nodeTime += (min(spent/float64(nodes), 3*t.nodeTime) - t.nodeTime) / 8
	}
	t.last = now
	t.depths++
	depthsLeft := max(t.expected-t.depths, t.expected/16+4)
	return min(max(int(float64(t.deadline.Sub(now))/t.nodeTime)/depthsLeft, narrowest), room)
}
