package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestCalcReadsEveryEncoding(t *testing.T) {
	for name, code := range map[string]encoding.Encoding{
		"UTF-8 with its mark": unicode.UTF8BOM, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"GB18030": simplifiedchinese.GB18030, "Big5": traditionalchinese.Big5,
	} {
		input, err := code.NewEncoder().String("（１＋２）×３\r\n6÷4\r\n2×3\r\n")
		if err != nil {
			t.Fatal(err)
		}
		var output strings.Builder
		err = newConsole(strings.NewReader(input), &output, &output).calcEach(t.Context(), false)
		if statusOf(err) != statusDone || output.String() != "9\n1.5\n6\n" {
			t.Errorf("%s: got %q, %v", name, output.String(), err)
		}
	}
}
