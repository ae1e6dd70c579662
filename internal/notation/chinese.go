package notation

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

const soldierMark = "兵"

var (
	// chineseLetters gives each character its usual letter. The two sets of generals share Z and H.
	chineseLetters = map[string]byte{"曹": 'C', "关": 'G', "张": 'F', "赵": 'Z', "马": 'M', "黄": 'H', "许": 'Z', "刘": 'H'}

	simplify = strings.NewReplacer("關", "关", "張", "张", "趙", "赵", "馬", "马", "黃", "黄", "許", "许", "劉", "刘", "卒", soldierMark).Replace

	// shortNames serves spreadsheets, where a cell may hold a whole name.
	shortNames = strings.NewReplacer(
		"曹操", "曹", "关羽", "关", "關羽", "关", "张飞", "张", "張飛", "张", "赵云", "赵", "趙雲", "赵", "马超", "马", "馬超", "马",
		"黄忠", "黄", "黃忠", "黄", "许褚", "许", "許褚", "许", "刘备", "刘", "劉備", "刘", "小兵", "兵", "士兵", "兵", "小卒", "兵",
	)
)

func isChineseMark(mark string) bool {
	mark = simplify(mark)
	return chineseLetters[mark] != 0 || mark == soldierMark || isGap(mark)
}

func (g grid) isChinese() bool {
	characters := countFunc(g.cells, func(mark string) bool { return strings.ContainsFunc(mark, isHan) && !isGap(mark) })
	if countFunc(g.cells, func(mark string) bool { return mark == "曹" }) == 4 {
		return true
	}
	return characters > countFunc(g.cells, func(mark string) bool { return strings.ContainsFunc(mark, isLatin) })
}

// readChinese reads a character for each piece, and one for all the soldiers.
func readChinese(g grid) (board, error) {
	g.cells = slices.Clone(g.cells)
	for i, mark := range g.cells {
		if !isChineseMark(mark) && mark != wall {
			return board{}, g.errorAt(i, "errors.input.character", "Mark", message.Quote(mark))
		}
		g.cells[i] = simplify(mark)
	}
	l := groupByMark(g).splitIntoSoldiers(func(p piece) bool { return p.mark == soldierMark })
	if err := l.checkConnected(); err != nil {
		return board{}, err
	}
	taken := map[byte]bool{}
	for i, p := range l.pieces {
		if letter := chineseLetters[p.mark]; !taken[letter] {
			l.pieces[i].letter, taken[letter] = letter, true
		}
	}
	return l.lettered()
}
