//go:build !js

package textfile

import (
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

func decodeGB(data []byte) (string, bool)   { return decodeAs(simplifiedchinese.GB18030, data) }
func decodeBig5(data []byte) (string, bool) { return decodeAs(traditionalchinese.Big5, data) }
