package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/records"
)

// A savedGame holds only the end of a long log, so that a move writes little. The beginning is in
// parts: numbered documents, each a JSON string, which are written once and deleted with the game.
//
//	game/3x3       {"id": "abc", "log": "… L@9100 U@9250", "parts": 2, …}
//	log/abc/0/3x3  "R@0 D@120 …"
//	log/abc/1/3x3  "U@4400 L@4530 …"
const (
	// longestTail is the most actions that stay in a savedGame when it is stored.
	longestTail = 128
	// partsMark stands for the parts in Log. It is no action, so a release that knows no parts
	// refuses the game even if it was already running when the records were migrated.
	partsMark = "… "
)

var errPartMissing = errors.New("a part of the game's log is missing")

// partKey takes the key and the ID of a savedGame.
func partKey(gameKey, id string, number int) string {
	return fmt.Sprintf("log/%s/%d/%s", id, number, strings.TrimPrefix(gameKey, gamePrefix))
}

// withWholeLog returns the game of a document, with its parts joined. read gives a document's value.
func withWholeLog(document records.Document, read func(key string) (string, error)) (savedGame, error) {
	saved := valueOf[savedGame](document.Value)
	var log []string
	for number := range saved.Parts {
		value, err := read(partKey(document.Key, saved.ID, number))
		if err != nil {
			return savedGame{}, err
		}
		part := valueOf[string](value)
		if part == "" {
			return savedGame{}, errPartMissing
		}
		log = append(log, part)
	}
	log = append(log, strings.TrimPrefix(saved.Log, partsMark))
	saved.Log, saved.Parts = strings.Join(log, " "), 0
	return saved, nil
}

// readWholeGame is withWholeLog for parts that are in the store.
func (a *App) readWholeGame(ctx context.Context, document records.Document) (savedGame, error) {
	return withWholeLog(document, func(key string) (string, error) { return a.store.Document(ctx, document.Player, key) })
}

// deleteParts adds to a change the deletion of the parts of the game in a document.
func (a *App) deleteParts(ctx context.Context, change *records.Change, document records.Document) error {
	saved := valueOf[savedGame](document.Value)
	for number := range saved.Parts {
		part, err := records.Read(ctx, a.store, document.Player, partKey(document.Key, saved.ID, number))
		if err != nil || part.Value == "" {
			return err
		}
		change.Replace(part, "")
	}
	return nil
}

// joinLogs takes all of a player's documents, and gives each game its whole log in place of its parts.
// A game that lacks a part gets the key of a damaged document.
func joinLogs(documents []records.Document) []records.Document {
	values := map[string]string{}
	for _, document := range documents {
		values[document.Key] = document.Value
	}
	joined, used := slices.Clone(documents), map[string]bool{}
	for i, document := range documents {
		if !strings.HasPrefix(document.Key, gamePrefix) || valueOf[savedGame](document.Value).Parts == 0 {
			continue
		}
		whole, err := withWholeLog(document, func(key string) (string, error) { return values[key], nil })
		if err != nil {
			joined[i].Key = records.AsidePrefix + document.Key
			continue
		}
		joined[i].Value = jsonOf(whole)
		for number := range valueOf[savedGame](document.Value).Parts {
			used[partKey(document.Key, whole.ID, number)] = true
		}
	}
	return slices.DeleteFunc(joined, func(document records.Document) bool { return used[document.Key] })
}

// wholeLogs is the store as an export sees it. An export has no parts, so every release can import it.
type wholeLogs struct{ records.Store }

func (s wholeLogs) Documents(ctx context.Context, player, prefix string) ([]records.Document, error) {
	documents, err := s.Store.Documents(ctx, player, prefix)
	return joinLogs(documents), err
}

// valueOf gives the zero value for a document that is missing or cannot be read.
func valueOf[T any](document string) (value T) {
	_ = json.Unmarshal([]byte(document), &value)
	return value
}

// jsonOf writes plain data, which cannot fail.
func jsonOf(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
