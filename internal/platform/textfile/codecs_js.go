package textfile

import "syscall/js"

// decodeNamed uses the browser's tables, which spares the offline page their download.
func decodeNamed(name string, data []byte) (text, standard string, err error) {
	defer func() {
		if recover() != nil { // TextDecoder throws at a name that it does not know
			err = unknownEncoding(name)
		}
	}()
	decoder := js.Global().Get("TextDecoder").New(name)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return decoder.Call("decode", array).String(), decoder.Get("encoding").String(), nil
}
