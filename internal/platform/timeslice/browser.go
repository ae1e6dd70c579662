//go:build js

package timeslice

import (
	"context"
	"syscall/js"
	"time"
)

// Slowdown multiplies a time limit that was chosen for native code with its tables on disk.
const Slowdown = 15

const turn = 4 * time.Millisecond

// One thread, and no pre-emption: these need no lock.
var (
	turnBegan time.Time
	waiting   []chan struct{}
	// holds counts the calls of Hold that have not been released, and missed the messages that came meanwhile.
	holds, missed int
	// A message on wakeChannel wakes the goroutine that has waited longest, after the events that came meanwhile.
	// A message, unlike a timeout, is not delayed by the browser.
	wakeChannel = newWakeChannel()
)

func newWakeChannel() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		if holds > 0 {
			missed++
			return nil
		}
		close(waiting[0])
		waiting, turnBegan = waiting[1:], time.Now()
		return nil
	}))
	return channel
}

func yield(context.Context) {
	if time.Since(turnBegan) < turn {
		return
	}
	woken := make(chan struct{})
	waiting = append(waiting, woken)
	wakeNext()
	<-woken
}

func wakeNext() { wakeChannel.Get("port1").Call("postMessage", nil) }

// Hold gives busy loops no further turn until it is released. It is for a short wait on the browser
// that takes many events, each of which would otherwise queue behind a turn.
func Hold() (release func()) {
	holds++
	return func() {
		for holds--; holds == 0 && missed > 0; missed-- {
			wakeNext()
		}
	}
}
