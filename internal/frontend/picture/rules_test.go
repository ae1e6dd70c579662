package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"strings"
	"testing"
)

const oneCar = "..B./AAB./..../....;horizontal=A;vertical=B to ..../..AA/..../...."

// shapes is an SVG without its description, which holds the position.
func shapes(t *testing.T, position, moves string) string {
	t.Helper()
	_, drawn, _ := strings.Cut(render(t, formatSVG, position, moves).String(), "</desc>")
	return drawn
}

func TestABlocksIDIsNeverDrawn(t *testing.T) {
	if shapes(t, "AAb/c../... to .../.../..b", "") != shapes(t, "%2F%2F*/À../... to .../.../..*", "") {
		t.Error("the board changes with its pieces' names")
	}
	if shapes(t, "AAb/c../... to .../.../..b", "c:R b:D2") != shapes(t, "XXy/z../... to .../.../..y", "z:R y:D2") {
		t.Error("the sheet changes with its pieces' names")
	}
}

func TestEachRuleCanBeSeen(t *testing.T) {
	seen := map[string]string{}
	for _, position := range []string{
		"a.b/.../... to .../.a./...",
		"a.b/.../... to .../.a./...;any=a",
		"a.b/.../...;gates=r3c1;pass=a to .../.a./...",
		"a.b/.../...;horizontal=b to .../.a./...",
		"a.b/.../...;vertical=b to .../.a./...",
	} {
		drawn := shapes(t, position, "")
		if other, same := seen[drawn]; same {
			t.Errorf("%s looks like %s", position, other)
		}
		seen[drawn] = position
	}
}

func TestACarLeavesToTheRight(t *testing.T) {
	film, err := gif.DecodeAll(bytes.NewReader(render(t, formatGIF, oneCar, "B:D2 A:R2").Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	screen, board := image.NewRGBA(film.Image[0].Rect), frames(film.Image[0])[0]
	side := board.Dx() * 100 / 436
	// A line along the red car's flank, which passes beside the mark in the exit.
	y, outside := board.Min.Y+side*137/100, false
	isRed := func(x int) bool { return distance(screen.RGBAAt(x, y), color.RGBA(swatches['R'])) < 1500 }
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		outside = outside || isRed(board.Max.X+10)
	}
	if !outside {
		t.Error("the car never passed the frame")
	}
	for x := range screen.Rect.Dx() {
		if isRed(x) {
			t.Fatalf("the car is still at x = %d", x)
		}
	}
}
