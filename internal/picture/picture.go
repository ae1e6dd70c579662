// Package picture draws a position, a printable sheet of steps or an animation, in the look of the
// page. Everything is built of filled outlines, the lettering too, so no picture needs a font.
package picture

import (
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
// animation and the other formats are a sheet of steps.
func Write(ctx context.Context, w io.Writer, format Format, start puzzle.Puzzle, moves []string, words *i18n.Translator) error {
	tale, err := newStory(start, moves, format)
	if err != nil {
		return err
	}
	a := newArtist(start, words)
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
