package cli

import (
	"os/exec"
	"syscall"
)

// openInBrowser detaches the opener from the terminal, which package browser cannot do. A browser
// that it starts is its child, and would otherwise get the Ctrl-C that is meant for the server.
func openInBrowser(link string) error {
	for _, name := range []string{"xdg-open", "x-www-browser", "www-browser"} {
		if path, err := exec.LookPath(name); err == nil {
			opener := exec.Command(path, link)
			opener.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			return opener.Run()
		}
	}
	return exec.ErrNotFound
}
