package cli

import (
	"context"
	"slices"
	"testing"
)

func TestInOrderAnswersWhatBeganWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	thenSilence := func(yield func(int) bool) {
		yield(7)
		<-t.Context().Done()
	}
	got := slices.Collect(inOrder(ctx, thenSilence, func(ctx context.Context, item int) int {
		interrupt()
		<-ctx.Done()
		return item
	}))
	if !slices.Equal(got, []int{7}) {
		t.Errorf("got %v, want the one item that had begun", got)
	}
}

func TestInOrderStreamsAnEndlessInput(t *testing.T) {
	endless := func(yield func(int) bool) {
		for i := 0; ; i++ {
			if !yield(i) {
				return
			}
		}
	}
	want := 0
	for got := range inOrder(t.Context(), endless, func(_ context.Context, item int) int { return item }) {
		if got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
		if want++; want == 5000 {
			break
		}
	}
}
