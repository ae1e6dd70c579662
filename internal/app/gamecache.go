package app

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/huarong/huarong/internal/records"
)

const (
	cachedGames   = 256
	cachedActions = 1_000_000 // in all games together; as many as one game may have
)

// gameCache keeps the games that were used last, so that a move need not replay the log. A game is
// taken out while a request uses it, so no two requests share one.
type gameCache struct {
	mu      sync.Mutex
	games   *simplelru.LRU[[2]string, *liveGame] // by the player and the key of its document
	actions int
}

func newGameCache() *gameCache {
	c := &gameCache{}
	removed := func(_ [2]string, g *liveGame) { c.actions -= len(g.Log()) }
	c.games, _ = simplelru.NewLRU(cachedGames, removed) // fails only for a size below 1
	return c
}

// take returns the game that a stored document holds, or nil. One that another process or tab has
// changed since is dropped.
func (c *gameCache) take(stored records.Document) *liveGame {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := [2]string{stored.Player, stored.Key}
	g, found := c.games.Peek(key)
	c.games.Remove(key)
	if !found || g.document != stored {
		return nil
	}
	return g
}

// put keeps a game that is just as it is stored, unless it has ended. The caller may not use it again.
func (c *gameCache) put(g *liveGame) {
	if g.result != nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	key := [2]string{g.document.Player, g.document.Key}
	c.games.Remove(key)
	c.games.Add(key, g)
	c.actions += len(g.Log())
	for c.actions > cachedActions {
		c.games.RemoveOldest()
	}
}
