package textfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

const gameCharacters = "曹关關张張赵趙马馬黄黃刘劉许許兵卒空将將军軍"

// decodeChinese chooses between GB18030 and Big5. Most bytes are valid in both, but the wrong one
// turns them into rare characters. A tie goes to GB18030, which has more users.
func decodeChinese(data []byte) (string, bool) {
	gb, gbValid := decodeAs(simplifiedchinese.GB18030, data)
	big5, big5Valid := decodeAs(traditionalchinese.Big5, data)
	if big5Valid && (!gbValid || strangeness(big5, inEverydayBig5) < strangeness(gb, inEverydayGB)) {
		return big5, true
	}
	return gb, gbValid
}

// strangeness counts rare characters, less those that the game is written in.
func strangeness(text string, everyday func(rune) bool) int {
	count := 0
	for _, r := range text {
		if strings.ContainsRune(gameCharacters, r) {
			count--
		} else if r >= utf8.RuneSelf && !everyday(r) {
			count++
		}
	}
	return count
}

// inEverydayGB covers punctuation, full-width forms and the first level of GB 2312.
func inEverydayGB(r rune) bool {
	code := codeIn(simplifiedchinese.GB18030, r)
	row, cell := code>>8, code&0xFF
	return cell >= 0xA1 && (row == 0xA1 || row == 0xA3 || 0xB0 <= row && row <= 0xD7)
}

// inEverydayBig5 covers punctuation, full-width forms and the frequent characters.
func inEverydayBig5(r rune) bool {
	code := codeIn(traditionalchinese.Big5, r)
	return 0xA140 <= code && code <= 0xA343 || 0xA440 <= code && code <= 0xC67E
}

// codeIn is a character's two-byte code, or 0 if it has none.
func codeIn(e encoding.Encoding, r rune) int {
	code, err := e.NewEncoder().String(string(r))
	if err != nil || len(code) != 2 {
		return 0
	}
	return int(code[0])<<8 | int(code[1])
}
