//go:build !linux

package cli

import (
	"io"

	"github.com/pkg/browser"
)

func openInBrowser(link string) error {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	return browser.OpenURL(link)
}
