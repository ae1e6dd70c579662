package picture

import (
	"bytes"
	"context"
	"errors"
	"testing"
)

func TestACancelledPictureIsNotWritten(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range []Format{formatSVG, formatPNG, formatGIF} {
		for _, moves := range []string{"", "L"} {
			start, line := read(t, "1 2/0 3", moves)
			var file bytes.Buffer
			if err := Write(ctx, &file, format, start, line, english); !errors.Is(err, context.Canceled) || file.Len() > 0 {
				t.Errorf("%s of %q: %d bytes, %v", format, moves, file.Len(), err)
			}
		}
	}
}

func TestCancellingDoesNotWaitForTheDrawing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	endless := func() error {
		cancel()
		<-t.Context().Done()
		return nil
	}
	if err := await(ctx, endless); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
