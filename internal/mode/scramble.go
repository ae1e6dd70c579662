package mode

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/generate"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/tiles"
)

// Random scrambles have their size as their key, with whatever differs from the defaults:
// 4x4, 4x4:snake:blind, 4x4:blank-1.
const blankPrefix = "blank-"

var goalStyles = map[string]func(columns, rows int) (tiles.Position, error){
	"":       tiles.Ordered,
	"snake":  tiles.Snake,
	"spiral": tiles.Spiral,
}

func withoutDefaults(spec Spec) Spec {
	if spec.GoalStyle == "ordered" {
		spec.GoalStyle = ""
	}
	if spec.Variant == "plain" {
		spec.Variant = ""
	}
	return spec
}

func scrambleFromSpec(spec Spec) (*Source, error) {
	if spec.Size == "" || spec != (Spec{Size: spec.Size, GoalStyle: spec.GoalStyle, Blank: spec.Blank, Variant: spec.Variant}) {
		return nil, nil
	}
	columns, rows, err := notation.ParseSize(spec.Size)
	if err != nil {
		return nil, err
	}
	if err := message.OneOf("variant", cmp.Or(spec.Variant, "plain"), "plain", "picture", "blind"); err != nil {
		return nil, err
	}
	if spec.Blank == columns*rows && spec.GoalStyle == "" {
		spec.Blank = 0
	}
	goal, err := scrambleGoal(columns, rows, spec)
	if err != nil {
		return nil, err
	}
	spec.Size = fmt.Sprintf("%dx%d", columns, rows)
	info := Info{
		Key: spec.Size, Kind: puzzle.KindTiles, Spec: spec, Title: message.New("puzzle.size", "Columns", columns, "Rows", rows),
		Shelf: "numbers", AfterWin: PlayAgain, Random: true, Blind: spec.Variant == "blind", Picture: spec.Variant == "picture",
	}
	add := func(keyPart string, detail message.Message) {
		info.Key, info.Details = info.Key+":"+keyPart, append(info.Details, detail)
	}
	if spec.GoalStyle != "" {
		add(spec.GoalStyle, message.New("numbers.goal."+spec.GoalStyle))
	}
	if spec.Blank != 0 {
		add(blankPrefix+strconv.Itoa(spec.Blank), message.New("numbers.blank.at", "Cell", spec.Blank))
	}
	if spec.Variant != "" {
		add(spec.Variant, message.New("numbers.variant."+spec.Variant))
	}
	return newSource(info, func() puzzle.Puzzle { return generate.Scramble(goal, generate.NewRandom(nil)) }), nil
}

func scrambleFromKey(key string) (*Source, error) {
	parts := strings.Split(key, ":")
	if _, _, err := notation.ParseSize(parts[0]); err != nil {
		return nil, nil //nolint:nilerr // the key is another mode's
	}
	spec := Spec{Size: parts[0]}
	for _, option := range parts[1:] {
		cell, isBlank := strings.CutPrefix(option, blankPrefix)
		if number, err := strconv.Atoi(cell); isBlank && err == nil {
			spec.Blank = number
		} else if goalStyles[option] != nil || option == "ordered" {
			spec.GoalStyle = option
		} else {
			spec.Variant = option
		}
	}
	return scrambleFromSpec(withoutDefaults(spec))
}

func scrambleGoal(columns, rows int, spec Spec) (tiles.Position, error) {
	if err := message.OneOf("goal_style", cmp.Or(spec.GoalStyle, "ordered"), "ordered", "snake", "spiral"); err != nil {
		return tiles.Position{}, err
	}
	goal, err := goalStyles[spec.GoalStyle](columns, rows)
	switch {
	case err != nil || spec.Blank == 0:
		return goal, err
	case spec.GoalStyle != "":
		return goal, message.New("errors.request.blank")
	case spec.Blank < 0 || spec.Blank > columns*rows:
		return goal, message.OutOfRange("blank", 1, columns*rows)
	}
	return tiles.OrderedAround(columns, rows, (spec.Blank-1)%columns, (spec.Blank-1)/columns)
}
