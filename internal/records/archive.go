package records

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

const (
	archiveFormat  = "huarong-records"
	archiveVersion = 1
)

// Archive is everything in a Store, in the shape of the JSON export.
type Archive struct {
	Format    string             `json:"format"`
	Version   int                `json:"version"`
	Players   []Player           `json:"players"`
	Documents []ArchivedDocument `json:"documents"`
	Results   []Result           `json:"results"`
	// Lines says where each result stood, if the archive was read from a CSV.
	Lines []int `json:"-"`
}

// ArchivedDocument is a player's Document with its value as plain JSON.
type ArchivedDocument struct {
	Player string          `json:"player"`
	Key    string          `json:"key"`
	Value  json.RawMessage `json:"value"`
}

// Export reads a whole Store, the results oldest first.
func Export(ctx context.Context, store Store) (Archive, error) {
	archive := Archive{archiveFormat, archiveVersion, []Player{}, []ArchivedDocument{}, []Result{}, nil}
	roster, _, err := LoadRoster(ctx, store)
	if err != nil {
		return Archive{}, err
	}
	// Games before results: one that is won meanwhile is then in both, not in neither.
	for _, player := range roster.Players {
		documents, err := store.Documents(ctx, player.ID, "")
		if err != nil {
			return Archive{}, err
		}
		for _, d := range documents {
			archive.Documents = append(archive.Documents, ArchivedDocument{d.Player, d.Key, json.RawMessage(d.Value)})
		}
	}
	results, err := store.Results(ctx, Query{WithMoves: true})
	if err != nil {
		return Archive{}, err
	}
	slices.Reverse(results)
	archive.Results = append(archive.Results, results...)
	// Players last, so that every result has its own.
	if roster, _, err = LoadRoster(ctx, store); err != nil {
		return Archive{}, err
	}
	archive.Players = append(archive.Players, roster.Players...)
	return archive, nil
}

// Copy adds everything in one Store to another.
func Copy(ctx context.Context, to, from Store) error {
	archive, err := Export(ctx, from)
	if err == nil {
		_, err = Import(ctx, to, archive, keepStored{})
	}
	return err
}

// JSON writes the export that holds everything.
func (a Archive) JSON() (string, error) {
	text, err := json.MarshalIndent(a, "", "  ")
	return string(text) + "\n", err
}

// ParseArchive reads an export in either format. It checks the form; the caller checks the games.
func ParseArchive(text string) (Archive, error) {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return parseCSV(text)
	}
	// The version first, since a newer export may give its other keys new shapes.
	var head struct {
		Format  string
		Version int
	}
	data := []byte(text)
	if err := json.Unmarshal(data, &head); err != nil {
		return Archive{}, badJSON(data, err)
	}
	if head.Format != archiveFormat || head.Version < 1 {
		return Archive{}, message.New("errors.import.format")
	}
	if head.Version > archiveVersion {
		return Archive{}, message.New("errors.import.newer", "Version", head.Version)
	}
	var file struct {
		Archive
		Results []struct {
			Result
			Date string `json:"date"`
		} `json:"results"`
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // a misspelt key would silently lose what is under it
	if err := decoder.Decode(&file); err != nil {
		return Archive{}, badJSON(data, err)
	}
	var dates []string
	for _, entry := range file.Results {
		file.Archive.Results, dates = append(file.Archive.Results, entry.Result), append(dates, entry.Date)
	}
	if bad, err := setDates(file.Archive.Results, dates); err != nil {
		return Archive{}, message.New("errors.import.result", "Number", bad+1, "ID", message.Quote(file.Results[bad].ID), "Cause", err)
	}
	return file.Archive, nil
}

func badJSON(data []byte, err error) error {
	return message.New("errors.import.content", "Cause", message.AboutJSON(data, err))
}
