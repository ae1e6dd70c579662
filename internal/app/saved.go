package app

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/game"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

// gamePrefix and a puzzle's key make the key of a savedGame.
const gamePrefix = "game/"

// savedGame is the document of a game that has not ended.
type savedGame struct {
	ID       string    `json:"id"`
	Start    string    `json:"start"`
	Goal     string    `json:"goal"`
	Log      string    `json:"log"`
	ClockMS  int64     `json:"clock_ms"`
	Assisted bool      `json:"assisted"`
	Helped   []bool    `json:"helped,omitempty"` // by attempt; without it, Assisted speaks for them all
	Updated  time.Time `json:"updated"`
}

// playing is a game with what the records know about it.
type playing struct {
	*game.Game
	id, player string
	puzzle     mode.Source
	result     *records.Result // once it has ended
}

func (s savedGame) restore(player string, from mode.Source) (*playing, error) {
	start, err := puzzle.New(s.Start, s.Goal)
	if err != nil {
		return nil, err
	}
	g, err := game.Restore(start, s.Log)
	if err != nil {
		return nil, err
	}
	g.Tick(s.ClockMS)
	g.SetHelped(s.Helped)
	if s.Assisted && !g.Assisted() {
		g.AssistAll()
	}
	return &playing{Game: g, id: s.ID, player: player, puzzle: from}, nil
}

func savedOf(result records.Result) savedGame {
	return savedGame{
		ID: gameOf(result.ID), Start: result.Start, Goal: result.Goal, Log: result.Log,
		ClockMS: result.TimeMS, Assisted: result.Assisted,
	}
}

func restoreResult(result records.Result, from mode.Source) (*playing, error) {
	p, err := savedOf(result).restore(result.Player, from)
	if err == nil {
		p.result = &result
	}
	return p, err
}

func (p *playing) saved(now time.Time) savedGame {
	return savedGame{p.id, p.Start().Position(), p.Start().Goal(), game.FormatLog(p.Log()), p.ClockMS(), p.puzzle.Assisted(p.Game), p.Helped(), now}
}

// end makes the result of a game that is won or given up. Its ID is the game's with a digest of the
// log: a game that was exported half-played and ended on two devices then has two results.
func (p *playing) end(now time.Time) records.Result {
	log := game.FormatLog(p.Log())
	digest := sha256.Sum256([]byte(log))
	p.result = &records.Result{
		ID: fmt.Sprintf("%s-%x", p.id, digest[:4]), Player: p.player, Puzzle: p.puzzle.Key, Date: now,
		TimeMS: p.ClockMS(), Length: p.Count(), Metric: string(p.Metric()),
		Finished: p.Won(), Assisted: p.puzzle.Assisted(p.Game), Ranked: p.Won() && p.puzzle.Ranks(p.Game),
		Start: p.Start().Position(), Goal: p.Start().Goal(), Log: log,
	}
	return *p.result
}

func gameOf(resultID string) string {
	id, _, _ := strings.Cut(resultID, "-")
	return id
}

// resultOf finds how a game ended, or nil if it has not.
func (a *App) resultOf(ctx context.Context, gameID string) (*records.Result, error) {
	results, err := a.store.Results(ctx, records.Query{IDPrefix: gameID + "-", Limit: 1, WithMoves: true})
	if len(results) == 0 {
		return nil, err
	}
	return &results[0], err
}

// gamesInProgress finds, by puzzle, the player's games that have moved since their start or restart.
func (a *App) gamesInProgress(ctx context.Context, player string) (map[string]savedGame, error) {
	documents, err := a.store.Documents(ctx, player, gamePrefix)
	if err != nil {
		return nil, err
	}
	games := map[string]savedGame{}
	for _, document := range documents {
		var saved savedGame
		if _, err := document.Decode(&saved); err != nil {
			return nil, err
		}
		if last := saved.Log[strings.LastIndex(saved.Log, " ")+1:]; last != "" && !strings.HasPrefix(last, game.Restart) {
			games[strings.TrimPrefix(document.Key, gamePrefix)] = saved
		}
	}
	return games, nil
}

// latestGame is the game to continue, or nil. One that cannot be restored must not keep the menu shut.
func (a *App) latestGame(ctx context.Context, player string) (*Game, error) {
	games, err := a.gamesInProgress(ctx, player)
	if err != nil {
		return nil, err
	}
	var latest string
	for key, saved := range games {
		if latest == "" || saved.Updated.After(games[latest].Updated) {
			latest = key
		}
	}
	if from, unknown := mode.OfKey(latest); unknown == nil {
		if p, broken := games[latest].restore(player, from); broken == nil {
			view, err := a.view(ctx, p)
			return &view, err
		}
	}
	return nil, nil
}
