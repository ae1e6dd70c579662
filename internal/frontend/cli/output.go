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

// writeAtomically writes a temporary file and then renames it, so that a failure leaves no partial
// file, and keeps an older one as it was.
func writeAtomically(path string, write func(io.Writer) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	older, err := os.Stat(target)
	exists := err == nil
	if exists && !older.Mode().IsRegular() {
		return message.New("cli.output.not-file", "Path", path)
	}
	temporary, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".huarong-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return message.New("cli.output.no-folder", "Path", filepath.Dir(path))
	case errors.Is(err, fs.ErrPermission):
		return message.New("cli.output.forbidden", "Path", path)
	case err != nil:
		return withPath(path, err)
	}
	if exists {
		_ = temporary.Chmod(older.Mode().Perm()) // not every file system has modes
	}
	if err = cmp.Or(write(temporary), temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), target)
	}
	if err != nil {
		_ = os.Remove(temporary.Name()) // the first failure is the one to report
	}
	return withPath(path, err)
}

// withPath makes a system's error name the file that was asked for, and not the temporary one.
func withPath(path string, err error) error {
	if cause, ofSystem := errors.AsType[syscall.Errno](err); ofSystem {
		return &fs.PathError{Op: "write", Path: path, Err: cause}
	}
	return err
}
