package cli

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAFailedWriteLeavesNoHalfFile(t *testing.T) {
	folder := t.TempDir()
	older := filepath.Join(folder, "older.png")
	if err := os.WriteFile(older, []byte("whole"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{older, filepath.Join(folder, "new.png")} {
		err := writeAtomically(path, func(w io.Writer) error {
			_, _ = io.WriteString(w, "half")
			return &fs.PathError{Op: "write", Path: "the draft", Err: syscall.ENOSPC}
		})
		if statusOf(err) != statusFault || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
	left, _ := os.ReadDir(folder)
	if kept, _ := os.ReadFile(older); len(left) != 1 || string(kept) != "whole" {
		t.Errorf("the folder holds %v, and the older file %q", left, kept)
	}
}
