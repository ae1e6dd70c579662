//go:build js

package main

import (
	"context"
	"errors"
	"sync"

	"github.com/huarong/huarong/internal/records"
)

// spare is a Store that goes on in a copy in memory once the real one refuses a write, as it does
// when the browser's storage is full. The game then still plays, and everything can be exported.
type spare struct {
	records.Store // swapped under the mutex; with one thread, readers need none
	mutex         sync.Mutex
	copied        bool
	announce      func()
}

func newSpare(store records.Store, announce func()) *spare {
	return &spare{Store: store, announce: announce}
}

func (s *spare) Commit(ctx context.Context, change records.Change) (int, error) {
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
	s.announce()
	return memory.Commit(ctx, change)
}
