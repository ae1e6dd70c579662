package textfile_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/platform/textfile"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	simplified := []string{"横刀立马", "张曹曹赵", "兵空空卒", "１，２，３", "1 2/3 0"}
	traditional := []string{"橫刀立馬", "張曹曹趙", "馬關關黃", "１，２，３", "過五關"}
	for _, test := range []struct {
		encoding encoding.Encoding
		lines    []string
	}{
		{unicode.UTF8, simplified},
		{unicode.UTF8BOM, simplified},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), traditional},
		{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), simplified},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), simplified},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), simplified},
		{simplifiedchinese.GB18030, simplified},
		{simplifiedchinese.GB18030, traditional},
		{traditionalchinese.Big5, traditional},
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := test.encoding.NewEncoder().String(strings.Join(test.lines, end))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := textfile.Decode([]byte(saved)); err != nil || got != strings.Join(test.lines, "\n") {
				t.Errorf("%v, %q: Decode gives %q, %v", test.encoding, end, got, err)
			}
			var lines []string
			for line := range textfile.Lines(strings.NewReader(saved), 1024) {
				lines = append(lines, line.Text)
			}
			if !slices.Equal(lines, test.lines) {
				t.Errorf("%v, %q: Lines gives %q", test.encoding, end, lines)
			}
		}
	}
}

// A name alone is the least that the choice between the two encodings may have to go on.
func TestEveryLevelsNameIsToldApart(t *testing.T) {
	for _, level := range levels.All() {
		for _, test := range []struct {
			encoding encoding.Encoding
			language string
		}{{simplifiedchinese.GB18030, "zh-Hans"}, {simplifiedchinese.GB18030, "zh-Hant"}, {traditionalchinese.Big5, "zh-Hant"}} {
			name := level.Names[test.language]
			saved, err := test.encoding.NewEncoder().String(name)
			if err != nil {
				t.Fatal(name, err)
			}
			if got, err := textfile.Decode([]byte(saved)); got != name {
				t.Errorf("%s in %v reads as %q, %v", name, test.encoding, got, err)
			}
		}
	}
}

func TestBinaryIsRefused(t *testing.T) {
	for _, data := range []string{"PK\x03\x04\x00\x00\x00\x00", "1 2\xff 3"} {
		if text, err := textfile.Decode([]byte(data)); err == nil {
			t.Errorf("%q reads as %q", data, text)
		}
	}
}

func TestABadLineStopsNothing(t *testing.T) {
	var got []string
	for line := range textfile.Lines(strings.NewReader("a\n"+strings.Repeat("b", 5000)+"\n\xff\n\nc"), 1024) {
		got = append(got, fmt.Sprintf("%d %s %t", line.Number, line.Text, line.Err != nil))
	}
	if want := []string{"1 a false", "2  true", "3  true", "4  false", "5 c false"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"1 2\r\n3 0", "\xef\xbb\xbfa\rb", "\xff\xfe1\x00\n\x00", "\x001\x00\r", "\xb2\xdc\xb2\xd9\n", "\xb1\xe4\xbe\xde", "PK\x03\x04\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for line := range textfile.Lines(bytes.NewReader(data), 64) {
			if !utf8.ValidString(line.Text) || strings.ContainsAny(line.Text, "\r\n\x00") {
				t.Fatalf("line %d is %q", line.Number, line.Text)
			}
		}
		text, err := textfile.Decode(data)
		if err != nil {
			return
		}
		if again, err := textfile.Decode([]byte("\uFEFF" + text)); err != nil || again != text {
			t.Fatalf("%q reads back as %q, %v", text, again, err)
		}
	})
}
