package notation

var anchorDigits = map[string]size{"2": single, "3": vertical, "4": horizontal, "5": square}

// readAnchors reads a digit for the shape in each piece's top-left cell, and 1 in its other cells.
func readAnchors(g grid) (layout, error) {
	return cut(g, "errors.input.anchor-digit", anchorDigits, func(string) string { return "1" })
}
