package store

import (
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"unsafe"
)

// A table's file is three words (magic, length in words, CRC-32C of the name and the contents) and
// then its contents. Words are in the machine's order; on another the magic differs.
const (
	magic       = 0x4855_4152_4f4e_4701
	headerWords = 3
	// suffix carries the format's version, so that two releases never fight over one file.
	suffix = ".v1.table"
)

var errDamaged = errors.New("the table is damaged")

func header(name string, words []uint64) [headerWords]uint64 {
	table := crc32.MakeTable(crc32.Castagnoli)
	sum := crc32.Update(crc32.Checksum([]byte(name), table), table, bytesOf(words))
	return [headerWords]uint64{magic, uint64(len(words)), uint64(sum)}
}

func read(path string, length int) ([]uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var stored [headerWords]uint64
	words := Allocate[uint64](length)
	for _, part := range [][]uint64{stored[:], words} {
		if _, err := io.ReadFull(file, bytesOf(part)); err != nil {
			return nil, err
		}
	}
	if stored != header(filepath.Base(path), words) {
		return nil, errDamaged
	}
	return words, nil
}

// write replaces the file in one step. The caller holds the table's lock, so one temporary name
// serves, and the next build overwrites whatever a killed one left.
func write(path string, words []uint64) error {
	partial := path + ".partial"
	file, err := os.Create(partial)
	if err != nil {
		return err
	}
	head := header(filepath.Base(path), words)
	_, headErr := file.Write(bytesOf(head[:]))
	_, bodyErr := file.Write(bytesOf(words))
	// There is no fsync: after a power cut the checksum fails, and the table is built again.
	if err = errors.Join(headErr, bodyErr, file.Close()); err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial)
	}
	return err
}

func bytesOf[T any](items []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
}
