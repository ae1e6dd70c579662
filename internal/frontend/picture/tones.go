package picture

import "image/color"

// tone is the paint of a piece. A test keeps these equal to the page's.
type tone struct{ light, deep, lettering color.NRGBA }

var (
	darkLettering = rgb(0x2a1a0e)

	red   = tone{rgb(0xc0392b), rgb(0x9f271b), rgb(0xfdebbd)}
	green = tone{rgb(0x3a785c), rgb(0x2c624a), rgb(0xfbf5e2)}
	plum  = tone{rgb(0x85508f), rgb(0x683c72), rgb(0xfbf5e2)}
	blue  = tone{rgb(0x3869b8), rgb(0x254f92), white}
	wood  = tone{rgb(0xd9b073), rgb(0xc59750), darkLettering}
	pale  = tone{rgb(0xecd4a4), rgb(0xdcba80), darkLettering}

	goalTones = []tone{red, green, plum}
	rowFaces  = []color.NRGBA{rgb(0xe08b6b), rgb(0xe6c06b), rgb(0x90bf9f), rgb(0x8fb2d9), rgb(0xbba2d6), rgb(0xe3a3b5), rgb(0x86c5c6)}
)

var (
	white       = rgb(0xffffff)
	black       = rgb(0)
	ricePaper   = rgb(0xf6efe0)
	ink         = rgb(0x2b2420)
	softInk     = rgb(0x62574c)
	redInk      = rgb(0xa52c1e)
	floor       = rgb(0x2b1a12)
	frameWood   = paint{rgb(0x653c28), rgb(0x512e1e)}
	arrowGold   = rgb(0xffd76e)
	heldRim     = rgb(0xdce9ff)
	shadedPaper = rgb(0xdacfbe)
	shadow      = color.NRGBA{0x2a, 0x16, 0x0a, 5}
)

func rgb(code uint32) color.NRGBA {
	return color.NRGBA{uint8(code >> 16), uint8(code >> 8), uint8(code), 255}
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.NRGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), between(from.A, to.A)}
}

// rowTone paints a tile by the row where it belongs.
func rowTone(row int) tone {
	face := rowFaces[row%len(rowFaces)]
	return tone{face, face, darkLettering}
}
