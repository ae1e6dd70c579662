package records

import (
	"context"
	"encoding/json"
	"fmt"
)

// Slot is a document as it was read, ready to be replaced.
type Slot struct{ read Document }

// Load decodes a document into value, which keeps its contents if there is no such document.
func Load(ctx context.Context, store Store, player, key string, value any) (Slot, error) {
	text, err := store.Document(ctx, player, key)
	if err != nil {
		return Slot{}, err
	}
	return Document{player, key, text}.Decode(value)
}

// Decode is Load for a document that is at hand.
func (d Document) Decode(value any) (Slot, error) {
	if d.Value != "" {
		if err := json.Unmarshal([]byte(d.Value), value); err != nil {
			return Slot{}, fmt.Errorf("stored document %q: %w", d.Key, err)
		}
	}
	return Slot{d}, nil
}

// Put adds the replacement of the slot's document to the change. A nil value deletes it.
func (c *Change) Put(slot Slot, value any) error {
	write := Write{Document{slot.read.Player, slot.read.Key, ""}, slot.read.Value}
	if value != nil {
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		write.Value = string(text)
	}
	if write.Value != write.Old {
		c.Writes = append(c.Writes, write)
	}
	return nil
}
