package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/huarong/huarong/internal/i18n/message"
)

// writeWhole writes a draft beside the file and then renames it, so that a failure leaves no half
// of a file, and an older one as it was.
func writeWhole(path string, write func(io.Writer) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	older, err := os.Stat(target)
	exists := err == nil
	if exists && !older.Mode().IsRegular() {
		return message.New("cli.output.not-file", "Path", path)
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".huarong-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return message.New("cli.output.no-folder", "Path", filepath.Dir(path))
	case errors.Is(err, fs.ErrPermission):
		return message.New("cli.output.forbidden", "Path", path)
	case err != nil:
		return aboutFile(path, err)
	}
	if exists {
		_ = draft.Chmod(older.Mode().Perm()) // not every file system has modes
	}
	if err = cmp.Or(write(draft), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first failure is the one to report
	}
	return aboutFile(path, err)
}

// aboutFile makes a system's error name the file that was asked for, and not its draft.
func aboutFile(path string, err error) error {
	if cause, ofSystem := errors.AsType[syscall.Errno](err); ofSystem {
		return &fs.PathError{Op: "write", Path: path, Err: cause}
	}
	return err
}
