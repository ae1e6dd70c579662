// Package pace lets long searches share the one thread of WebAssembly, where nothing interrupts a
// busy loop: left alone, it would hear of no deadline and no cancelling, and keep every move waiting.
package pace

import "context"

// Err is ctx.Err for a busy loop, which should ask every few milliseconds. In a browser it first
// lets timers, events and other goroutines have their turn.
func Err(ctx context.Context) error {
	yield()
	return ctx.Err()
}
