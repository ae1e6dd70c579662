package records

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/huarong/huarong/internal/i18n/message"
)

const maxNameLength = 24

// Player is someone who plays on this device. The name is empty until they have been asked.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Roster is one document, so that two processes cannot give two players one name.
type Roster struct {
	Players []Player `json:"players"`
	Chosen  string   `json:"chosen"`
	// Guests are the IDs of those who came from another device and have not given a name yet.
	Guests []string `json:"guests,omitempty"`
}

// LoadRoster reads the device's players.
func LoadRoster(ctx context.Context, store Store) (*Roster, Slot, error) {
	roster := &Roster{}
	slot, err := Load(ctx, store, "", "players", roster)
	return roster, slot, err
}

// NewID returns an identifier that no other device will have made.
func NewID() string { return strings.ToLower(rand.Text()[:20]) }

// Find returns the player with an ID, or nil.
func (r *Roster) Find(id string) *Player {
	return r.first(func(p Player) bool { return p.ID == id })
}

// Named returns the player with a name, in either case, or nil.
func (r *Roster) Named(name string) *Player {
	return r.first(func(p Player) bool { return strings.EqualFold(p.Name, name) })
}

func (r *Roster) first(wanted func(Player) bool) *Player {
	if i := slices.IndexFunc(r.Players, wanted); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

// Add enrols a player, who is also chosen if nobody was.
func (r *Roster) Add(player Player) *Player {
	r.Players = append(r.Players, player)
	if r.Chosen == "" {
		r.Chosen = player.ID
	}
	return &r.Players[len(r.Players)-1]
}

// CleanName tidies the spaces of a name and refuses what could not be shown. Markup, quotes and
// formulas are ordinary text: whoever prints a name escapes it.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	hidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if !utf8.ValidString(name) || strings.ContainsFunc(name, hidden) {
		return "", message.New("errors.name.control")
	}
	if utf8.RuneCountInString(name) > maxNameLength {
		return "", message.New("errors.name.long", "Limit", maxNameLength)
	}
	return name, nil
}
