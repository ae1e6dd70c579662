//go:build js

// Package indexeddb is the records.Store of the offline page. A transaction of IndexedDB cannot wait
// for a goroutine, so each runs whole in web/src/site/database.ts, and this package speaks JSON to it.
package indexeddb

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/huarong/huarong/internal/platform/timeslice"
	"github.com/huarong/huarong/internal/records"
)

// Store keeps records in the browser, where any number of tabs may share them.
type Store struct{ database js.Value }

// New returns a Store over a Database of the page.
func New(database js.Value) *Store { return &Store{database} }

// Documents implements records.Store.
func (s *Store) Documents(_ context.Context, player, prefix string) ([]records.Document, error) {
	return call[[]records.Document](s, "documents", player, prefix)
}

// Document implements records.Store.
func (s *Store) Document(_ context.Context, player, key string) (string, error) {
	return call[string](s, "document", player, key)
}

// Results implements records.Store. The database's indexes find the candidates, and Memory filters and sorts them.
func (s *Store) Results(ctx context.Context, query records.Query) ([]records.Result, error) {
	candidates, err := call[[]records.Result](s, "candidates", query)
	if err != nil {
		return nil, err
	}
	memory := records.NewMemory()
	if _, err := memory.Commit(ctx, records.Change{Results: candidates}); err != nil {
		return nil, err
	}
	return memory.Results(ctx, query)
}

// Tallies implements records.Store.
func (s *Store) Tallies(context.Context) ([]records.Tally, error) {
	return call[[]records.Tally](s, "tallies")
}

// Tally implements records.Store.
func (s *Store) Tally(_ context.Context, puzzle, player string) (records.Tally, error) {
	return call[records.Tally](s, "tally", puzzle, player)
}

// Commit implements records.Store.
func (s *Store) Commit(_ context.Context, change records.Change) (int, error) {
	added, err := call[*int](s, "commit", change)
	switch {
	case err != nil:
		return 0, err
	case added == nil:
		return 0, records.ErrChanged
	}
	return *added, nil
}

// Close implements records.Store.
func (s *Store) Close() error {
	_, err := call[any](s, "close")
	return err
}

func call[Answer any](s *Store, method string, arguments ...any) (answer Answer, err error) {
	request, err := json.Marshal(arguments)
	if err != nil {
		return answer, err
	}
	release := timeslice.Hold()
	text, err := await(s.database.Call("call", method, string(request)))
	release()
	if err == nil {
		err = json.Unmarshal([]byte(text), &answer)
	}
	return answer, err
}

// await waits for a promise of text.
func await(promise js.Value) (text string, err error) {
	settled := make(chan struct{})
	resolved := js.FuncOf(func(_ js.Value, values []js.Value) any {
		text = values[0].String()
		close(settled)
		return nil
	})
	defer resolved.Release()
	rejected := js.FuncOf(func(_ js.Value, reasons []js.Value) any {
		err = errors.New(js.Global().Call("String", reasons[0]).String())
		close(settled)
		return nil
	})
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	<-settled
	return text, err
}
