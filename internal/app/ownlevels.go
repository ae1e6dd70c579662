package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/i18n/catalogue"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

// ownLevelPrefix and a puzzle's key make the key of an ownLevel. Results are filed under the
// puzzle, so they outlast a change of name and a deletion.
const ownLevelPrefix = "level/"

// ownLevel is the document of a level that a player made.
type ownLevel struct {
	Name    string    `json:"name"`
	Par     int       `json:"par"`
	Created time.Time `json:"created"`

	from mode.Source
}

// withOwnLevel gives a puzzle the name and the par that the player saved it with, if they did.
func (a *App) withOwnLevel(ctx context.Context, player string, from mode.Source) (mode.Info, error) {
	info := from.Info
	if !from.Savable {
		return info, nil
	}
	level, _, err := a.loadOwnLevel(ctx, player, info.Key)
	if level != nil {
		info = info.SavedAs(level.listed().Names, level.Par)
		info.ParProven = true
	}
	return info, err
}

// loadOwnLevel gives nil for a level that is missing or damaged, and its document.
func (a *App) loadOwnLevel(ctx context.Context, player, id string) (*ownLevel, records.Document, error) {
	document, err := records.Read(ctx, a.store, player, ownLevelPrefix+id)
	level, damaged := readOwnLevel(document)
	return when(damaged == nil, level), document, err
}

// ownLevels lists the player's levels, the oldest first. A damaged one must not hide the others.
func (a *App) ownLevels(ctx context.Context, player string) ([]ownLevel, error) {
	documents, err := a.store.Documents(ctx, player, ownLevelPrefix)
	var own []ownLevel
	for _, document := range documents {
		if level, damaged := readOwnLevel(document); damaged == nil {
			own = append(own, level)
		}
	}
	slices.SortStableFunc(own, func(a, b ownLevel) int { return a.Created.Compare(b.Created) })
	return own, err
}

func (a *App) describeOwn(ctx context.Context, player string, level ownLevel, games map[string]savedGame) (Level, error) {
	results, err := a.store.Results(ctx, records.Query{Puzzle: level.from.Key, Player: player})
	return describeLevel(level.listed(), mode.StarTally(results...), games), err
}

func readOwnLevel(document records.Document) (level ownLevel, err error) {
	if err := unmarshal([]byte(document.Value), &level); err != nil {
		return level, err
	}
	key := strings.TrimPrefix(document.Key, ownLevelPrefix)
	var keyErr, nameErr error
	level.from, keyErr = mode.OfKey(key)
	level.Name, nameErr = records.CleanName(level.Name)
	switch {
	case level.Name == "":
		err = message.New("errors.name.empty")
	case level.from.Key != key || !level.from.Savable:
		err = message.New("errors.import.field", "Field", "key")
	case level.Par < 1:
		err = message.New("errors.import.field", "Field", "par")
	}
	return level, cmp.Or(keyErr, nameErr, err)
}

func (l ownLevel) listed() levels.Level {
	start := l.from.Deal()
	names := levels.Names{}
	for _, language := range catalogue.Languages {
		names[language] = l.Name
	}
	return levels.Level{
		ID: l.from.Key, Names: names,
		Position: start.Position(), Goal: start.Goal(), Par: l.Par,
	}
}
