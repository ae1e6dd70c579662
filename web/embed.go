// Package web holds the built page of the browser game.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var bundle embed.FS

// Files returns the page, with index.html at its root.
func Files() fs.FS {
	files, err := fs.Sub(bundle, "dist")
	if err != nil {
		panic(err) // Sub fails only on a malformed name.
	}
	return files
}
