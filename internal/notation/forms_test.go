package notation_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

const (
	drawn       = " #####\n #/**#\n #0  #\n ##--#\n   ..\n"
	drawnPuzzle = ".#####/.#%2F**#/.#%30..#/.##..#/......;gates=r4c4,r4c5;pass=* ....../....../....../....../...**."
	cars        = "ooBoooooBoooAABoooooooooooooCCxooooo"
	carsPuzzle  = "..B.../..B.../AAB.../....../....CC/#.....;horizontal=AC;vertical=B ....../....../....AA/....../....../......"
)

func withDirections(first, second string) string {
	return `{"blocks":[{"shape":[1,1],"position":[0,0],"directions":` + first + `},{"shape":[1,1],"position":[1,1],"directions":` + second +
		`}],"boardSize":[2,2],"escapePoint":[0,1]}`
}

func TestFormsWithRules(t *testing.T) {
	rows, _ := json.Marshal(map[string]any{"name": "Mine", "rows": strings.Split(strings.TrimRight(drawn, "\n"), "\n"), "moves": nil})
	for want, texts := range map[string][]string{
		drawnPuzzle: {
			drawn, string(rows), "\uFEFF" + strings.ReplaceAll(drawn, "\n", "\r\n"), "Mine\n" + drawn, "# 第一关\n\n```\n" + drawn + "```\n\nIt takes 1 move.",
			strings.ReplaceAll(drawn, " ", "\u00a0"), strings.ReplaceAll(drawn, "\n", `\n`),
		},
		carsPuzzle: {
			cars, strings.ReplaceAll(cars, "o", "."), "02 " + cars + " 117", cars + "\t2", "My jam\n" + cars,
			"https://example.org/rush/#" + cars + "/2", `{"board":"` + cars + `"}`, "#/play?position=" + cars,
		},
		"a./.b;horizontal=a;vertical=b .a/..": {withDirections("[3,1]", "[0,2]")},
		"a./.# .a/..":                         {withDirections("[0,1,2,3]", "[]")},
		"**/**/..;vertical=* ../**/**":        {"**\n**\n..\n\nvertical=*", "* *\n* *\n. .\n;vertical=*"},
		"#.#/#*#/### .*./.../...":             {"#.#\n#*#\n###", "Up\n\n#.#\n#*#\n###\n"},
		// These have stars, and are not GNOME's.
		"**/**/.. ../**/**": {"  **\n  **\n  ..", "* *\n* *\n. ."},
		"CC/CC/.. ../CC/CC": {"# *Board* number one\nCC\nCC\n--", "**https://example.org/#/play?position=CC/CC/.%2E**"},
		"1 2/0 3 1 2/3 0":   {" 1  2\n *  3"},
	} {
		for _, text := range texts {
			if p, err := notation.Read(text, notation.Options{}); err != nil || p.Position()+" "+p.Goal() != want {
				t.Errorf("%q reads as %v, %v", text, p, err)
			}
		}
	}
}

func singles(count int) string {
	var list []string
	for i := range count {
		list = append(list, fmt.Sprintf(`{"shape":[1,1],"position":[%d,%d]}`, i/12, i%12))
	}
	return `{"blocks":[` + strings.Join(list, ",") + `],"boardSize":[12,12],"escapePoint":[11,11]}`
}

func TestFormsWithoutLettersNameEveryPiece(t *testing.T) {
	if p, err := notation.Read(singles(128), notation.Options{}); err != nil || len(p.(puzzle.Blocks).At.Pieces()) != 128 {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestFaultsInFormsWithRules(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(drawn, "0", "兵", 1):                   "row 3, column 3",
		strings.Replace(drawn, "0  ", "0 /", 1):               "row 3, column 5",
		strings.Replace(drawn, "..", ".", 1):                  "row 5, column 4: the * does not fit",
		strings.Replace(drawn, "..", "...", 1):                "row 5, column 5: the * fits",
		strings.Replace(drawn, "..", "", 1):                   "needs a piece of *",
		drawn + strings.Repeat("#", 33):                       "32",
		cars[1:]:                                              "has 35",
		"?" + cars[1:]:                                        "row 1, column 1",
		"oB" + cars[2:]:                                       "row 1, column 2: car B",
		strings.ReplaceAll(cars, "A", "D"):                    "no car A",
		strings.NewReplacer("A", "B", "B", "A").Replace(cars): "row 1, column 3: car A",
		cars + "\n" + cars:                                    "more than one",
		withDirections("[1,3]", "[0,1,3]"):                    "row 2, column 2: block 2",
		withDirections("[]", "null"):                          "first block",
		singles(129):                                          "row 11, column 9",
		"CC/CC/..;gate=r3c1":                                  "gate=r3c1",
	} {
		if p, err := notation.Read(text, notation.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %v, %v; want %q", text, p, err, want)
		}
	}
}

func TestReadMany(t *testing.T) {
	const small, gated = "CC/CC/..", "CC/CC/..;gates=r3c1,r3c2;pass=C"
	jam, _, _ := strings.Cut(carsPuzzle, " ")
	for text, want := range map[string][]string{
		"My own list\n\n" + small + "\r\n# a note\nTwo, too: " + gated + "\n三\t1 2/0 3\n1,2,0,3": {"3||" + small, "5|Two, too|" + gated, "6|三|1 2/0 3", "7||1 2/0 3"},
		"[\n{\"name\": \"One\", \"position\": \"CC/CC/..\"},\n\n \"1 2/0 3\"]":                   {"2|One|" + small, "4||1 2/0 3"},
		`{"name":"A","rows":["*","."]}` + "\n\n" + `{"rows":["*."],"name":"B"}`:                  {"1|A|*/.", "3|B|*."},
		"02 " + cars + " 117\n02 " + cars + " 117\n":                                             {"1||" + jam, "2||" + jam},
		"board\tmoves\n" + cars + "\t2\n":                                                        {"2||" + jam},
		"Saved today\nName,Position,Goal\n\"a, b\",\"" + gated + "\",\nc,a./..,../.a":            {"3|a, b|" + gated, "4|c|a./.."},
		"a./..\t../.a\nb\ta./..\t../.a\t1":                                                       {"1||a./..", "2|b|a./.."},
		"name,board\n\"a \"\"b\"\"\nc\",\"CC\nCC\n..\"\n\"\",CC/CC/..":                           {"2|a \"b\" c|" + small, "6||" + small},
		"// mine\n```json\n[\"CC/CC/..\", \"1 2/0 3\"]\n```":                                     {"3||" + small, "3||1 2/0 3"},
		"name,board\nTotal,":                          {"line 2: column 2"},
		"Mine\nCC\nCC\n..":                            {"1||" + small},
		"1 2 3 4\n5 6 0 7":                            {"1||1 2 3 4/5 6 0 7"},
		small + "\n\nCC/CC/.?":                        {"line 3: row 3, column 2"},
		"First: CC/CC/.?\nSecond: " + small:           {"line 1: row 3, column 2"},
		"name,position\nx," + gated:                   {"line 2: the rules are split"},
		"[\"CC/CC/..\",\n{\"name\":\"x\"}]":           {"line 2: "},
		"{\"position\":\"CC/CC/..\"}\n{\"position\":": {"line 2: the JSON"},
		"\n": {"there is no puzzle"},
	} {
		all, err := notation.ReadMany(text)
		var got []string
		for _, named := range all {
			got = append(got, fmt.Sprintf("%d|%s|%s", named.Line, named.Name, named.Puzzle.Position()))
		}
		if err == nil && !slices.Equal(got, want) || err != nil && !strings.HasPrefix(err.Error(), want[0]) {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
}
