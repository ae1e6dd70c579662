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

// ErrNotText refuses bytes that make no sense in any encoding that Decode knows.
var ErrNotText = message.New("errors.input.encoding")

// Decode reads UTF-8, UTF-16, GB18030 or Big5, with or without a byte-order mark.
func Decode(data []byte) (string, error) {
	text, _, err := DecodeAs(data, "")
	return text, err
}

// DecodeAs reads the named encoding, or with no name as Decode does. It also gives the name of the
// encoding that it used, unless that is Unicode.
func DecodeAs(data []byte, name string) (text, used string, err error) {
	text, ok, fault := string(data), utf8.Valid(data), ErrNotText
	if name != "" {
		if text, used, err = decodeNamed(name, data); err != nil {
			return "", "", err
		}
		ok, fault = !strings.ContainsRune(text, utf8.RuneError), message.New("errors.encoding.wrong", "Name", used)
	} else if wide := utf16Of(data); wide != nil {
		text, ok = decodeWith(wide, data)
	} else if !ok {
		text, used, ok = decodeChinese(data)
	}
	if !ok || strings.ContainsRune(text, 0) {
		return "", "", fault
	}
	if strings.HasPrefix(used, "utf-") {
		used = ""
	}
	return lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")), used, nil
}

func unknownEncoding(name string) error {
	return message.New("errors.encoding.unknown", "Name", message.Quote(name))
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

// decodeWith also says whether every byte made sense.
func decodeWith(e encoding.Encoding, data []byte) (string, bool) {
	text, err := e.NewDecoder().Bytes(data)
	return string(text), err == nil && !bytes.ContainsRune(text, utf8.RuneError)
}
