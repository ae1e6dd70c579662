// Package textfile turns files as people save them into UTF-8 with "\n" line ends.
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/huarong/huarong/internal/i18n/message"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, UTF-16, GB18030 or Big5, with or without a byte-order mark.
func Decode(data []byte) (string, error) {
	text, ok := string(data), utf8.Valid(data)
	if wide := utf16Of(data); wide != nil {
		text, ok = decodeAs(wide, data)
	} else if !ok {
		text, ok = decodeChinese(data)
	}
	if !ok || strings.ContainsRune(text, 0) {
		return "", message.New("errors.input.encoding")
	}
	return lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")), nil
}

// utf16Of recognises UTF-16 by its mark, or by the zero bytes that no other text has.
func utf16Of(head []byte) encoding.Encoding {
	little := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	if bytes.HasPrefix(head, []byte{0xFF, 0xFE}) || bytes.HasPrefix(head, []byte{0xFE, 0xFF}) {
		return little // the mark overrides the order
	}
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[1] > zeros[0]:
		return little
	case zeros[0] > zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// decodeAs also says whether every byte made sense.
func decodeAs(e encoding.Encoding, data []byte) (string, bool) {
	text, err := e.NewDecoder().Bytes(data)
	return string(text), err == nil && !bytes.ContainsRune(text, utf8.RuneError)
}
