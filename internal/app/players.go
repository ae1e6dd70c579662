package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// PlayerRequest names a player by ID. Left empty, it means the one who was chosen last.
type PlayerRequest struct {
	Player string `json:"player,omitempty"`
}

// NameRequest gives a player a name.
type NameRequest struct {
	PlayerRequest
	Name string `json:"name"`
}

// Hello is all that a front end needs to draw its menu.
type Hello struct {
	Player  records.Player   `json:"player"`
	Players []records.Player `json:"players"`
	// Aliases are the IDs of players who are now this one, under which a browser may have kept things.
	Aliases          []string          `json:"aliases"`
	Settings         Settings          `json:"settings"`
	DefaultKeys      Keys              `json:"default_keys"`
	CanQuit          bool              `json:"can_quit"`
	CanRemovePlayers bool              `json:"can_remove_players"`
	Notices          []message.Message `json:"notices"`
	Continue         *Game             `json:"continue"`
}

// Hello chooses a player. An unknown one is no error: a browser may remember a player of records
// that are gone. A guest who is not known becomes a new player.
func (a *App) Hello(ctx context.Context, request PlayerRequest) (Hello, error) {
	newGuest := records.Player{ID: records.NewID()}
	return a.choosePlayer(ctx, func(roster *records.Roster) (string, error) {
		switch known := roster.Find(request.Player); {
		case known != nil:
			return known.ID, nil
		case isGuest(ctx):
			roster.Guests = append(roster.Guests, newGuest.ID)
			return roster.Add(newGuest).ID, nil
		default:
			return roster.Chosen, nil
		}
	})
}

// AddPlayer adds a player and chooses them.
func (a *App) AddPlayer(ctx context.Context, request NameRequest) (Hello, error) {
	id := records.NewID()
	return a.choosePlayer(ctx, func(roster *records.Roster) (string, error) {
		name, err := unusedName(roster, id, request.Name)
		if err == nil {
			roster.Add(records.Player{ID: id, Name: name})
		}
		return id, err
	})
}

// RenamePlayer changes a player's name, on their earlier results too, and chooses them.
func (a *App) RenamePlayer(ctx context.Context, request NameRequest) (Hello, error) {
	return a.choosePlayer(ctx, func(roster *records.Roster) (string, error) {
		player, err := findPlayer(roster, request.Player)
		if err != nil {
			return "", err
		}
		roster.Guests = slices.DeleteFunc(roster.Guests, func(id string) bool { return id == player.ID })
		player.Name, err = unusedName(roster, player.ID, request.Name)
		return player.ID, err
	})
}

func unusedName(roster *records.Roster, id, text string) (string, error) {
	name, err := records.NewName(text)
	if err != nil {
		return "", err
	}
	for _, other := range roster.Players {
		if other.ID != id && strings.EqualFold(records.Visible(other.Name), records.Visible(name)) {
			return "", message.New("errors.name.taken", "Name", other.Name)
		}
	}
	return name, nil
}

// choosePlayer returns the Hello of the player whom choose picks. The device remembers the choice, unless a guest made it.
func (a *App) choosePlayer(ctx context.Context, choose func(*records.Roster) (id string, err error)) (Hello, error) {
	var id string
	roster, err := records.EditRoster(ctx, a.store, func(roster *records.Roster) (err error) {
		id, err = choose(roster)
		if !isGuest(ctx) {
			roster.Chosen = id
		}
		return err
	})
	if err != nil {
		return Hello{}, err
	}
	player, err := findPlayer(&roster, id)
	if err != nil {
		return Hello{}, err
	}
	listed := slices.DeleteFunc(slices.Clone(roster.Players), func(other records.Player) bool {
		return other.ID != id && slices.Contains(roster.Guests, other.ID)
	})
	hello := Hello{
		Player: *player, Players: listed, Aliases: roster.AliasesOf(id), DefaultKeys: defaultKeys(),
		CanQuit: a.config.Quit != nil && !isGuest(ctx), CanRemovePlayers: !isGuest(ctx),
	}
	hello.Settings, err = a.loadSettings(ctx, player.ID)
	if err != nil {
		return Hello{}, err
	}
	hello.Continue, err = a.latestGame(ctx, player.ID)
	// Last, since the reads above may find damage. Never nil, which JSON would write as null.
	hello.Notices = append(append([]message.Message{}, a.config.Notices...), a.Damage()...)
	return hello, err
}

// playerID resolves the player of a request.
func (a *App) playerID(ctx context.Context, request PlayerRequest) (id string, err error) {
	_, err = records.EditRoster(ctx, a.store, func(roster *records.Roster) error {
		player, err := findPlayer(roster, request.Player)
		if err == nil {
			id = player.ID
		}
		return err
	})
	return id, err
}

func findPlayer(roster *records.Roster, id string) (*records.Player, error) {
	if player := roster.Find(cmp.Or(id, roster.Chosen)); player != nil {
		return player, nil
	}
	return nil, unknownPlayer(id)
}

const unknownPlayerID = "errors.unknown.player"

// IsUnknownPlayer reports whether a request failed because its player is not there, or no longer.
func IsUnknownPlayer(err error) bool { return failedWith(err, unknownPlayerID) }

func unknownPlayer(id string) error {
	return message.NotFound(unknownPlayerID, "ID", message.Quote(id))
}
