// Package picture draws a position, a printable sheet of steps or an animation, in the look of the
// page. Everything is built of filled outlines, the lettering too, so no picture needs a font.
package picture

import (
	"bytes"
	"cmp"
	"context"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// Format is a kind of file.
type Format string

const (
	formatSVG Format = ".svg"
	formatPNG Format = ".png"
	formatGIF Format = ".gif"
)

// FormatOf tells the format by a file's name.
func FormatOf(name string) (Format, error) {
	format := Format(strings.ToLower(filepath.Ext(name)))
	if !slices.Contains([]Format{formatSVG, formatPNG, formatGIF}, format) {
		return "", message.New("cli.render.format", "Path", name)
	}
	return format, nil
}

// Write draws the start alone if there are no moves. With moves, which must be legal, a GIF is an
// animation and the other formats are a sheet of steps. It returns as soon as the context ends.
func Write(ctx context.Context, w io.Writer, format Format, start puzzle.Puzzle, moves puzzle.Line, words *i18n.Translator) error {
	tale, err := newStory(start, moves, format)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err = await(ctx, func() error { return newArtist(start, words).encode(ctx, &file, format, tale) }); err == nil {
		_, err = file.WriteTo(w)
	}
	return err
}

// await leaves work behind when the context ends, since the encoders cannot be interrupted.
func await(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return cmp.Or(ctx.Err(), err)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *artist) encode(ctx context.Context, w io.Writer, format Format, tale story) error {
	if format == formatGIF {
		return a.film(ctx, w, tale)
	}
	var drawn page
	if len(tale.turns) == 0 {
		drawn = a.poster(tale).still()
	} else {
		drawn = a.sheet(tale)
	}
	if format == formatSVG {
		return writeSVG(w, drawn)
	}
	return png.Encode(w, drawn.painted())
}
