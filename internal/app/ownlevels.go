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
	Name string `json:"name"`
	ownPar
	Created time.Time `json:"created"`

	from mode.Source
}

// withOwnLevel gives a puzzle the name and the par that it has among the player's levels, if it is one.
func (a *App) withOwnLevel(ctx context.Context, player string, from mode.Source) (mode.Info, error) {
	if !from.Savable {
		return from.Info, nil
	}
	level, next, err := a.findOwnLevel(ctx, player, from)
	if level == nil || err != nil {
		return from.Info, err
	}
	par := level.ownPar
	if par.Unproven {
		results, err := a.store.Results(ctx, records.Query{Puzzle: from.Key, Player: player})
		if err != nil {
			return from.Info, err
		}
		par = par.withWins(results)
	}
	return from.AsOwnLevel(level.names(), par.Par, !par.Unproven, next), nil
}

// findOwnLevel looks among the saved levels and then in the packs. Next follows it in its newest pack.
func (a *App) findOwnLevel(ctx context.Context, player string, from mode.Source) (level *ownLevel, next *mode.Spec, err error) {
	level, _, err = a.loadOwnLevel(ctx, player, from.Key)
	if err != nil {
		return nil, nil, err
	}
	packs, err := a.ownPacks(ctx, player)
	start := from.Deal()
	for _, pack := range packs {
		i := pack.index(start.Position(), start.Goal())
		if i < 0 {
			continue
		}
		if i+1 < len(pack.Levels) {
			next = &mode.Spec{Position: pack.Levels[i+1].Position, Goal: pack.Levels[i+1].Goal}
		}
		packed, damaged := pack.level(i)
		return cmp.Or(level, when(damaged == nil, packed)), next, err
	}
	return level, nil, err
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
	start := level.from.Deal()
	listed := levels.Level{
		ID: level.from.Key, Names: level.names(),
		Position: start.Position(), Goal: start.Goal(), Par: level.withWins(results).Par,
	}
	described := describeLevel(listed, mode.StarTally(results...), games)
	described.ParProven = !level.Unproven
	return described, err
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
	case !level.hasValidPar():
		err = message.New("errors.import.field", "Field", "par")
	}
	return level, cmp.Or(keyErr, nameErr, err)
}

// hasValidPar reports whether a saved level may have a solution, as it must.
func (l ownLevel) hasValidPar() bool { return l.Par > 0 || l.Par == 0 && l.Unproven }

func (l ownLevel) names() levels.Names {
	if l.Name == "" {
		return *l.from.Names
	}
	return inEveryLanguage(l.Name)
}

func inEveryLanguage(name string) levels.Names {
	names := levels.Names{}
	for _, language := range catalogue.Languages {
		names[language] = name
	}
	return names
}
