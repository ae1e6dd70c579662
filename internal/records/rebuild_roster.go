package records

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
)

const rosterKey = "players"

func (d Document) isRoster() bool { return d.Player == "" && d.Key == rosterKey }

func validRoster(text string) bool {
	var roster Roster
	if json.Unmarshal([]byte(text), &roster) != nil || roster.Players == nil {
		return false
	}
	return !slices.ContainsFunc(roster.Players, func(p Player) bool { return !ValidID(p.ID) }) &&
		(len(roster.Players) == 0 || roster.Find(roster.Chosen) != nil)
}

// rebuildRoster lists the players whose entries are whole in a damaged text, and then, without a
// name, anyone else who has a result. Whoever has the latest result is chosen.
func rebuildRoster(ctx context.Context, store Store, damaged string) (*Roster, error) {
	tallies, err := store.Tallies(ctx)
	if err != nil {
		return nil, err
	}
	roster := &Roster{Players: []Player{}}
	add := func(player Player) {
		if ValidID(player.ID) && roster.Find(player.ID) == nil {
			roster.Add(player)
		}
	}
	for i, character := range damaged {
		var player Player
		if character == '{' && json.NewDecoder(strings.NewReader(damaged[i:])).Decode(&player) == nil {
			player.Name, _ = CleanName(player.Name) // a name that is refused is asked for again
			add(player)
		}
	}
	slices.SortFunc(tallies, func(a, b Tally) int { return a.Latest.Compare(b.Latest) })
	for _, tally := range tallies {
		add(Player{ID: tally.Player})
		if roster.Find(tally.Player) != nil {
			roster.Chosen = tally.Player
		}
	}
	return roster, nil
}
