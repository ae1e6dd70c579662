package app

import (
	"context"
	"errors"
	"strings"

	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

// OpenRequest asks for a game. Fresh gives up the one in progress.
type OpenRequest struct {
	PlayerRequest
	mode.Spec
	Fresh bool `json:"fresh,omitempty"`
}

// ActRequest carries actions, of which the first has the number From, counted from 0.
type ActRequest struct {
	Game    string        `json:"game"`
	From    int           `json:"from"`
	Actions []game.Action `json:"actions"`
	ClockMS int64         `json:"clock_ms,omitempty"`
}

// ActResponse is the game as it is stored. On a Conflict it went on elsewhere, and nothing was applied.
type ActResponse struct {
	Game     Game `json:"game"`
	Conflict bool `json:"conflict"`
}

// Open resumes the player's game of a puzzle, or begins one.
func (a *App) Open(ctx context.Context, request OpenRequest) (Game, error) {
	from, err := mode.Resolve(request.Spec)
	if err != nil {
		return Game{}, err
	}
	player, err := a.playerID(ctx, request.PlayerRequest)
	if err != nil {
		return Game{}, err
	}
	var p *playing
	_, err = records.Update(ctx, a.store, func() (change records.Change, err error) {
		var saved savedGame
		slot, err := records.Load(ctx, a.store, player, gamePrefix+from.Key, &saved)
		if err != nil {
			return change, err
		}
		if saved.ID != "" {
			if p, err = saved.restore(player, from); !request.Fresh {
				return change, err
			}
			// An abandoned scramble counts in the averages.
			if err == nil && from.Random && len(p.Log()) > 0 {
				change.Results = append(change.Results, p.end(a.now()))
			}
		}
		p = &playing{Game: game.New(from.Deal()), id: records.NewID(), player: player, puzzle: from}
		if p.Won() {
			return change, message.New("errors.game.solved")
		}
		err = change.Put(slot, p.saved(a.now()))
		return change, err
	})
	if err != nil {
		return Game{}, err
	}
	return a.view(ctx, p)
}

// Act applies all the actions or none, and has stored them when it returns. The winning move stores
// the result.
func (a *App) Act(ctx context.Context, request ActRequest) (ActResponse, error) {
	h, err := parseHandle(request.Game)
	if err != nil {
		return ActResponse{}, err
	}
	var conflict bool
	p, err := a.edit(ctx, h, func(p *playing) (changed bool, err error) {
		actions, clock := len(p.Log()), p.ClockMS()
		conflict, err = p.Merge(request.From, request.Actions, request.ClockMS)
		return len(p.Log()) != actions || p.ClockMS() != clock, err
	})
	if isReplaced(err) {
		current, err := a.Open(ctx, OpenRequest{PlayerRequest: PlayerRequest{h.player}, Spec: h.puzzle.Spec})
		return ActResponse{current, true}, err
	}
	if err != nil {
		return ActResponse{}, err
	}
	view, err := a.view(ctx, p)
	return ActResponse{view, conflict}, err
}

// edit stores what work does to a game, which may be run again if another writer gets in first.
func (a *App) edit(ctx context.Context, h handle, work func(*playing) (changed bool, err error)) (p *playing, err error) {
	_, err = records.Update(ctx, a.store, func() (change records.Change, err error) {
		var slot records.Slot
		if p, slot, err = a.load(ctx, h); err != nil {
			return change, err
		}
		changed, err := work(p)
		switch {
		case err != nil || !changed || p.result != nil:
		case p.Won():
			change.Results = append(change.Results, p.end(a.now()))
			err = change.Put(slot, nil)
		default:
			err = change.Put(slot, p.saved(a.now()))
		}
		return change, err
	})
	return p, err
}

// load replays a game from its start, whether it is in progress or won.
func (a *App) load(ctx context.Context, h handle) (*playing, records.Slot, error) {
	var err error
	// The player may have been merged into another since the game was opened.
	if h.player, err = a.playerID(ctx, PlayerRequest{h.player}); err != nil {
		return nil, records.Slot{}, err
	}
	var saved savedGame
	slot, err := records.Load(ctx, a.store, h.player, gamePrefix+h.puzzle.Key, &saved)
	if err != nil {
		return nil, slot, err
	}
	if saved.ID == h.id {
		p, err := saved.restore(h.player, h.puzzle)
		return p, slot, err
	}
	result, err := a.resultOf(ctx, h.id)
	if err != nil {
		return nil, slot, err
	}
	if result == nil || !result.Finished {
		return nil, slot, message.New(replacedID)
	}
	p, err := restoreResult(*result, h.puzzle)
	return p, slot, err
}

const replacedID = "errors.game.replaced"

func isReplaced(err error) bool {
	reason, ok := errors.AsType[message.Message](err)
	return ok && reason.ID == replacedID
}

// handle is the ID by which front ends know a game. It holds all that is needed to find the game,
// and the one that replaced it.
type handle struct {
	player, id string
	puzzle     mode.Source
}

func (h handle) String() string { return h.player + "." + h.id + "." + h.puzzle.Key }

func parseHandle(text string) (handle, error) {
	if parts := strings.SplitN(text, ".", 3); len(parts) == 3 && records.ValidID(parts[0]) && records.ValidID(parts[1]) {
		if from, err := mode.OfKey(parts[2]); err == nil {
			return handle{parts[0], parts[1], from}, nil
		}
	}
	return handle{}, message.New("errors.unknown.game")
}
