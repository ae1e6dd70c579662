package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// Package mime reads these from the system, where they may be missing or, on Windows, wrong.
var mediaTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// files serves the page. Its file names do not change from release to release, so a browser must
// check each file's ETag on every visit.
type files struct {
	page     fs.FS
	prepared sync.Map // name -> *file
}

type file struct {
	plain, gzipped []byte
	digest         string
}

func (f *files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	found, err := f.open(name)
	if err != nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
		http.NotFound(w, r)
		return
	}
	header, body, tag := w.Header(), found.plain, found.digest
	if len(found.gzipped) < len(body) && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body, tag = found.gzipped, tag+"-gzip"
	}
	extension := path.Ext(name)
	header.Set("Content-Type", cmp.Or(mediaTypes[extension], mime.TypeByExtension(extension), "application/octet-stream"))
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Vary", "Accept-Encoding")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func (f *files) open(name string) (*file, error) {
	if found, ok := f.prepared.Load(name); ok {
		return found.(*file), nil
	}
	plain, err := fs.ReadFile(f.page, name)
	if err != nil {
		return nil, err
	}
	var gzipped bytes.Buffer
	compressor := gzip.NewWriter(&gzipped)
	_, err = compressor.Write(plain)
	if err := cmp.Or(err, compressor.Close()); err != nil {
		return nil, err
	}
	digest := sha256.Sum256(plain)
	found := &file{plain, gzipped.Bytes(), fmt.Sprintf("%x", digest[:8])}
	f.prepared.Store(name, found)
	return found, nil
}
