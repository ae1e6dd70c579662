// Package timeslice makes busy loops notice a deadline or a cancelling at once. On the one thread of
// WebAssembly nothing else interrupts them, and they would keep every move waiting.
package timeslice

import "context"

// Err is ctx.Err for a busy loop, which should ask every few milliseconds. In a browser it first
// lets timers, events and other goroutines have their turn.
func Err(ctx context.Context) error {
	yield(ctx)
	return ctx.Err()
}
