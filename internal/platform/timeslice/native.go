//go:build !js

package timeslice

import (
	"context"
	"time"
)

// Slowdown multiplies a time limit that was chosen for native code with its tables on disk.
const Slowdown = 1

// yield waits for a deadline that has passed. With every core busy, its timer would be 10 to 20 ms late.
func yield(ctx context.Context) {
	if deadline, has := ctx.Deadline(); has && time.Until(deadline) <= 0 {
		<-ctx.Done()
	}
}
