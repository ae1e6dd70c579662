package records

import (
	"cmp"
	"context"
	"slices"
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

// Merger decides what an import makes of each document.
type Merger interface {
	// Begin starts an attempt. There is another if someone else writes meanwhile.
	Begin()
	// Merge returns the value to keep. Stored is "" if the player has no such document.
	Merge(owner Player, key, stored, offered string) string
}

type keepStored struct{}

func (keepStored) Begin()                                           {}
func (keepStored) Merge(_ Player, _, stored, offered string) string { return cmp.Or(stored, offered) }

// Import merges an archive into a Store, all of it or none. A second import of the same archive
// changes nothing.
func Import(ctx context.Context, store Store, archive Archive, merger Merger) (Imported, error) {
	var imported Imported
	added, err := Update(ctx, store, func(change *Change) error {
		roster, read, err := LoadRoster(ctx, store)
		if err != nil {
			return err
		}
		before := len(roster.Players)
		local, err := mergePlayers(ctx, store, roster, archive.Players)
		if err != nil {
			return err
		}
		change.Writes, err = mergeDocuments(ctx, store, archive.Documents, roster, local, merger)
		if err != nil {
			return err
		}
		imported = Imported{Players: len(roster.Players) - before, Documents: len(change.Writes)}
		for _, result := range archive.Results {
			id, known := local[result.Player]
			if !known {
				return message.New("errors.import.player", "Player", message.Quote(result.Player))
			}
			result.Player, result.Date = id, result.Date.UTC().Truncate(time.Millisecond)
			change.Results = append(change.Results, result)
		}
		if len(archive.Players) == 0 {
			return nil
		}
		return change.Put(read, roster)
	})
	imported.Results, imported.Known = added, len(archive.Results)-added
	return imported, err
}

func mergeDocuments(ctx context.Context, store Store, documents []ArchivedDocument, roster *Roster, local map[string]string, merger Merger) ([]Write, error) {
	merger.Begin()
	var writes []Write
	places := map[[2]string]int{} // two of the archive's players may be one here
	for _, d := range documents {
		player, known := local[d.Player]
		if !known {
			return nil, message.New("errors.import.player", "Player", message.Quote(d.Player))
		}
		name := [2]string{player, d.Key}
		if _, seen := places[name]; !seen {
			stored, err := Read(ctx, store, player, d.Key)
			if err != nil {
				return nil, err
			}
			places[name], writes = len(writes), append(writes, Write{stored, stored.Value})
		}
		if write := &writes[places[name]]; len(d.Value) > 0 {
			write.Value = merger.Merge(*roster.Find(player), d.Key, write.Value, string(d.Value))
		}
	}
	return slices.DeleteFunc(writes, func(w Write) bool { return w.Value == w.Old }), nil
}

// ValidID reports whether text can be the ID of a player, a game or a result.
func ValidID(text string) bool {
	return text != "" && len(text) <= 64 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
