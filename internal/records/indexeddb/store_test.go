//go:build js

package indexeddb_test

import (
	"syscall/js"
	"testing"

	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/indexeddb"
	"github.com/huarong/huarong/internal/records/storetest"
)

// web/e2e/site/go.spec.ts runs these in a browser, and provides Database.

func open(t *testing.T) records.Store {
	return indexeddb.New(js.Global().Get("Database").New(t.Name()))
}

func TestContract(t *testing.T) { storetest.Run(t, open) }

// Phones close the connection of a tab in the background, and do not always say so.
func TestALostConnectionIsOpenedAgain(t *testing.T) {
	store := open(t)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	write := records.Write{Document: records.Document{Key: "key", Value: "1"}}
	if _, err := store.Commit(t.Context(), records.Change{Writes: []records.Write{write}}); err != nil {
		t.Fatal(err)
	}
	if value, err := store.Document(t.Context(), "", "key"); value != "1" {
		t.Errorf("got %q, %v", value, err)
	}
}
