package records

import (
	"context"
	"encoding/json"
	"fmt"
)

// Read returns a document as it is stored, ready to be replaced. Its Value is "" if there is none.
func Read(ctx context.Context, store Store, player, key string) (Document, error) {
	value, err := store.Document(ctx, player, key)
	return Document{player, key, value}, err
}

// Load is Read that also decodes the document into value, which keeps its contents if there is none.
func Load(ctx context.Context, store Store, player, key string, value any) (Document, error) {
	read, err := Read(ctx, store, player, key)
	if err != nil || read.Value == "" {
		return read, err
	}
	if err := json.Unmarshal([]byte(read.Value), value); err != nil {
		return read, fmt.Errorf("stored document %q: %w", key, err)
	}
	return read, nil
}

// Edit stores what edit does to a document, which is decoded over what initial gives. It starts
// again if another writer gets in first.
func Edit[T any](ctx context.Context, store Store, player, key string, initial func() T, edit func(*T) error) (value T, err error) {
	_, err = Update(ctx, store, func(change *Change) error {
		value = initial()
		read, err := Load(ctx, store, player, key, &value)
		if err != nil {
			return err
		}
		if err := edit(&value); err != nil {
			return err
		}
		return change.Put(read, value)
	})
	return value, err
}

// Put adds to the change the replacement of a document as it was read.
func (c *Change) Put(read Document, value any) error {
	text, err := json.Marshal(value)
	if err == nil {
		c.Replace(read, string(text))
	}
	return err
}

// Replace is Put for a value that is JSON already. "" deletes it.
func (c *Change) Replace(read Document, value string) {
	if value != read.Value {
		c.Writes = append(c.Writes, Write{Document{read.Player, read.Key, value}, read.Value})
	}
}
