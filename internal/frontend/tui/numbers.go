package tui

import (
	"fmt"
	"strconv"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/tiles"
)

// goalOf is nil for a puzzle that cannot be dealt.
func (m *model) goalOf(spec mode.Spec) *preview {
	shown, err := m.app.Goal(m.ctx, spec)
	if err != nil {
		return nil
	}
	return &preview{position: shown.Goal, goal: shown.Goal}
}

// newNumbers offers the usual sizes at once, and any other with its goal and variant.
func (m *model) newNumbers() screen {
	columns, rows, goal, variant := 6, 6, "ordered", "plain"
	return &listScreen{model: m, title: m.text("menu.numbers.title"), rows: func() (list []row) {
		for _, size := range []string{"3x3", "4x4", "5x5"} {
			spec := mode.Spec{Size: size}
			list = append(list, row{label: sizeText(size), value: m.T("numbers.size." + size), picture: m.goalOf(spec), do: func() { m.play(spec, false) }})
		}
		spec := mode.Spec{Size: fmt.Sprintf("%dx%d", columns, rows), GoalStyle: goal, Variant: variant}
		if goal == "first" {
			spec.GoalStyle, spec.Blank = "", 1
		}
		shown := m.goalOf(spec)
		side := func(label string, cells *int) row {
			return row{label: label, value: strconv.Itoa(*cells), picture: shown, adjust: func(by int) {
				*cells = min(max(*cells+by, tiles.MinSide), tiles.MaxSide)
			}}
		}
		choice := func(id string, chosen *string, choices ...string) row {
			return row{label: m.T(id), value: m.T(id + "." + *chosen), picture: shown, adjust: func(by int) { *chosen = cycle(choices, *chosen, by) }}
		}
		return append(list,
			row{label: m.T("numbers.custom.title")},
			side(m.T("numbers.columns"), &columns), side(m.T("numbers.rows"), &rows),
			choice("numbers.goal", &goal, "ordered", "first", "snake", "spiral"), choice("numbers.variant", &variant, "plain", "blind"),
			row{label: m.T("numbers.play", "Size", sizeText(spec.Size)), picture: shown, do: func() { m.play(spec, false) }},
		)
	}}
}
