package textfile

import (
	"bufio"
	"errors"
	"io"
	"iter"

	"github.com/huarong/huarong/internal/i18n/message"
)

// Line is one line of a stream, numbered from 1. Err says why it has no text.
type Line struct {
	Number int
	Text   string
	Err    error
}

// Lines decodes a stream as Decode does, a line at a time and holding no more than limit bytes. A
// line that is too long or is no text stops nothing; a failure to read is the last line given.
func Lines(stream io.Reader, limit int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		lines := lineReader{source: fromUTF16(stream), limit: limit}
		for number := 1; ; number++ {
			raw, err := lines.next()
			line := Line{Number: number}
			switch {
			case errors.Is(err, io.EOF) && len(raw) == 0:
				return
			case err != nil && !errors.Is(err, io.EOF):
				line.Err = err
			case len(raw) > limit:
				line.Err = message.New("errors.input.too-long", "Limit", limit>>10)
			default:
				line.Text, line.Err = Decode(raw)
			}
			if !yield(line) || err != nil {
				return
			}
		}
	}
}

// fromUTF16 converts UTF-16, whose line ends cannot be found byte by byte. It looks only at what has
// arrived, so that a program may send one line and wait for its answer.
func fromUTF16(stream io.Reader) *bufio.Reader {
	source := bufio.NewReader(stream)
	_, _ = source.Peek(2) // a failure shows again at the first read
	head, _ := source.Peek(source.Buffered())
	if wide := utf16Of(head); wide != nil {
		return bufio.NewReader(wide.NewDecoder().Reader(source))
	}
	return source
}

type lineReader struct {
	source  *bufio.Reader
	limit   int
	afterCR bool
}

// next reads up to LF, CR or CRLF, and keeps one byte more than the limit at most.
func (r *lineReader) next() ([]byte, error) {
	var line []byte
	for {
		b, err := r.source.ReadByte()
		if err != nil {
			return line, err
		}
		endOfCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case endOfCRLF:
		case b == '\n' || b == '\r':
			return line, nil
		case len(line) <= r.limit:
			line = append(line, b)
		}
	}
}
