package tui

import "strings"

// bitmap is large lettering: rows of dots, each one column wide and half a line high.
type bitmap []string

var glyphs = map[rune]string{
	'0': "### #.# #.# #.# ###",
	'1': ".#. ##. .#. .#. ###",
	'2': "### ..# ### #.. ###",
	'3': "### ..# ### ..# ###",
	'4': "#.# #.# ### ..# ..#",
	'5': "### #.. ### ..# ###",
	'6': "### #.. ### #.# ###",
	'7': "### ..# ..# ..# ..#",
	'8': "### #.# ### #.# ###",
	'9': "### #.# ### ..# ###",
	':': ". # . # .",
	'.': ". . . . #",
	'华': `...#..#....
	      ..#...#..#.
	      .##...###..
	      #.#.###....
	      ..#...#...#
	      ..#....####
	      .....#.....
	      .....#.....
	      ###########
	      .....#.....
	      .....#.....
	      .....#.....`,
	'華': `...#...#...
	      ###########
	      ...#...#...
	      .#########.
	      ...#.#.#...
	      ###########
	      ...#.#.#...
	      .#########.
	      .....#.....
	      ###########
	      .....#.....
	      .....#.....`,
	'容': `.....#.....
	      ###########
	      #.........#
	      ...#...#...
	      .##..#..##.
	      ....#.#....
	      ..##...##..
	      ##.......##
	      ..#######..
	      ..#.....#..
	      ..#.....#..
	      ..#######..`,
	'道': `#....#...#.
	      .#.########
	      ......#....
	      ....######.
	      ##..#....#.
	      .#..######.
	      .#..#....#.
	      .#..######.
	      .#..#....#.
	      .#..######.
	      #.#........
	      #..########`,
}

// largeText sets characters of one height side by side, with each dot enlarged by scale.
func largeText(text string, scale int) bitmap {
	var rows bitmap
	for _, character := range text {
		for y, dots := range strings.Fields(glyphs[character]) {
			if y == len(rows) {
				rows = append(rows, dots)
			} else {
				rows[y] += "." + dots
			}
		}
	}
	wider := strings.NewReplacer("#", strings.Repeat("#", scale), ".", strings.Repeat(".", scale))
	scaled := make(bitmap, len(rows)*scale)
	for y := range scaled {
		scaled[y] = wider.Replace(rows[y/scale])
	}
	return scaled
}

func (b bitmap) width() int {
	if len(b) == 0 {
		return 0
	}
	return len(b[0])
}

func (b bitmap) dot(x, y int) int {
	if y >= 0 && y < len(b) && b[y][x] == '#' {
		return 1
	}
	return 0
}

// drawBitmap draws a bitmap from a column and a half line on.
func (s *canvas) drawBitmap(x, halfLine int, b bitmap, style textStyle) {
	halves := [...]string{"", "▀", "▄", "█"}
	for y := halfLine / 2; 2*y < halfLine+len(b); y++ {
		for i := range b.width() {
			if character := halves[b.dot(i, 2*y-halfLine)+2*b.dot(i, 2*y+1-halfLine)]; character != "" {
				s.put(x+i, y, character, 1, style)
			}
		}
	}
}
