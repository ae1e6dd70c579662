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
	case info.Names != nil:
		return (*info.Names)[m.Language()]
	case info.Shelf == "numbers": // the title is only a size
		return m.T("menu.numbers.title") + " " + m.Text(info.Title)
	}
	return m.Text(info.Title)
}

// puzzleDetails is what sets a puzzle apart from the usual one of its size or name; often nothing.
func (m *model) puzzleDetails(info mode.Info) string {
	var parts []string
	for _, detail := range info.Details {
		parts = append(parts, m.Text(detail))
	}
	return joined(parts...)
}

func (m *model) puzzleName(info mode.Info) string {
	return joined(m.puzzleTitle(info), m.puzzleDetails(info))
}

// pieceName names a piece in a sentence, while it is marked on the board.
func (m *model) pieceName(l layout, id string) string {
	piece, _ := l.Piece(id)
	noun := "tui.piece"
	if piece.Car {
		noun = "tui.car"
	}
	switch role := piece.Role; {
	case l.Numbered:
		return m.T("board.tile", "Number", id)
	case piece.Mark != "" && (role == "" || role == puzzle.Soldier):
		return m.T(noun+".marked", "Mark", piece.Mark)
	case role == "":
		return m.T(noun)
	case role == puzzle.Soldier:
		return m.T("play.hint.soldier")
	default:
		return m.T("piece." + m.settings.Cast + "." + string(role))
	}
}

func (m *model) pathText(path []grid.Direction) string {
	var words []string
	for _, turn := range slices.Compact(slices.Clone(path)) {
		for name, d := range directions {
			if d == turn {
				words = append(words, m.T("board.way."+name))
			}
		}
	}
	return strings.Join(words, m.T("board.comma"))
}
