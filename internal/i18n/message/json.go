package message

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

// AboutJSON says why data could not be decoded, in the user's terms rather than Go's.
func AboutJSON(data []byte, err error) Message {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && !strings.HasPrefix(syntax.Error(), "unexpected end") {
		return New("errors.json.syntax", placeIn(data, syntax.Offset)...)
	} else if ok || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return New("errors.json.short")
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field == "" {
		return New("errors.json.object")
	} else if ok {
		key := strings.ToLower(mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:])
		return New("errors.json.value", append(placeIn(data, mismatch.Offset), "Key", Quote(key))...)
	}
	if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return New("errors.json.key", "Key", Quote(strings.Trim(key, `"`)))
	}
	return New("errors.json.other", "Cause", err.Error())
}

// placeIn gives the line and the column of the last of so many bytes.
func placeIn(data []byte, count int64) []any {
	before := data[:max(min(int(count), len(data))-1, 0)]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return []any{"Line", 1 + bytes.Count(before, []byte("\n")), "Column", 1 + utf8.RuneCount(line)}
}
