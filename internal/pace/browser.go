//go:build js

package pace

import (
	"syscall/js"
	"time"
)

// Patience multiplies a time limit that was chosen for native code with its tables on disk.
const Patience = 15

const turn = 4 * time.Millisecond

// One thread, and no pre-emption: these need no lock.
var (
	turnBegan time.Time
	waiting   []chan struct{}
	// bell wakes the goroutine that has waited longest, after the events that came meanwhile.
	// A message, unlike a timeout, is not delayed by the browser.
	bell = newBell()
)

func newBell() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting[0])
		waiting, turnBegan = waiting[1:], time.Now()
		return nil
	}))
	return channel
}

func yield() {
	if time.Since(turnBegan) < turn {
		return
	}
	woken := make(chan struct{})
	waiting = append(waiting, woken)
	bell.Get("port1").Call("postMessage", nil)
	<-woken
}
