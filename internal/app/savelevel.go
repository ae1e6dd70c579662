package app

import (
	"cmp"
	"context"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

// provingTimeMS is longer than a solve's usual time, since a level is saved once and played often.
const provingTimeMS = min(10_000*timeslice.Slowdown, 30_000)

// SaveLevelRequest keeps a position as a level. Replaces is the ID of an own level that it renames
// or takes the place of.
type SaveLevelRequest struct {
	PlayerRequest
	Name     string `json:"name"`
	Position string `json:"position"`
	Goal     string `json:"goal,omitempty"`
	Replaces string `json:"replaces,omitempty"`
	// TimeMS limits the search for the par.
	TimeMS int64 `json:"time_ms,omitempty"`
}

// DeleteLevelRequest holds the ID of an own level.
type DeleteLevelRequest struct {
	PlayerRequest
	ID string `json:"id"`
}

// SaveLevel stores one of the player's own levels, with the shortest solution that is found in time.
func (a *App) SaveLevel(ctx context.Context, request SaveLevelRequest) (Level, error) {
	player, err := a.playerID(ctx, request.PlayerRequest)
	if err != nil {
		return Level{}, err
	}
	name, err := records.NewName(request.Name)
	if err != nil {
		return Level{}, err
	}
	start, options, err := a.prepare(CheckRequest{Puzzle: request.Position, Goal: request.Goal, TimeMS: min(cmp.Or(request.TimeMS, provingTimeMS), provingTimeMS)})
	if err != nil {
		return Level{}, err
	}
	level := ownLevel{Name: name, Created: a.now(), from: mode.OfPosition(start)}
	if names := level.from.Names; names != nil {
		return Level{}, message.New("errors.level.catalogue", "Name", (*names)["zh-Hans"])
	}
	_, err = records.Update(ctx, a.store, func(change *records.Change) error {
		same, read, err := a.loadOwnLevel(ctx, player, level.from.Key)
		switch {
		case err != nil:
		case same == nil:
			level.ownPar, err = a.parToSave(ctx, start, options)
		case same.Name == name || request.Replaces == level.from.Key:
			level.ownPar, level.Created = same.ownPar, same.Created
		default:
			err = message.New("errors.level.saved", "Name", same.Name)
		}
		if err == nil && request.Replaces != "" && request.Replaces != level.from.Key {
			err = a.dropOwnLevel(ctx, change, player, request.Replaces)
		}
		if err != nil {
			return err
		}
		return change.Put(read, level)
	})
	if err != nil {
		return Level{}, err
	}
	games, err := a.gamesInProgress(ctx, player)
	if err != nil {
		return Level{}, err
	}
	return a.describeOwn(ctx, player, level, games)
}

// DeleteLevel takes a level off the player's shelf, if it is there.
func (a *App) DeleteLevel(ctx context.Context, request DeleteLevelRequest) (Empty, error) {
	player, err := a.playerID(ctx, request.PlayerRequest)
	if err != nil {
		return Empty{}, err
	}
	_, err = records.Update(ctx, a.store, func(change *records.Change) error {
		return a.dropOwnLevel(ctx, change, player, request.ID)
	})
	return Empty{}, err
}

func (a *App) dropOwnLevel(ctx context.Context, change *records.Change, player, id string) error {
	read, err := records.Read(ctx, a.store, player, ownLevelPrefix+id)
	change.Replace(read, "")
	return err
}

func (a *App) parToSave(ctx context.Context, start puzzle.Puzzle, options puzzle.Options) (ownPar, error) {
	found, err := a.config.Solver.Solve(ctx, start, options)
	switch {
	case err != nil:
		return ownPar{}, err
	case start.Solved():
		return ownPar{}, message.New("errors.level.solved")
	case found.Solvable != nil && !*found.Solvable:
		return ownPar{}, message.New("errors.level.unsolvable")
	}
	return parOfSolution(found), ctx.Err()
}
