package picture

import "image/color"

// The colours of everything but the pieces, whose colours are in package palette.
var (
	white             = rgb(0xffffff)
	black             = rgb(0)
	paperColour       = rgb(0xf6efe0)
	textColour        = rgb(0x2b2420)
	softText          = rgb(0x62574c)
	redText           = rgb(0xa52c1e)
	floor             = rgb(0x2b1a12)
	frameWood         = paint{rgb(0x653c28), rgb(0x512e1e)}
	arrowGold         = rgb(0xffd76e)
	tyre              = rgb(0x0b0807)
	glass             = paint{rgb(0x3b4d5c), rgb(0x22303c)}
	headlight         = rgb(0xfff6d0)
	heldRim           = rgb(0xdce9ff)
	shadedPaperColour = rgb(0xdacfbe)
	shadow            = color.NRGBA{0x2a, 0x16, 0x0a, 5}
)

func rgb(code uint32) color.NRGBA {
	return color.NRGBA{uint8(code >> 16), uint8(code >> 8), uint8(code), 255}
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.NRGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), between(from.A, to.A)}
}
