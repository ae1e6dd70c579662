//go:build !js

package timeslice_test

import (
	"context"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/platform/timeslice"
)

// overdue is a context whose timer has yet to fire, and fires only for someone who waits.
type overdue struct {
	context.Context
	fire context.CancelFunc
}

func (overdue) Deadline() (time.Time, bool) { return time.Now().Add(-time.Second), true }

func (o overdue) Done() <-chan struct{} {
	o.fire()
	return o.Context.Done()
}

func TestAPassedDeadlineCountsBeforeItsTimerFires(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	if err := timeslice.Err(ctx); err != nil {
		t.Fatal(err)
	}
	if timeslice.Err(overdue{ctx, cancel}) == nil {
		t.Error("the search went on")
	}
}
