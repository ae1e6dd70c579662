package records

import (
	"cmp"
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
	// Aliases gives the ID of a player by another ID: one that an import matched with them, or one
	// that was merged into them.
	Aliases map[string]string `json:"aliases,omitempty"`
}

// LoadRoster reads the device's players.
func LoadRoster(ctx context.Context, store Store) (*Roster, Document, error) {
	roster := &Roster{}
	read, err := Load(ctx, store, "", rosterKey, roster)
	return roster, read, err
}

// EditRoster is Edit for the roster. It adds an unnamed player if there is none, so that nobody must give a name to play.
func EditRoster(ctx context.Context, store Store, edit func(*Roster) error) (Roster, error) {
	return Edit(ctx, store, "", rosterKey, func() Roster { return Roster{} }, func(roster *Roster) error {
		if len(roster.Players) == 0 {
			roster.Add(Player{ID: NewID()})
		}
		return edit(roster)
	})
}

// NewID returns an identifier that no other device will have made.
func NewID() string { return strings.ToLower(rand.Text()[:20]) }

// Find returns the player with an ID or an alias, or nil.
func (r *Roster) Find(id string) *Player {
	id = cmp.Or(r.Aliases[id], id)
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

// Add adds a player, who is also chosen if nobody was.
func (r *Roster) Add(player Player) *Player {
	r.Players = append(r.Players, player)
	if r.Chosen == "" {
		r.Chosen = player.ID
	}
	return &r.Players[len(r.Players)-1]
}

func (r *Roster) addAlias(alias, id string) {
	if r.Aliases == nil {
		r.Aliases = map[string]string{}
	}
	r.Aliases[alias] = id
}

// AliasesOf lists a player's other IDs, in order.
func (r *Roster) AliasesOf(id string) []string {
	aliases := []string{}
	for alias, owner := range r.Aliases {
		if owner == id {
			aliases = append(aliases, alias)
		}
	}
	slices.Sort(aliases)
	return aliases
}

// Remove takes a player off the roster. In a merge, the remaining player gets their IDs as aliases,
// and their name if that player has none. Afterwards some player is always chosen.
func (r *Roster) Remove(removal Removal) {
	gone, into := *r.Find(removal.Player), r.Find(removal.Into)
	for _, alias := range append(r.AliasesOf(gone.ID), gone.ID) {
		delete(r.Aliases, alias)
		if into != nil {
			r.addAlias(alias, into.ID)
		}
	}
	if into != nil {
		into.Name = cmp.Or(into.Name, gone.Name)
	}
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.ID == gone.ID })
	r.Guests = slices.DeleteFunc(r.Guests, func(id string) bool { return id == gone.ID || id == removal.Into })
	if r.Chosen != gone.ID {
		return
	}
	next := r.first(func(p Player) bool { return !slices.Contains(r.Guests, p.ID) })
	if next == nil {
		next = r.Add(Player{ID: NewID()})
	}
	r.Chosen = cmp.Or(removal.Into, next.ID)
}

// Visible is what shows of a name: it is empty for one of only zero-width characters, fillers,
// spaces and marks with no letter to stand on.
func Visible(name string) string {
	const blankBraille, nullNotehead = '\u2800', '\U0001d159'
	shown := strings.Map(func(r rune) rune {
		if r == blankBraille || r == nullNotehead ||
			unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, name)
	shown = strings.TrimLeftFunc(shown, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	return strings.Join(strings.Fields(shown), " ")
}

// NewName is CleanName for a name that is being given, which must show something. One that is
// stored already need not.
func NewName(text string) (string, error) {
	name, err := CleanName(text)
	if err == nil && Visible(name) == "" {
		return "", message.New("errors.name.empty")
	}
	return name, err
}

// CleanName tidies the spaces of a name and refuses what could not be shown. Markup, quotes and
// formulas are ordinary text: whoever prints a name escapes it.
func CleanName(name string) (string, error) { return CleanText(name, maxNameLength) }

// CleanText is CleanName with another limit on the length.
func CleanText(name string, limit int) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	hidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if !utf8.ValidString(name) || strings.ContainsFunc(name, hidden) {
		return "", message.New("errors.name.control")
	}
	if utf8.RuneCountInString(name) > limit {
		return "", message.New("errors.name.long", "Limit", limit)
	}
	return name, nil
}
