package app

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

// ownPackPrefix and a pack's name make the key of an ownPack.
const ownPackPrefix = "pack/"

// maxPackName is for packs and their levels, whose names come from files that were not written for this game.
const maxPackName = 100

// ownPack is the document of a pack that a player imported. It holds no puzzle twice.
type ownPack struct {
	Created time.Time     `json:"created"`
	Levels  []packedLevel `json:"levels"`

	document records.Document
}

// packedLevel is a level of an ownPack. It may have no name, and may be one of the catalogue.
type packedLevel struct {
	Name     string `json:"name,omitempty"`
	Position string `json:"position"`
	Goal     string `json:"goal"`
	ownPar
}

// DeletePackRequest holds the ID of an own pack, which is its name.
type DeletePackRequest struct {
	PlayerRequest
	Pack string `json:"pack"`
}

// DeletePack takes a pack off the player's shelf, if it is there. The results of its levels stay.
func (a *App) DeletePack(ctx context.Context, request DeletePackRequest) (Empty, error) {
	player, err := a.playerID(ctx, request.PlayerRequest)
	if err != nil {
		return Empty{}, err
	}
	_, err = records.Update(ctx, a.store, func(change *records.Change) error {
		read, err := records.Read(ctx, a.store, player, ownPackPrefix+request.Pack)
		change.Replace(read, "")
		return err
	})
	return Empty{}, err
}

// ownPacks lists the player's packs, the newest first.
func (a *App) ownPacks(ctx context.Context, player string) ([]ownPack, error) {
	documents, err := a.store.Documents(ctx, player, ownPackPrefix)
	packs := make([]ownPack, len(documents))
	for i, document := range documents {
		packs[i] = valueOf[ownPack](document.Value)
		packs[i].document = document
	}
	slices.SortStableFunc(packs, func(a, b ownPack) int { return b.Created.Compare(a.Created) })
	return packs, err
}

func (p ownPack) name() string { return strings.TrimPrefix(p.document.Key, ownPackPrefix) }

func (p ownPack) index(position, goal string) int {
	return slices.IndexFunc(p.Levels, func(l packedLevel) bool { return l.Position == position && l.Goal == goal })
}

// level gives a level without a name that of the catalogue, or else its number.
func (p ownPack) level(i int) (ownLevel, error) {
	packed := p.Levels[i]
	start, err := puzzle.New(packed.Position, packed.Goal)
	if err != nil {
		return ownLevel{}, err
	}
	level := ownLevel{Name: packed.Name, ownPar: packed.ownPar, from: mode.OfPosition(start)}
	if level.from.Names == nil {
		level.Name = cmp.Or(level.Name, strconv.Itoa(i+1))
	}
	return level, nil
}

// joinPacks adds to a stored pack, which may be "", the levels that only the offered one has.
func joinPacks(stored, offered string) (joined string, added int) {
	pack, other := valueOf[ownPack](stored), valueOf[ownPack](offered)
	if stored == "" {
		return offered, len(other.Levels)
	}
	for _, level := range other.Levels {
		if pack.index(level.Position, level.Goal) < 0 {
			pack.Levels = append(pack.Levels, level)
			added++
		}
	}
	if added == 0 {
		return stored, 0
	}
	return jsonOf(pack), added
}

func countPackedLevels(documents []records.Document) (count int) {
	for _, document := range documents {
		if strings.HasPrefix(document.Key, ownPackPrefix) {
			count += len(valueOf[ownPack](document.Value).Levels)
		}
	}
	return count
}

func cleanPackName(text string) (string, error) {
	name, err := records.CleanText(text, maxPackName)
	if err == nil && records.Visible(name) == "" {
		err = message.New("errors.name.empty")
	}
	return name, err
}

// verifyPack accepts a pack from an export only in the form in which ImportPack stores one.
func verifyPack(name string, value []byte) error {
	var pack ownPack
	if err := unmarshal(value, &pack); err != nil {
		return err
	}
	if clean, err := cleanPackName(name); err != nil || clean != name {
		return cmp.Or[error](err, message.New("errors.import.field", "Field", "key"))
	}
	if len(pack.Levels) == 0 {
		return message.New("errors.import.field", "Field", "levels")
	}
	for i, level := range pack.Levels {
		start, puzzleErr := puzzle.New(level.Position, level.Goal)
		_, nameErr := records.CleanText(level.Name, maxPackName)
		switch {
		case puzzleErr != nil || nameErr != nil:
			return cmp.Or(puzzleErr, nameErr)
		case pack.index(start.Position(), start.Goal()) != i:
			return message.New("errors.import.field", "Field", "position")
		case level.Par < 0:
			return message.New("errors.import.field", "Field", "par")
		}
	}
	return nil
}
