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

// Decode is Load for a document that has been read.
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
	if value == nil {
		c.Replace(slot.read, "")
		return nil
	}
	text, err := json.Marshal(value)
	if err == nil {
		c.Replace(slot.read, string(text))
	}
	return err
}

// Replace is Put for a document as it was read, and a value that is JSON already. "" deletes it.
func (c *Change) Replace(read Document, value string) {
	if value != read.Value {
		c.Writes = append(c.Writes, Write{Document{read.Player, read.Key, value}, read.Value})
	}
}
