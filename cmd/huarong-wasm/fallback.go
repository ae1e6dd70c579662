//go:build js

package main

import (
	"context"
	"errors"
	"sync"

	"github.com/huarong/huarong/internal/records"
)

// fallbackStore switches to a copy in memory once the real Store refuses a write, as it does
// when the browser's storage is full. The game then still plays, and everything can be exported.
type fallbackStore struct {
	records.Store // swapped under the mutex; with one thread, readers need none
	mutex         sync.Mutex
	copied        bool
	onFallback    func()
}

func (s *fallbackStore) Commit(ctx context.Context, change records.Change) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	added, err := s.Store.Commit(ctx, change)
	if err == nil || errors.Is(err, records.ErrChanged) || s.copied {
		return added, err
	}
	memory := records.NewMemory()
	if records.Copy(ctx, memory, s.Store) != nil {
		return 0, err
	}
	s.Store, s.copied = memory, true
	s.onFallback()
	return memory.Commit(ctx, change)
}
