package app

import (
	"errors"
	"testing"
	"time"

	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/platform/textfile"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

const classic = "heng-dao-li-ma"

var sharedSolver = puzzle.NewSolver("")

// device is an App with records of its own, on which each call is a second later than the last.
type device struct {
	*App
	t testing.TB
}

func newDevice(t testing.TB) device { return deviceOn(t, records.NewMemory()) }

func deviceOn(t testing.TB, store records.Store) device {
	now := time.Date(2026, 5, 1, 0, 0, 0, 0, time.UTC)
	return device{New(Config{Solver: sharedSolver, Store: store, Decode: textfile.DecodeAs, Now: func() time.Time {
		now = now.Add(time.Second)
		return now
	}}), t}
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func idOf(err error) string {
	reason, _ := errors.AsType[message.Message](err)
	return reason.ID
}

func (d device) open(spec mode.Spec) Game {
	d.t.Helper()
	return must(d.Open(d.t.Context(), OpenRequest{Spec: spec}))(d.t)
}

func (d device) hello() Hello {
	d.t.Helper()
	return must(d.Hello(d.t.Context(), PlayerRequest{}))(d.t)
}

func (d device) allScores() []Score {
	d.t.Helper()
	return must(d.AllScores(d.t.Context()))(d.t)
}

// request does the actions 100 ms apart.
func request(g Game, actions ...string) ActRequest {
	request := ActRequest{Game: g.ID, From: g.Actions}
	for i, do := range actions {
		request.Actions = append(request.Actions, game.Action{Do: do, MS: g.ClockMS + int64(i)*100})
	}
	return request
}

func (d device) act(g Game, actions ...string) Game {
	d.t.Helper()
	response := must(d.Act(d.t.Context(), request(g, actions...)))(d.t)
	if response.Conflict {
		d.t.Fatalf("%v is a conflict", actions)
	}
	return response.Game
}

// way solves a game without marking it assisted.
func (d device) way(g Game) []string {
	d.t.Helper()
	var moves []string
	for _, move := range must(d.Solve(d.t.Context(), SolveRequest{CheckRequest: CheckRequest{Puzzle: g.Position, Goal: g.Goal}}))(d.t).Moves {
		moves = append(moves, move.String())
	}
	return moves
}

func (d device) win(g Game) Game {
	d.t.Helper()
	won := d.act(g, d.way(g)...)
	if !won.Won {
		d.t.Fatalf("not won: %+v", won)
	}
	return won
}
