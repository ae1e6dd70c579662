package picture

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"
)

// svgWriter defines each figure and each shading once, and then refers to it.
type svgWriter struct {
	definitions strings.Builder
	figures     map[*figure]int
	shadings    map[paint]int
}

func writeSVG(w io.Writer, p page) error {
	s := &svgWriter{figures: map[*figure]int{}, shadings: map[paint]int{}}
	body := s.uses(p.parts, "\n")
	length := func(units float64) string {
		if p.millimetres > 0 {
			return decimal(units*p.millimetres, 1) + "mm"
		}
		return decimal(units, 1)
	}
	_, err := fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="%s" height="%s" viewBox="0 0 %s">
<title>%s</title>
<desc>%s</desc>
<defs>
%s</defs>
<rect width="100%%" height="100%%" fill="%s"/>
%s</svg>
`, length(p.size.x), length(p.size.y), pair(p.size), html.EscapeString(p.title), html.EscapeString(p.description), &s.definitions, hex(p.background), body)
	return err
}

func (s *svgWriter) uses(parts []placed, between string) string {
	var text strings.Builder
	for _, part := range parts {
		if part.bounds == (box{}) {
			continue
		}
		fmt.Fprintf(&text, `<use xlink:href="#f%d"`, s.define(part.figure))
		switch {
		case part.scale != 1:
			fmt.Fprintf(&text, ` transform="translate(%s) scale(%s)"`, pair(part.at), decimal(part.scale, 5))
		case part.at != point{}:
			fmt.Fprintf(&text, ` x="%s" y="%s"`, decimal(part.at.x, 1), decimal(part.at.y, 1))
		}
		text.WriteString("/>" + between)
	}
	return text.String()
}

func (s *svgWriter) define(f *figure) int {
	if id, known := s.figures[f]; known {
		return id
	}
	id := len(s.figures)
	s.figures[f] = id
	element := fmt.Sprintf(`<g id="f%d">%s</g>`, id, s.uses(f.parts, ""))
	if len(f.shape) > 0 {
		element = fmt.Sprintf(`<path id="f%d" %s d="%s"/>`, id, s.fill(f.paint), pathData(f.shape))
	}
	s.definitions.WriteString(element + "\n")
	return id
}

func (s *svgWriter) fill(with paint) string {
	switch {
	case with.top.A < 255:
		return fmt.Sprintf(`fill="%s" fill-opacity="%s"`, hex(with.top), decimal(float64(with.top.A)/255, 3))
	case with.top == with.bottom:
		return fmt.Sprintf(`fill="%s"`, hex(with.top))
	}
	if _, known := s.shadings[with]; !known {
		s.shadings[with] = len(s.shadings)
		fmt.Fprintf(&s.definitions,
			`<linearGradient id="s%d" x2="0" y2="1"><stop stop-color="%s"/><stop offset="1" stop-color="%s"/></linearGradient>`+"\n",
			s.shadings[with], hex(with.top), hex(with.bottom))
	}
	return fmt.Sprintf(`fill="url(#s%d)"`, s.shadings[with])
}

func pathData(shape path) string {
	var data strings.Builder
	for _, s := range shape {
		data.WriteByte(s.kind)
		if s.kind == curveTo {
			data.WriteString(pair(s.via) + " ")
		}
		data.WriteString(pair(s.to))
	}
	return data.String()
}

func pair(p point) string { return decimal(p.x, 1) + " " + decimal(p.y, 1) }

func decimal(value float64, places int) string {
	unit := math.Pow10(places)
	return strconv.FormatFloat(math.Round(value*unit)/unit, 'f', -1, 64)
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
