// Package store keeps the solver's tables in memory and in a cache folder, and builds each once,
// however many goroutines and processes want it.
package store

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Spec says how to make a table.
type Spec struct {
	Name  string
	Words int
	// BuildBytes is the memory that Build needs, the table included.
	BuildBytes int64
	// Build fills zeroed words, and reports the share that is done, from 0 to 1.
	Build func(ctx context.Context, words []uint64, progress func(share float64)) error
}

// Store is safe for concurrent use.
type Store struct {
	dir    string
	mutex  sync.Mutex
	tables map[string]*table
}

type table struct {
	// busy is full while the table is being loaded or built. Unlike a mutex, waiting for it can be cancelled.
	busy  chan struct{}
	words []uint64
}

// New returns a Store over a folder. With "" it keeps tables in memory alone.
func New(dir string) *Store { return &Store{dir: dir, tables: map[string]*table{}} }

// Has reports whether a table has a file, whole or not.
func (s *Store) Has(name string) bool {
	_, err := os.Stat(s.path(name))
	return s.dir != "" && err == nil
}

// Get returns a table, building it if need be. If only saving it failed, it returns both the table
// and the error.
func (s *Store) Get(ctx context.Context, spec Spec, progress func(float64)) ([]uint64, error) {
	t := s.table(spec.Name)
	select {
	case t.busy <- struct{}{}:
		defer func() { <-t.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if words := s.load(t, spec); words != nil {
		return words, nil
	}
	unlock, saveErr := s.lock(ctx, spec.Name)
	if saveErr == nil {
		defer unlock()
		// Another process may have built it while this one waited.
		if words := s.load(t, spec); words != nil {
			return words, nil
		}
	}
	words := Allocate[uint64](spec.Words)
	if err := spec.Build(ctx, words, progress); err != nil {
		return nil, err
	}
	if saveErr == nil && s.dir != "" {
		saveErr = write(s.path(spec.Name), words)
	}
	t.words = words
	return words, saveErr
}

// load returns nil for a table that is missing or damaged, which a build then replaces.
func (s *Store) load(t *table, spec Spec) []uint64 {
	if t.words == nil && s.dir != "" {
		t.words, _ = read(s.path(spec.Name), spec.Words)
	}
	return t.words
}

func (s *Store) lock(ctx context.Context, name string) (unlock func(), err error) {
	if s.dir == "" {
		return func() {}, nil
	}
	if err := os.MkdirAll(s.dir, 0o750); err != nil {
		return nil, err
	}
	// The system frees the lock of a process that is killed.
	lock := flock.New(filepath.Join(s.dir, name+".lock"))
	_, err = lock.TryLockContext(ctx, 20*time.Millisecond)
	return func() { _ = lock.Unlock() }, err
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, name+suffix) }

func (s *Store) table(name string) *table {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.tables[name] == nil {
		s.tables[name] = &table{busy: make(chan struct{}, 1)}
	}
	return s.tables[name]
}

// File is a table on disk.
type File struct {
	Name  string
	Bytes int64
}

// Files lists the tables on disk, by name.
func (s *Store) Files() ([]File, error) {
	entries, err := s.entries()
	var files []File
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), suffix); ok {
			if info, err := entry.Info(); err == nil {
				files = append(files, File{name, info.Size()})
			}
		}
	}
	return files, err
}

// Remove drops the tables whose names match, from memory and from disk.
func (s *Store) Remove(matches func(name string) bool) error {
	s.mutex.Lock()
	maps.DeleteFunc(s.tables, func(name string, _ *table) bool { return matches(name) })
	s.mutex.Unlock()
	entries, err := s.entries()
	for _, entry := range entries {
		if name, _, ok := strings.Cut(entry.Name(), suffix); ok && matches(name) {
			err = errors.Join(err, os.Remove(filepath.Join(s.dir, entry.Name())))
		}
	}
	return err
}

func (s *Store) entries() ([]os.DirEntry, error) {
	entries, err := os.ReadDir(s.dir)
	if s.dir == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return entries, err
}
