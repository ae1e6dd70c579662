package textfile

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// gameCharacters are those of the pieces, the calculator and the first release's levels. The list
// never grows, so that a file is always guessed as that release guessed it.
const gameCharacters = "曹关關张張赵趙马馬黄黃刘劉许許兵卒空将將军軍×÷＋－一平川网开面網開迂回而行迴云长让路雲長讓调虎离山調離以退为进" +
	"為進义释操義釋声东击西聲東擊化整零见缝插针見縫針左右弓并肩作战並戰步营營偷梁换柱換金蝉脱壳蟬脫殼桃园结園結孟德献" +
	"刀獻温酒斩溫斬三英吕布呂辕门射戟轅門望梅止渴前呼后拥後擁割发代首髮青煮土约約白解围圍挂印封掛比翼横橫千里单骑單騎" +
	"古城相会會捷足先登夜袭乌巢襲烏过五過临臨逼宫宮跃檀溪躍顺风順風四连連堵塞要道挡阻擋走荐诸葛薦諸顾茅庐顧廬隆中对策" +
	"對火烧博燒雨淅沥瀝携民渡江攜救主据水断桥據斷橋舌群儒佈背列阵陣蒋干盗书蔣幹盜書楚歌草船借箭重不歼殲翅难飞難飛铁索" +
	"舟鐵联防聯槊赋诗賦詩巧指挥若定揮花屯夹夾双雙藏赤壁泄通洩立守口如瓶遮雾障霧当當乱石崩亂锦囊妙计錦計入地无無须弃袍" +
	"鬚棄截夺斗奪挑灯燈赴威震逍遥津遙百劫近在咫尺层峦叠嶂層巒疊设設小燕出偃旗息鼓淹七刮骨疗毒療衣成安居擒纵縱敌敵木牛" +
	"流六祁九伐原阴陰八奇图圖分归歸峰转轉搬家日休斯谜题謎題妈的媽交警锁鎖角之超级组合級組"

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
		if r >= utf8.RuneSelf && strings.ContainsRune(gameCharacters, r) {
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
