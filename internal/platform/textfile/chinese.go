package textfile

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/huarong/huarong/internal/levels"
)

// gameCharacters are those of the pieces, the calculator and the levels' names.
var gameCharacters = sync.OnceValue(func() map[rune]bool {
	characters := map[rune]bool{}
	texts := []string{"曹关關张張赵趙马馬黄黃刘劉许許兵卒空将將军軍×÷＋－"}
	for _, level := range levels.All() {
		texts = append(texts, level.Names["zh-Hans"], level.Names["zh-Hant"])
	}
	for _, r := range strings.Join(texts, "") {
		characters[r] = r >= utf8.RuneSelf
	}
	return characters
})

// decodeChinese chooses between GB18030 and Big5. Most bytes are valid in both, but the wrong one
// turns them into rare characters. A tie goes to GB18030, which has more users.
func decodeChinese(data []byte) (text, name string, ok bool) {
	gb, gbValid := decodeGB(data)
	big5, big5Valid := decodeBig5(data)
	if big5Valid && (!gbValid || rarity(big5, everydayBig5()) < rarity(gb, everydayGB())) {
		return big5, "big5", true
	}
	return gb, "gb18030", gbValid
}

func decodeGB(data []byte) (string, bool)   { return decodeValid("gb18030", data) }
func decodeBig5(data []byte) (string, bool) { return decodeValid("big5", data) }

func decodeValid(name string, data []byte) (string, bool) {
	text, _, err := decodeNamed(name, data)
	return text, err == nil && !strings.ContainsRune(text, utf8.RuneError)
}

// rarity counts rare characters, less those that the game is written in.
func rarity(text string, everyday map[rune]bool) int {
	count := 0
	for _, r := range text {
		if gameCharacters()[r] {
			count--
		} else if r >= utf8.RuneSelf && !everyday[r] {
			count++
		}
	}
	return count
}

// everydayGB holds punctuation, full-width forms and the first level of GB 2312.
var everydayGB = sync.OnceValue(func() map[rune]bool {
	return charactersOf(decodeGB, func(row, cell int) bool {
		return cell >= 0xA1 && (row == 0xA1 || row == 0xA3 || 0xB0 <= row && row <= 0xD7)
	})
})

// everydayBig5 holds punctuation, full-width forms and the frequent characters.
var everydayBig5 = sync.OnceValue(func() map[rune]bool {
	return charactersOf(decodeBig5, func(row, cell int) bool {
		code := row<<8 | cell
		return (cell <= 0x7E || cell >= 0xA1) && (code <= 0xA343 || 0xA440 <= code && code <= 0xC67E)
	})
})

// charactersOf decodes the two-byte codes that are wanted.
func charactersOf(decode func([]byte) (string, bool), wanted func(row, cell int) bool) map[rune]bool {
	var codes []byte
	for row := 0xA1; row <= 0xFE; row++ {
		for cell := 0x40; cell <= 0xFE; cell++ {
			if wanted(row, cell) {
				codes = append(codes, byte(row), byte(cell))
			}
		}
	}
	text, _ := decode(codes) // a code with no character does no harm
	characters := map[rune]bool{}
	for _, r := range text {
		characters[r] = true
	}
	return characters
}
