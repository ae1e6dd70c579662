//go:build !race

// Package race lets the heaviest searches' tests keep out of the run under the race detector, which
// slows them twentyfold. `make test` runs them without it.
package race

// Enabled is true under the race detector.
const Enabled = false
