//go:build js

package timeslice_test

import (
	"context"
	"errors"
	"syscall/js"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// web/e2e/site/go.spec.ts runs these in a browser. With a plain ctx.Err they would never end.

func spin(ctx context.Context) error {
	for timeslice.Err(ctx) == nil {
		continue
	}
	return ctx.Err()
}

func TestABusyLoopMeetsItsDeadline(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := spin(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

func TestBusyLoopsHearFromTheBrowser(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	event := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer event.Release()
	js.Global().Call("setTimeout", event, 20)
	other := make(chan error)
	go func() { other <- spin(ctx) }()
	if first, second := spin(ctx), <-other; !errors.Is(first, context.Canceled) || !errors.Is(second, context.Canceled) {
		t.Error(first, second)
	}
}

func TestAHeldLoopRestsAndThenGoesOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	rounds, ended := 0, make(chan struct{})
	release := timeslice.Hold()
	go func() {
		defer close(ended)
		for ; timeslice.Err(ctx) == nil; rounds++ {
			continue
		}
	}()
	time.Sleep(time.Millisecond) // the loop has its first turn
	before := rounds
	time.Sleep(20 * time.Millisecond)
	if rounds != before {
		t.Errorf("%d rounds during the hold", rounds-before)
	}
	cancel()
	release()
	<-ended
}
