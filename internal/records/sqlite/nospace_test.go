//go:build unix

package sqlite

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// openWithoutRoom lets no file grow, as on a full disk.
func openWithoutRoom(t *testing.T, folder string) (records.Store, []message.Message) {
	t.Helper()
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	store, notices := OpenOrCopy(t.Context(), folder)
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	return store, notices
}

func TestStartOnAFullDiskReadsWhatIsThere(t *testing.T) {
	closed, _ := fixture(t, bytes.Clone)
	if err := mustOpen(t, closed).Close(); err != nil {
		t.Fatal(err)
	}

	// What a killed process leaves: everything is still in the log.
	running, killed := t.TempDir(), t.TempDir()
	if err := records.Copy(t.Context(), mustOpen(t, running), must(Snapshot(t.Context(), closed))(t)); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(killed, os.DirFS(running)); err != nil {
		t.Fatal(err)
	}
	if must(os.Stat(filepath.Join(killed, FileName+"-wal")))(t).Size() == 0 {
		t.Fatal("the log is empty")
	}

	for name, folder := range map[string]string{"closed": closed, "killed": killed} {
		t.Run(name, func(t *testing.T) {
			store, notices := openWithoutRoom(t, folder)
			if len(notices) != 1 || notices[0].ID != "notice.read_only" {
				t.Fatal(notices)
			}
			expectFixture(t, store)
			expectFixture(t, mustOpen(t, folder))
		})
	}
}
