package mode

import (
	"slices"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/levels"
)

// A level of the catalogue has its id as its key: heng-dao-li-ma.

func levelFromSpec(spec Spec) (*Source, error) {
	if spec != (Spec{Level: spec.Level}) {
		return nil, nil
	}
	return levelFromKey(spec.Level)
}

func levelFromKey(name string) (*Source, error) {
	if name == "" {
		return nil, nil
	}
	level, found := levels.Find(name)
	if !found {
		return nil, message.NotFound("errors.unknown.level", "Name", message.Quote(name))
	}
	return ofLevel(level), nil
}

func ofLevel(level levels.Level) *Source {
	source := newSource(Info{
		Key: level.ID, Kind: level.Puzzle().Kind(), Spec: Spec{Level: level.ID}, Names: &level.Names,
		Title: message.New("puzzle.custom.title"), Shelf: "levels", AfterWin: PlayAgain,
	}, level.Puzzle)
	if level.Par > 0 {
		source.Info, source.Difficulty = source.WithPar(level.Par), &level.Difficulty
	}
	all := levels.All()
	if i := slices.IndexFunc(all, func(other levels.Level) bool { return other.ID == level.ID }); i >= 0 && i+1 < len(all) {
		source.AfterWin, source.Next = OpenNext, &Spec{Level: all[i+1].ID}
	}
	return source
}
