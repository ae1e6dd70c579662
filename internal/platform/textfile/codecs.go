//go:build !js

package textfile

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// Named finds an encoding by any name that browsers know it by.
func Named(name string) (encoding.Encoding, error) {
	named, err := htmlindex.Get(name)
	if err != nil {
		return nil, unknownEncoding(name)
	}
	return named, nil
}

// decodeNamed also gives the encoding's standard name. Bytes that make no sense become U+FFFD.
func decodeNamed(name string, data []byte) (text, standard string, err error) {
	named, err := Named(name)
	if err != nil {
		return "", "", err
	}
	text, _ = decodeWith(named, data)
	standard, err = htmlindex.Name(named)
	return text, standard, err
}
