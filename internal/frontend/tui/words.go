package tui

import (
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
)

func sizeText(size string) string { return strings.Replace(size, "x", "×", 1) }

func (m *model) puzzleTitle(info mode.Info) string {
	switch {
	case info.Spec.Daily != "":
		return m.T("daily.title")
	case info.Names != nil:
		return (*info.Names)[m.Language()]
	case info.Spec.Size != "":
		return m.T("menu.numbers.title") + " " + sizeText(info.Spec.Size)
	}
	return m.T("puzzle.custom.title")
}

// puzzleDetails is what sets a puzzle apart from the usual one of its size or name; often nothing.
func (m *model) puzzleDetails(info mode.Info) string {
	var parts []string
	spec := info.Spec
	if spec.Daily != "" {
		parts = append(parts, spec.Daily, m.T("daily."+string(spec.Kind)+".title"))
	}
	if spec.GoalStyle != "" {
		parts = append(parts, m.T("numbers.goal."+spec.GoalStyle))
	}
	if spec.Blank != 0 {
		parts = append(parts, m.T("numbers.blank.at", "Cell", spec.Blank))
	}
	if spec.Variant != "" {
		parts = append(parts, m.T("numbers.variant."+spec.Variant))
	}
	return joined(parts...)
}

func (m *model) puzzleName(info mode.Info) string {
	return joined(m.puzzleTitle(info), m.puzzleDetails(info))
}

// pieceName names a piece in a sentence, while it is marked on the board.
func (m *model) pieceName(l layout, roles map[string]puzzle.Role, id string) string {
	switch role := roles[id]; {
	case l.numbered:
		return m.T("board.tile", "Number", id)
	case role == "":
		return m.T("board.block", "Letter", id)
	case role == puzzle.Soldier:
		return m.T("play.hint.soldier")
	default:
		return m.T("piece." + m.settings.Cast + "." + string(role))
	}
}

func (m *model) wayWords(way []grid.Direction) string {
	var words []string
	for _, turn := range slices.Compact(slices.Clone(way)) {
		for name, d := range directions {
			if d == turn {
				words = append(words, m.T("board.way."+name))
			}
		}
	}
	return strings.Join(words, m.T("board.comma"))
}
