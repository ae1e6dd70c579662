package picture

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/shapes"
)

// artist draws the boards of one puzzle. A board's origin is the outer corner of its frame.
type artist struct {
	brush
	start puzzle.Puzzle
	goal  []piece // in the order of their ids
	gated bool
	roles map[string]puzzle.Role
	words *i18n.Translator
	// chinese names the pieces: the brush writes Chinese in any language.
	chinese *i18n.Translator
	faces   map[faceKey]placed
}

func newArtist(start puzzle.Puzzle, words *i18n.Translator) *artist {
	a := &artist{brush: brush{}, start: start, roles: start.View().Roles(), words: words, chinese: words, faces: map[faceKey]placed{}}
	if words.Language() == "en" {
		a.chinese = i18n.New("zh-Hans")
	}
	_, goal := shapes.Pieces(start)
	_, rows := start.Size()
	_, a.gated = shapes.Gate(goal, rows)
	a.goal = boxed(goal)
	slices.SortFunc(a.goal, func(p, q piece) int { return strings.Compare(p.id, q.id) })
	return a
}

func (a *artist) drawsTiles() bool { return a.start.Kind() == puzzle.KindTiles }

// heading is the level's name and par, or else the game's name. With moves it gives their number.
func (a *artist) heading(tale story) (title, subtitle string) {
	title = a.words.T("cli.picture." + string(a.start.Kind()))
	var facts []string
	if tale.length > 0 {
		facts = append(facts, a.words.T("cli.picture.length."+string(a.start.Metric("")), "Count", tale.length))
	}
	for _, level := range levels.All() {
		if level.Position == a.start.Position() && level.Goal == a.start.Goal() {
			title, facts = level.Names[a.words.Language()], append(facts, a.words.T("cli.picture.par", "Par", level.Par))
			break
		}
	}
	return title, strings.Join(facts, " · ")
}

// name is what a piece is called in the reader's language.
func (a *artist) name(id string) string { return nameIn(a.words, id, a.roles[id]) }

func nameIn(words *i18n.Translator, id string, role puzzle.Role) string {
	if role == "" {
		return id
	}
	return words.T("piece.classic." + string(role))
}
