package notation_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
)

const (
	classic  = "FCCZ/FCCZ/MGGH/MabH/c..d"
	rows     = "FCCZ\nFCCZ\nMGGH\nMabH\nc..d\n"
	numbers  = "1 2 3/4 0 6/7 5 8"
	tileRows = "1 2 3\n4 0 6\n7 5 8\n"
	lastGap  = "1 2 3/4 5 6/7 8 0"
	twoByTwo = `{"shape":[2,2],"position":[0,1]}`
)

// spellings maps a position to ways of writing it.
var spellings = map[string][]string{
	classic: {
		classic, rows, "\uFEFF" + strings.ReplaceAll(rows, "\n", "\r\n"), strings.ReplaceAll(rows, "\n", "\n\n"),
		"FCCZFCCZMGGHMabHc@_d", "FCCZ FCCZ MGGH MabH c-0d", `["FCCZ", "FCCZ", "MGGH", "MabH", "c..d"]`,
		"ＦＣＣＺ／ＦＣＣＺ／ＭＧＧＨ／ＭａｂＨ／ｃ。。ｄ", "F,C,C,Z\nF,C,C,Z\nM,G,G,H\nM,a,b,H\nc,,,d\n,,,\n",
		"My board\n" + rows, "Easy\n\n" + rows, "Opening\n" + rows, "横刀立马\n" + rows, "Level 3:\n" + classic,
		"Hard\n" + classic, "```text\n" + rows + "```", rows + "\nSaved on Monday\n",
		"Puzzle 1/10\n\n" + rows, "2026\n\n" + rows, rows + "\nhttps://example.org/a/b\n", "4WVE1", "4wve1", "12/25\n\n4WVE1",
		"1A9BF0C00", "0x1a9bf0c", "35131111341312212002", "3 5 1 3\n1 1 1 1\n3 4 1 3\n1 2 2 1\n2 0 0 2",
		"int b[5][4] = {{5,10,10,6},{5,10,10,6},{7,9,9,8},{7,2,3,8},{1,0,0,4}};",
		"2113/2113/4665/4775/7007", "3113/3113/3223/3443/4004", "31133113322334434004",
		"张曹曹赵/张曹曹赵/马关关黄/马兵兵黄/兵空空兵", "張曹曹許張曹曹許馬關關劉馬卒卒劉卒空空卒",
		"张飞\t曹操\t曹操\t赵云\n张飞\t曹操\t曹操\t赵云\n马超\t关羽\t关羽\t黄忠\n马超\t兵\t兵\t黄忠\n兵\t\t\t兵",
	},
	"FCCZ/FCCZ/abcd/MGGH/M..H": {"2113/2113/7777/4665/4005", "齊頭並進", " zhong-bing-dang-dao\n"},
	".CC./.CC./a.../..../....": {
		`[ {"blocks":[` + twoByTwo + `,{"shape":[1,1],"position":[2,0]}]} ]`,
		`{"blocks":[` + twoByTwo + `,{"shape":[1,1],"position":[2,0]}]}`, `{"blocks":[` + twoByTwo + `,{"shape":[1.0,1.0],"position":["2", "0"]}]}`,
	},
	numbers: {
		numbers, "123406758", `"1 2 3\n4 0 6\r\n7 5 8\n"`, "123/4x6/758", "123 4.6 758", "1 2 3 4 9 6 7 5 8", "01 02 03/04 00 06/07 05 08",
		"[[1,2,3],[4,_,6],[7,5,8]]", "[\n [\n 1,\n 2,\n 3\n ],\n [4, null, 6],\n [7, 5, 8]\n]", "[1 2 3; 4 0 6; 7 5 8]",
		"(1, 2, 3, 4, 0, 6, 7, 5, 8)", "1,2,3,\n4,0,6,\n7,5,8", "1,2,3,4,0,6,7,5,8,", "1\n2\n3\n4\n0\n6\n7\n5\n8\n",
		"sep=;\nMy board;;\n;;\n\"1\";\"2\";\"3\"\n4;;6\n7;5;8\n;;\n", "\t1\t2\t3\t\n\t4\t\t6\t\n\t7\t5\t8\t\n",
		"１、２、３\n４、－、６\n７、５、８", "1.0,2.0,3.0\n4.0,,6.0\n7.0,5.0,8.0", "第 3 关\n1 2 3\n4 空 6\n7 5 8",
		"| 1 | 2 | 3 |\n|---|---|---|\n| 4 |   | 6 |\n| 7 | 5 | 8 |", "3x3:1,2,3,4,0,6,7,5,8", `{"position":"` + numbers + `"}`,
		"2026-12-25\n\n" + tileRows, "2026/12/25 15:18\n\n" + tileRows, "20261225\n\n" + tileRows, "WEEK3\n\n" + tileRows, "yes/now\n\n" + tileRows, "3x3\n\n" + tileRows,
		tileRows + "\nsaved 12/25\n", "#7\n\n" + numbers + "\n\n12 High Street\nLondon", `{"position":"` + numbers + `"}` + "\n\n12/25",
		"3\n" + tileRows, "3 3\n" + tileRows, "3x3\n" + tileRows, "3\n1 2 3 4 0 6 7 5 8", "3,,\n1,2,3\n4,,6\n7,5,8",
		"1-2-3\n4-0-6\n7-5-8", "1 - 2 - 3/4 - _ - 6/7 - 5 - 8", "1-2-3-4-0-6-7-5-8", "1-2-3 4-0-6 7-5-8", "123/4-6/758",
		" 1  2  3\n 4 __  6\n 7  5  8", "1 2 3/4 -- 6/7 5 8", "1 2 3/4 -1 6/7 5 8", "{0,1,2,3,-1,5,6,4,7}", "0 1 2/3 __ 5/6 4 7",
		"https://example.org/fifteen.html#3x3:1,2,3,4,0,6,7,5,8", "Try https://example.org/fifteen.html#3x3%3A1%2C2%2C3%2C4%2C0%2C6%2C7%2C5%2C8.",
	},
	"NAAO/PAAQ/RS../..../...a": {"NAAOPAAQRS@@@@@@@@@["},
	lastGap:                    {"1,2,3\n4,5,6\n7,8,", "1,2,3,4,5,6,7,8,", "1 2 3\n4 5 6\n7 8 blank", "1 2 3\n4 5 6\n7 8\n", "123/456/78", "1 2 3 4 5 6 7 8"},
	"1 2/0 3":                  {"12x3"},
	"0 1 2/3 4 5":              {"\t1\t2\n3\t4\t5", "3×2:0,1,2,3,4,5"},
}

func TestSpellings(t *testing.T) {
	for want, texts := range spellings {
		for _, text := range texts {
			if p, err := notation.Read(text, notation.Options{}); err != nil {
				t.Errorf("%q: %v", text, err)
			} else if p.Position() != want {
				t.Errorf("%q reads as %s, want %s", text, p.Position(), want)
			}
		}
	}
}

func TestOptions(t *testing.T) {
	const corner = "..CC/..CC/..../..../...."
	for _, test := range []struct {
		text           string
		options        notation.Options
		position, goal string
	}{
		{"1 2 3 4 0 5", notation.Options{Size: "2×3"}, "1 2/3 4/0 5", "1 2/3 4/5 0"},
		{numbers, notation.Options{Goal: "_12345678"}, numbers, "0 1 2/3 4 5/6 7 8"},
		{"1 0 2/3 4 5", notation.Options{Kind: "blocks", Goal: "005/002"}, "a.b/cde", "..e/..b"},
		{"1 2 3 4 5", notation.Options{Size: "3x2"}, "1 2 3/4 5 0", "1 2 3/4 5 0"},
		{"R2 D L D R", notation.Options{Size: "3x3"}, "0 1 3/5 2 6/4 7 8", lastGap},
		{"L U", notation.Options{Size: "2x2", Goal: "blank-first"}, "1 3/2 0", "0 1/2 3"},
		{numbers, notation.Options{Goal: "Snake"}, numbers, "1 2 3/6 5 4/7 8 0"},
		{numbers, notation.Options{Goal: "螺旋"}, numbers, "1 2 3/8 0 4/7 6 5"},
		{"AA..B", notation.Options{Goal: ".AA.."}, "AA..B", ".AA.."},
		{"moving-day", notation.Options{}, "a.A/bcB", "..B/..A"},
		{"1a9bf0c", notation.Options{Goal: "__CC__CC____________"}, classic, corner},
		{"曹曹空空/曹曹空空/空空空空/空空空空/空空空空", notation.Options{Goal: "空空曹曹/空空曹曹/..../..../...."}, "CC../CC../..../..../....", corner},
		{`{"blocks":[` + twoByTwo + `],"boardSize":[2,5],"escapePoint":[0,3]}`, notation.Options{}, ".CC../.CC..", "...CC/...CC"},
	} {
		if p, err := notation.Read(test.text, test.options); err != nil {
			t.Errorf("%q: %v", test.text, err)
		} else if p.Position() != test.position || p.Goal() != test.goal {
			t.Errorf("%q reads as %s to %s, want %s to %s", test.text, p.Position(), p.Goal(), test.position, test.goal)
		}
	}
}

var refusals = []struct {
	text    string
	options notation.Options
	says    string
}{
	{text: " \n;;\n", says: "no puzzle"},
	{text: strings.Repeat(" ", notation.MaxBytes) + numbers, says: "64 KiB"},
	{text: "heng-dao-li-mo", says: "did you mean heng-dao-li-ma"},
	{text: "横道立马", says: "横刀立马"},
	{text: "4×4", says: "a size, not a board"},
	{text: "hello", says: "neither a level nor a position"},
	{text: "FCCZFCCZMGGHMabHc.d", says: "the list has 19"},
	{text: "abc\n" + rows, says: "row 1 has 3 cells"},
	{text: "ab3c\n" + rows, says: "row 1, column 3"},
	{text: "Easy\n" + rows, says: "title or the first row"},
	{text: numbers + "\n" + lastGap, says: "--each"},
	{text: "横刀立马\n过五关", says: "--each"},
	{text: "1 2 3\n4 5 6\n7 eight 0", says: "row 3, column 2"},
	{text: "seven 8 0\n1 2 3\n4 5 6", says: "row 1, column 1"},
	{text: "123455708", says: "5 appears twice, and 6 is missing"},
	{text: "2026-12-25\n\n1 2 3\n4 5 5\n7 8 0", says: "5 appears twice"},
	{text: "2026-12-25\n\n1 2 3\n4 5\n7 8 0", says: "row 2 has 2 cells"},
	{text: "FCCZ\nFCCZ\nMGGH\nM..H\n\na.d", says: "row 5 has 3 cells"},
	{text: "1 2 3\n4 5 0\n\n7 8 6 6", says: "row 3 has 4 cells"},
	{text: tileRows + "\n1 2 3\n4 5 6\n7 8 0", says: "--each"},
	{text: "1 2 3\n4 0 6\n7 5", says: "row 3 has 2 cells"},
	{text: "1,2,3\n4,,6\n7,5,0", says: "appears twice"},
	{text: `[{"position":"` + numbers + `"},{"position":"` + lastGap + `"}]`, says: "--each"},
	{text: "ZZZZZ", says: "short code"},
	{text: "R2 D L D R", says: "--size"},
	{text: "CC/CC/../##", says: "row 4, column 1: a wall stands at the bottom centre"},
	{"R2 D L U2", notation.Options{Size: "3x3"}, "in the scramble"},
	{numbers, notation.Options{Goal: "zigzag"}, "snake"},
	{text: "1 2 3 4 0 5", says: "--size (3x2, 2x3)"},
	{text: "1 2 3 4 0 5 6", says: "fill no board"},
	{text: "3110/3110/0220/0440/0000", says: "can be read as"},
	{text: "2113/2113/4775/4775/0660", says: "2 2×2 pieces"},
	{text: "3113/3113/3223/3443/4003", says: "row 5, column 4"},
	{text: "张曹曹赵/张曹曹赵/马关关黄/马兵兵张/兵空空兵", says: "row 4, column 4"},
	{text: "张曹曹找\n张曹曹赵\n马关关黄\n马兵兵黄\n兵空空兵", says: "row 1, column 4"},
	{text: "a,C,C,b\nc,C,C,d\n,,,\n", says: "margin"},
	{text: "3A9BF0C", says: "row 1, column 4"},
	{text: "1A9BF0CFF", says: "more pieces"},
	{text: `{"blocks":[` + twoByTwo + `,` + twoByTwo + `]}`, says: "overlap"},
	{text: `{"blocks":[{"shape":[2,2],"position":[4,1]}]}`, says: "block 1"},
	{text: `{"blocks":[{"shape":[2,2],"position":[0,1],"directions":[0]}]}`, says: "directions"},
	{text: `{"blocks":[`, says: "ends too soon"},
	{text: `{"blocks":[{"shape":[2.5,2]}]}`, says: `"shape" at line 1`},
	{text: "张,曹,曹,赵,remark\n张,曹,曹,赵,remark\n马,关,关,黄,remark\n马,兵,兵,黄,remark\n兵,空,空,兵,remark", says: "row 1, column 5"},
	{numbers, notation.Options{Size: "4x4"}, "the board is 3x3"},
	{numbers, notation.Options{Size: "big"}, "is no size"},
	{numbers, notation.Options{Kind: "cubes"}, "blocks or tiles"},
	{classic, notation.Options{Kind: "tiles"}, "this is a block puzzle"},
	{numbers, notation.Options{Goal: "1 2 3/4 6"}, "in the goal"},
}

func TestRefusals(t *testing.T) {
	for _, test := range refusals {
		p, err := notation.Read(test.text, test.options)
		if !errors.As(err, new(message.Message)) || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%.80q gives %v, %v; want a message with %q", test.text, p, err, test.says)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, texts := range spellings {
		for _, text := range texts {
			f.Add(text, "", "")
		}
	}
	for _, test := range refusals {
		f.Add(test.text[:min(len(test.text), 200)], test.options.Goal, test.options.Size)
	}
	f.Fuzz(func(t *testing.T, text, goal, size string) {
		p, err := notation.Read(text, notation.Options{Goal: goal, Size: size})
		if err != nil {
			if m, ok := errors.AsType[message.Message](err); !ok || m.Error() == m.ID {
				t.Fatalf("%v is no message of the catalogue", err)
			}
			return
		}
		if again, err := notation.Read(p.Position(), notation.Options{Goal: p.Goal()}); err != nil || again != p {
			t.Fatalf("%s to %s reads back as %v, %v", p.Position(), p.Goal(), again, err)
		}
	})
}
