package cli

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// A terminal sends Ctrl-C to the whole group of processes that is in the foreground.
func TestTheBrowserIsOutsideOurProcessGroup(t *testing.T) {
	folder := t.TempDir()
	opener := filepath.Join(folder, "xdg-open")
	script := "#!/bin/sh\nread -r _ _ _ _ group _ < /proc/$$/stat\necho \"$group $1\" > \"$0.seen\"\n"
	if err := os.WriteFile(opener, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	newConsole(nil, io.Discard, io.Discard).openBrowser("the-link")
	seen, err := os.ReadFile(opener + ".seen")
	group, link, _ := strings.Cut(string(seen), " ")
	if err != nil || link != "the-link\n" || group == "" || group == strconv.Itoa(syscall.Getpgrp()) {
		t.Errorf("the opener saw %q (%v), and our group is %d", seen, err, syscall.Getpgrp())
	}
}
