package records

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
)

// AsidePrefix begins the key of a document that holds, as a JSON string, the text of a damaged one.
const AsidePrefix = "damaged/"

// Checked is a Store that hands out no damaged document. When it reads one, it sets it aside and
// answers as if there were none. A damaged list of players is rebuilt.
type Checked struct {
	Store
	valid      func(Document) bool
	checkedAll sync.Once
	mu         sync.Mutex
	aside      []string
}

// NewChecked wraps a Store. valid says whether a player's document, of valid JSON, suits its key.
func NewChecked(store Store, valid func(Document) bool) *Checked {
	return &Checked{Store: store, valid: valid}
}

// DamagedKeys lists the keys of the documents that were found damaged.
func (c *Checked) DamagedKeys() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.aside)
}

// Document implements Store.
func (c *Checked) Document(ctx context.Context, player, key string) (string, error) {
	c.checkedAll.Do(func() { c.checkAll(ctx) })
	return c.document(ctx, player, key)
}

// Documents implements Store.
func (c *Checked) Documents(ctx context.Context, player, prefix string) ([]Document, error) {
	c.checkedAll.Do(func() { c.checkAll(ctx) })
	return c.documents(ctx, player, prefix)
}

// checkAll finds all damage at the start, so that the first screen can report it.
// It ignores faults, which the read that needs the document will meet again.
func (c *Checked) checkAll(ctx context.Context) {
	var roster Roster
	text, _ := c.document(ctx, "", rosterKey)
	_ = json.Unmarshal([]byte(text), &roster)
	for _, player := range roster.Players {
		_, _ = c.documents(ctx, player.ID, "")
	}
}

func (c *Checked) document(ctx context.Context, player, key string) (string, error) {
	for {
		read, err := Read(ctx, c.Store, player, key)
		if err != nil || !c.damaged(read) {
			return read.Value, err
		}
		if err := c.SetAside(ctx, read); err != nil {
			return "", err
		}
	}
}

func (c *Checked) documents(ctx context.Context, player, prefix string) ([]Document, error) {
	for {
		all, err := c.Store.Documents(ctx, player, prefix)
		i := slices.IndexFunc(all, c.damaged)
		if err != nil || i < 0 {
			return all, err
		}
		if err := c.SetAside(ctx, all[i]); err != nil {
			return nil, err
		}
	}
}

func (c *Checked) damaged(d Document) bool {
	switch {
	case d.Value == "":
		return false
	case d.isRoster():
		return !validRoster(d.Value)
	}
	return !json.Valid([]byte(d.Value)) || !c.valid(d)
}

// SetAside moves a damaged document under AsidePrefix. It does nothing if someone else has changed the document first.
func (c *Checked) SetAside(ctx context.Context, d Document) error {
	var change Change
	err := change.Put(Document{Player: d.Player, Key: AsidePrefix + d.Key + "/" + NewID()}, d.Value)
	if d.isRoster() {
		roster, rebuildErr := rebuildRoster(ctx, c.Store, d.Value)
		err = errors.Join(err, rebuildErr, change.Put(d, roster))
	} else {
		change.Replace(d, "")
	}
	if err == nil {
		_, err = c.Commit(ctx, change)
	}
	switch {
	case errors.Is(err, ErrChanged):
		return nil
	case err != nil:
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.aside = append(c.aside, d.Key)
	return nil
}
