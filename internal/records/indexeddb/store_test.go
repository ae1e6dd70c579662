//go:build js

package indexeddb_test

import (
	"syscall/js"
	"testing"

	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/indexeddb"
	"github.com/huarong/huarong/internal/records/storetest"
)

// web/e2e/site/go.spec.ts runs this in a browser, and provides Database.
func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) records.Store {
		return indexeddb.New(js.Global().Get("Database").New(t.Name()))
	})
}
