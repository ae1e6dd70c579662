//go:build unix

package sqlite

import (
	"strings"
	"syscall"
	"testing"

	"github.com/huarong/huarong/internal/records"
)

// A limit on the size of files makes the system refuse a write part of the way through, as a full disk does.
func TestWritesThatTheSystemCutsShortLoseNothing(t *testing.T) {
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	limit := func(to syscall.Rlimit) {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &to); err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	store := mustOpen(t, folder)
	commit := func() error {
		result := records.Result{ID: records.NewID(), Puzzle: "3x3", Log: strings.Repeat("R@1 ", 2000)}
		_, err := store.Commit(t.Context(), records.Change{Results: []records.Result{result}})
		return err
	}

	limit(syscall.Rlimit{Cur: 300_001, Max: usual.Max})
	acknowledged := 0
	for range 100 {
		if commit() == nil {
			acknowledged++
		}
	}
	limit(usual)
	if acknowledged == 0 || acknowledged == 100 {
		t.Fatalf("%d of 100 writes had room", acknowledged)
	}

	if err := commit(); err != nil {
		t.Fatalf("with room again: %v", err)
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	if got := len(must(mustOpen(t, folder).Results(t.Context(), records.Query{}))(t)); got != acknowledged+1 {
		t.Errorf("%d results are stored, and %d were acknowledged", got, acknowledged+1)
	}
}
