package app

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

// A puzzle's key files its results and its games in progress. It is stored, so its forms are fixed:
//
//	heng-dao-li-ma           a level
//	4x4, 4x4:snake:blind     random scrambles, with what differs from the defaults
//	4x4:blank-1
//	daily:2026-12-25:tiles   a daily puzzle
//	custom:POSITION[:GOAL]   any other position
const (
	customPrefix = "custom:"
	dailyPrefix  = "daily:"
	blankPrefix  = "blank-"
)

// PuzzleSpec asks for a level, for a random scramble of a size, for a position, or for a
// date's daily puzzle of a kind.
type PuzzleSpec struct {
	Level     string `json:"level,omitempty"`
	Size      string `json:"size,omitempty"`
	GoalStyle string `json:"goal_style,omitempty"`
	Blank     int    `json:"blank,omitempty"` // its cell in an ordered goal, from 1
	Variant   string `json:"variant,omitempty"`
	Position  string `json:"position,omitempty"`
	Goal      string `json:"goal,omitempty"`

	Daily string      `json:"daily,omitempty"`
	Kind  puzzle.Kind `json:"kind,omitempty"`
}

// PuzzleInfo describes what a key stands for.
type PuzzleInfo struct {
	Key        string        `json:"key"`
	Kind       puzzle.Kind   `json:"kind"`
	Spec       PuzzleSpec    `json:"spec"`
	Names      *levels.Names `json:"names"`
	Par        *int          `json:"par"`
	Difficulty *int          `json:"difficulty"`
}

// source is a puzzle that games can be started from.
type source struct {
	PuzzleInfo
	// deal returns the start of a new game.
	deal func() puzzle.Puzzle
}

func (p PuzzleInfo) random() bool { return p.Spec.Size != "" }

func resolve(spec PuzzleSpec) (source, error) {
	if spec.GoalStyle == "ordered" {
		spec.GoalStyle = ""
	}
	if spec.Variant == "plain" {
		spec.Variant = ""
	}
	switch {
	case spec == PuzzleSpec{}:
	case spec == PuzzleSpec{Level: spec.Level}:
		if level, found := levels.Find(spec.Level); found {
			return levelSource(level), nil
		}
		return source{}, message.New("errors.unknown.level", "Name", message.Quote(spec.Level))
	case spec == PuzzleSpec{Position: spec.Position, Goal: spec.Goal, Size: spec.Size} && spec.Position != "":
		start, err := notation.Read(spec.Position, notation.Options{Goal: spec.Goal, Size: spec.Size})
		if err != nil {
			return source{}, err
		}
		return positionSource(start), nil
	case spec == PuzzleSpec{Daily: spec.Daily, Kind: spec.Kind}:
		return resolveDaily(spec)
	case spec.Size != "" && spec.Level+spec.Position+spec.Goal+spec.Daily+string(spec.Kind) == "":
		return scrambleSource(spec)
	}
	return source{}, message.New("errors.request.puzzle")
}

func levelSource(level levels.Level) source {
	return source{PuzzleInfo{
		Key: level.ID, Kind: puzzle.KindBlocks, Spec: PuzzleSpec{Level: level.ID}, Names: &level.Names,
		Par: when(level.Par > 0, level.Par), Difficulty: when(level.Par > 0, level.Difficulty),
	}, level.Puzzle}
}

func positionSource(start puzzle.Puzzle) source {
	position, goal := start.Position(), start.Goal()
	for _, level := range levels.All() {
		if level.Position == position && level.Goal == goal {
			return levelSource(level)
		}
	}
	info := PuzzleInfo{Key: customPrefix + position, Kind: start.Kind(), Spec: PuzzleSpec{Position: position}}
	if plain, err := puzzle.New(position, ""); err != nil || plain.Goal() != goal {
		info.Key, info.Spec.Goal = info.Key+":"+goal, goal
	}
	return source{info, func() puzzle.Puzzle { return start }}
}

func scrambleSource(spec PuzzleSpec) (source, error) {
	columns, rows, err := notation.ParseSize(spec.Size)
	if err != nil {
		return source{}, err
	}
	if err := oneOf("variant", cmp.Or(spec.Variant, "plain"), "plain", "picture", "blind"); err != nil {
		return source{}, err
	}
	if spec.Blank == columns*rows && spec.GoalStyle == "" {
		spec.Blank = 0
	}
	goal, err := styledGoal(columns, rows, spec.GoalStyle, spec.Blank)
	if err != nil {
		return source{}, err
	}
	spec.Size = fmt.Sprintf("%dx%d", columns, rows)
	goalName := spec.GoalStyle
	if spec.Blank != 0 {
		goalName = blankPrefix + strconv.Itoa(spec.Blank)
	}
	key := strings.Join(strings.Fields(spec.Size+" "+goalName+" "+spec.Variant), ":")
	info := PuzzleInfo{Key: key, Kind: puzzle.KindTiles, Spec: spec}
	return source{info, func() puzzle.Puzzle { return scramble(goal) }}, nil
}

// sourceOf is the inverse of a source's Key.
func sourceOf(key string) (source, error) {
	if text, custom := strings.CutPrefix(key, customPrefix); custom {
		position, goal, _ := strings.Cut(text, ":")
		start, err := puzzle.New(position, goal)
		if err != nil {
			return source{}, err
		}
		return positionSource(start), nil
	}
	if spec, isDaily := dailySpec(key); isDaily {
		return resolveDaily(spec)
	}
	parts := strings.Split(key, ":")
	if _, _, err := notation.ParseSize(parts[0]); err != nil {
		return resolve(PuzzleSpec{Level: key})
	}
	spec := PuzzleSpec{Size: parts[0]}
	for _, option := range parts[1:] {
		cell, isBlank := strings.CutPrefix(option, blankPrefix)
		if number, err := strconv.Atoi(cell); isBlank && err == nil {
			spec.Blank = number
		} else if _, isStyle := goalStyles[option]; isStyle {
			spec.GoalStyle = option
		} else {
			spec.Variant = option
		}
	}
	return resolve(spec)
}

// admits reports whether a game of this puzzle can have begun at start.
func (s source) admits(start puzzle.Puzzle) bool {
	dealt := s.deal()
	return dealt.Goal() == start.Goal() && (s.random() || dealt.Position() == start.Position())
}
