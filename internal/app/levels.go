package app

import (
	"context"

	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

// Levels is the catalogue with one player's progress.
type Levels struct {
	Featured []Level `json:"featured"`
	Packs    []Pack  `json:"packs"`
	Own      []Level `json:"own"` // the player's own, each opened by its position and goal
}

// Pack is a group of levels.
type Pack struct {
	ID     string       `json:"id"`
	Names  levels.Names `json:"names"`
	Levels []Level      `json:"levels"`
}

// Level is a level with the player's progress.
type Level struct {
	ID       string       `json:"id"`
	Names    levels.Names `json:"names"`
	Position string       `json:"position"`
	Goal     string       `json:"goal"`
	Appearance
	Par        int  `json:"par"`
	Best       *int `json:"best"`
	Stars      int  `json:"stars"`
	InProgress bool `json:"in_progress"`
}

// Levels lists the catalogue and the player's own levels.
func (a *App) Levels(ctx context.Context, request PlayerRequest) (Levels, error) {
	player, err := a.playerID(ctx, request)
	if err != nil {
		return Levels{}, err
	}
	tallies, err := a.tallies(ctx, player)
	if err != nil {
		return Levels{}, err
	}
	games, err := a.gamesInProgress(ctx, player)
	if err != nil {
		return Levels{}, err
	}
	own, err := a.ownLevels(ctx, player)
	if err != nil {
		return Levels{}, err
	}
	describe := func(list []levels.Level) []Level {
		described := make([]Level, len(list))
		for i, level := range list {
			described[i] = describeLevel(level, tallies[level.ID], games)
		}
		return described
	}
	catalogue := Levels{Featured: describe(levels.Featured()), Own: make([]Level, len(own))}
	for _, pack := range levels.Packs() {
		catalogue.Packs = append(catalogue.Packs, Pack{pack.ID, pack.Names, describe(pack.Levels)})
	}
	for i, level := range own {
		catalogue.Own[i], err = a.describeOwn(ctx, player, level, games)
		if err != nil {
			return Levels{}, err
		}
	}
	return catalogue, nil
}

func describeLevel(level levels.Level, tally records.Tally, games map[string]savedGame) Level {
	_, inProgress := games[level.ID]
	return Level{
		ID: level.ID, Names: level.Names, Position: level.Position, Goal: level.Goal, Appearance: appearanceOf(level.Puzzle()),
		Par: level.Par, Best: when(tally.Ranked > 0, tally.BestLength), Stars: mode.Stars(tally, level.Par), InProgress: inProgress,
	}
}
