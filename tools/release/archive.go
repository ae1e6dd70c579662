package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"testing/fstest"
	"time"
)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// folderOf gives every file one date, so that the same source makes the same archive.
func folderOf(files []file) fs.FS {
	folder := fstest.MapFS{}
	for _, f := range files {
		folder[f.name] = &fstest.MapFile{Data: f.data, Mode: f.mode, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	}
	return folder
}

func packTar(files []file) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(folderOf(files)), archive.Close(), compressor.Close())
	return packed.Bytes(), err
}

func packZip(files []file) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := errors.Join(archive.AddFS(folderOf(files)), archive.Close())
	return packed.Bytes(), err
}
