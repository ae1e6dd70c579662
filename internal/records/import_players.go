package records

import (
	"context"
	"slices"

	"github.com/huarong/huarong/internal/i18n/message"
)

// mergePlayers maps the archive's players to those of this device: by ID, or else by name. The
// roster remembers a match by name, so that it holds after either side is renamed.
func mergePlayers(ctx context.Context, store Store, roster *Roster, players []Player) (map[string]string, error) {
	tallies, err := store.Tallies(ctx)
	if err != nil {
		return nil, err
	}
	// Whoever opens the game on a new device and imports at once is the archive's first player.
	newDevice := len(tallies) == 0 && len(roster.Players) == 1 && roster.Players[0].Name == "" &&
		!slices.ContainsFunc(players, func(p Player) bool { return p.Name == "" || roster.Find(p.ID) != nil })

	local := map[string]string{}
	// Guests from the network may have no name either, so only the first unnamed player is matched.
	sawUnnamed := false
	for _, player := range players {
		player.Name, err = CleanName(player.Name)
		if err != nil {
			return nil, message.New("errors.import.document", "Key", message.Quote(player.ID), "Cause", err)
		}
		if !ValidID(player.ID) {
			return nil, message.New("errors.import.id", "ID", message.Quote(player.ID))
		}
		if newDevice {
			roster.Players[0].Name, newDevice = player.Name, false
		}
		same := roster.Find(player.ID)
		if same == nil && (player.Name != "" || !sawUnnamed) {
			if same = roster.Named(player.Name); same != nil {
				roster.addAlias(player.ID, same.ID)
			}
		}
		sawUnnamed = sawUnnamed || player.Name == ""
		if same == nil {
			same = roster.Add(player)
		}
		local[player.ID] = same.ID
	}
	return local, nil
}
