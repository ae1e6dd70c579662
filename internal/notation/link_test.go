package notation_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

const (
	openingLink = "#/play?position=FCCZ/FCCZ/MGGH/MbcH/a..d"
	blocksGame  = "#/replay?position=FCCZ/FCCZ/MGGH/MbcH/a..d&moves=bDR.aR&times=0Dk"
	tilesLink   = "#/play?position=1+2/0+3"
	tilesGame   = "#/replay?position=1+2+3/4+5+6/0+7+8&moves=L2"
)

// Links that people have sent must go on opening, so these spellings may never change their meaning.
var linkSpellings = map[string][]string{
	openingLink: {
		"https://example.org/games/huarong/#/play/heng-dao-li-ma",
		"http://192.168.1.7:8145/?token=abc#/play/%E6%A8%AA%E5%88%80%E7%AB%8B%E9%A9%AC",
		"#/play?position=横刀立马",
		"#/editor?position=FCCZ%2FFCCZ%2FMGGH%2FMbcH%2Fa..d&from=mail",
		"Try https://example.org/" + openingLink + ".",
		"Try https://example.org/" + openingLink + " 81 moves, they say",
		"试试https://example.org/" + openingLink + "太难了！",
		"[" + openingLink + "](" + openingLink + ")",
	},
	blocksGame: {
		strings.ReplaceAll(blocksGame, "&", "&amp;"),
		"<https://example.org/" + blocksGame + ">",
		"看https://example.org/" + blocksGame + "厉害吧。",
		"#/review?times=0Dk&moves=b:D+b:R+a:R&position=heng-dao-li-ma",
	},
	tilesLink: {"#/play?position=1 2/0 3", "#/play?position=1%202%2F0%203&goal=1+2/3+0", tilesLink + ".", tilesLink + ", easy"},
	tilesGame: {tilesGame + " 2 steps", tilesGame + ".", "#/replay?position=123456078&moves=ll"},
}

var brokenLinks = map[string]string{
	"#/replay?position=1+2/0+3&moves=LL":                     `move 2 ("L")`,
	"#/replay?position=heng-dao-li-ma&moves=bD.aR.CD":        "move 2",
	"#/replay?position=heng-dao-li-ma&moves=bD.x":            "move 2",
	"#/replay?position=heng-dao-li-ma&moves=bD.cL&times=0":   "move 2 of 2 has no time",
	"#/replay?position=heng-dao-li-ma&moves=bD.cL&times=0D":  "move 2 of 2 has no time",
	"#/replay?position=heng-dao-li-ma&moves=bD.cL&times=012": "end at move 2",
	"#/replay?position=1+2/0+3&moves=L&times=ZZZZZZZZZZZZZ0": "time of move 1",
	"#/replay?position=FCCZ/FCCZ/MG":                         "row 3",
	"#/play?position=1+2/0+3&goal=1%2":                       "goal",
	"#/replay?moves=L":                                       "no position",
	"#/play/4x4":                                             "does not hold its board",
	"#/play?daily=2026-12-25&kind=tiles":                     "does not hold its board",
	"#/replay/0123abcd":                                      "does not hold its board",
	"#/play/nowhere":                                         "no level",
	openingLink + "\n" + tilesLink:                           "one",
}

func TestLinkSpellings(t *testing.T) {
	for want, texts := range linkSpellings {
		for _, text := range append(texts, want) {
			if played, err := notation.ReadPlayed(text, notation.Options{}); err != nil || played.Link() != want {
				t.Errorf("%s gives %+v, %v; want %s", text, played, err, want)
			}
		}
	}
	played, _ := notation.ReadPlayed(blocksGame, notation.Options{})
	if played.Moves.String() != "b:DR a:R" || len(played.Moves) != 2 || !reflect.DeepEqual(played.TimesMS, []int64{0, 1160}) {
		t.Errorf("%s holds %+v", blocksGame, played)
	}
}

func TestABrokenLinkNamesThePlace(t *testing.T) {
	for text, says := range brokenLinks {
		played, err := notation.ReadPlayed(text, notation.Options{})
		if !errors.As(err, new(message.Message)) || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gives %+v, %v; want a message with %q", text, played, err, says)
		}
	}
}

func drawStart(t *rapid.T) puzzle.Puzzle {
	if rapid.Bool().Draw(t, "blocks") {
		return rapid.SampledFrom(levels.All()).Draw(t, "level").Puzzle()
	}
	style := rapid.SampledFrom([]func(int, int) (tiles.Position, error){tiles.Ordered, tiles.Spiral}).Draw(t, "goal")
	goal, _ := style(rapid.IntRange(2, 6).Draw(t, "columns"), rapid.IntRange(2, 6).Draw(t, "rows"))
	return puzzle.Tiles{At: tiles.Scramble(goal, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))), Target: goal}
}

func drawPlayed(t *rapid.T) notation.Played {
	played := notation.Played{Start: drawStart(t)}
	at := played.Start
	for range rapid.IntRange(0, 200).Draw(t, "tries") {
		way := rapid.SampledFrom([]tiles.Direction("UDLR")).Draw(t, "way")
		move := puzzle.Push(way, 1)
		if at.Kind() == puzzle.KindBlocks {
			move = puzzle.BlockMove(string(rapid.SampledFrom([]rune(at.Position())).Draw(t, "piece")), way)
		}
		if next, err := at.Play(move); err == nil {
			at, played.Moves = next, append(played.Moves, move)
		}
	}
	played.Moves = played.Moves.Counted("")
	if rapid.Bool().Draw(t, "timed") {
		var clock int64
		for range played.Moves {
			clock += 10 * rapid.Int64Range(0, 400_000).Draw(t, "wait")
			played.TimesMS = append(played.TimesMS, clock)
		}
	}
	return played
}

func TestLinksRoundTrip(t *testing.T) {
	survivesMessengers := regexp.MustCompile(`^#[\w/?=&+%.-]*[^.]$`)
	rapid.Check(t, func(t *rapid.T) {
		played := drawPlayed(t)
		link := played.Link()
		again, err := notation.ReadPlayed("Look: https://example.org/a/"+link+". 好", notation.Options{})
		if err != nil || again.Start != played.Start || !reflect.DeepEqual(again.TimesMS, played.TimesMS) ||
			again.Moves.String() != played.Moves.String() || !survivesMessengers.MatchString(link) {
			t.Fatalf("%s reads back as %+v, %v", link, again, err)
		}
	})
}

func FuzzReadPlayed(f *testing.F) {
	for link, texts := range linkSpellings {
		for _, text := range append(texts, link) {
			f.Add(text)
		}
	}
	for text := range brokenLinks {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		played, err := notation.ReadPlayed(text, notation.Options{})
		if err != nil {
			if m, ok := errors.AsType[message.Message](err); !ok || m.Error() == m.ID {
				t.Fatalf("%v is no message of the catalogue", err)
			}
			return
		}
		link := played.Link()
		if len(link) > notation.MaxBytes {
			return
		}
		if again, err := notation.ReadPlayed(link, notation.Options{}); err != nil || again.Start != played.Start || again.Link() != link {
			t.Fatalf("%s reads back as %+v, %v", link, again, err)
		}
	})
}
