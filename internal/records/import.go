package records

import (
	"context"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/i18n/message"
)

// Imported counts what an import added, and the results that were there already.
type Imported struct {
	Players   int `json:"players"`
	Results   int `json:"results"`
	Documents int `json:"documents"`
	Known     int `json:"known"`
}

// Import merges an archive into a Store, all of it or none. It overwrites nothing, so a second
// import of the same archive changes nothing.
func Import(ctx context.Context, store Store, archive Archive) (Imported, error) {
	var imported Imported
	added, err := Update(ctx, store, func() (change Change, err error) {
		roster, slot, err := LoadRoster(ctx, store)
		if err != nil {
			return change, err
		}
		before := len(roster.Players)
		local, err := mergePlayers(ctx, store, roster, archive.Players)
		if err != nil {
			return change, err
		}
		if change.Writes, err = newDocuments(ctx, store, archive.Documents, local); err != nil {
			return change, err
		}
		imported = Imported{Players: len(roster.Players) - before, Documents: len(change.Writes)}
		for _, result := range archive.Results {
			id, known := local[result.Player]
			if !known {
				return change, message.New("errors.import.player", "Player", message.Quote(result.Player))
			}
			result.Player, result.Date = id, result.Date.UTC().Truncate(time.Millisecond)
			change.Results = append(change.Results, result)
		}
		if len(archive.Players) > 0 {
			err = change.Put(slot, roster)
		}
		return change, err
	})
	imported.Results, imported.Known = added, len(archive.Results)-added
	return imported, err
}

func newDocuments(ctx context.Context, store Store, documents []ArchivedDocument, local map[string]string) ([]Write, error) {
	var writes []Write
	seen := map[[2]string]bool{}
	for _, d := range documents {
		player, known := local[d.Player]
		if !known {
			return nil, message.New("errors.import.player", "Player", message.Quote(d.Player))
		}
		stored, err := store.Document(ctx, player, d.Key)
		if err != nil {
			return nil, err
		}
		if name := [2]string{player, d.Key}; stored == "" && len(d.Value) > 0 && !seen[name] {
			seen[name] = true
			writes = append(writes, Write{Document: Document{player, d.Key, string(d.Value)}})
		}
	}
	return writes, nil
}

// ValidID reports whether text can be the ID of a player, a game or a result.
func ValidID(text string) bool {
	return text != "" && len(text) <= 64 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
