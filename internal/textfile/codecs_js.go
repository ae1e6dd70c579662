package textfile

import (
	"strings"
	"syscall/js"
	"unicode/utf8"
)

// The browser has the tables of both encodings, which spares the offline page their download.

func decodeGB(data []byte) (string, bool)   { return browserDecode("gb18030", data) }
func decodeBig5(data []byte) (string, bool) { return browserDecode("big5", data) }

func browserDecode(label string, data []byte) (string, bool) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	text := js.Global().Get("TextDecoder").New(label).Call("decode", array).String()
	return text, !strings.ContainsRune(text, utf8.RuneError)
}
