package beam

import "time"

// widthControl sets the beam's width so that a pass ends when its time does.
type widthControl struct {
	deadline, last time.Time
	// expected is the pass's likely number of depths, and depths those made so far.
	expected, depths int
	// nodeTime is a running mean of the nanoseconds that a node takes.
	nodeTime float64
}

const minWidth = 24

func (c *widthControl) startPass(within time.Duration, expected int) {
	c.last = time.Now()
	c.deadline, c.expected, c.depths = c.last.Add(within), expected, 0
	if c.nodeTime == 0 {
		c.nodeTime = 200
	}
}

// width returns how many nodes the next depth may have, given how many the last one had.
func (c *widthControl) width(nodes, maxWidth int) int {
	now := time.Now()
	if spent := float64(now.Sub(c.last)); nodes >= minWidth {
		// One slow depth, as when the system runs something else, must not narrow the beam.
		c.nodeTime += (min(spent/float64(nodes), 3*c.nodeTime) - c.nodeTime) / 8
	}
	c.last = now
	c.depths++
	depthsLeft := max(c.expected-c.depths, c.expected/16+4)
	return min(max(int(float64(c.deadline.Sub(now))/c.nodeTime)/depthsLeft, minWidth), maxWidth)
}
