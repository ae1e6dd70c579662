//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/tiles"
)

type set struct {
	name   string
	boards []board
}

type board struct {
	start tiles.Position
	// shortest holds the known lengths.
	shortest map[tiles.Metric]int
}

// boards reads a set from the data folder if there is one, and otherwise deals its like.
func (b *bench) boards(file string, side, count int) set {
	s := set{name: file}
	if b.data != "" && file != "" {
		s.boards = readSet(filepath.Join(b.data, file+".tsv"))
	} else {
		goal, random := must(tiles.Ordered(side, side)), rand.New(rand.NewPCG(2026, uint64(side)))
		for range count {
			s.boards = append(s.boards, board{start: tiles.Scramble(goal, random)})
		}
		s.name = fmt.Sprintf("seeded %d×%d", side, side)
	}
	if b.most > 0 {
		s.boards = s.boards[:min(b.most, len(s.boards))]
	}
	s.name = fmt.Sprintf("%d boards of %s", len(s.boards), s.name)
	return s
}

// readSet reads a table with a column named position, and perhaps steps and slides.
func readSet(path string) (boards []board) {
	lines := strings.FieldsFunc(string(must(os.ReadFile(path))), func(r rune) bool { return r == '\n' || r == '\r' })
	header := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		fields := strings.Split(line, "\t")
		b := board{start: must(tiles.Parse(fields[slices.Index(header, "position")])), shortest: map[tiles.Metric]int{}}
		for _, metric := range []tiles.Metric{tiles.Steps, tiles.Slides} {
			if column := slices.Index(header, string(metric)); column >= 0 {
				b.shortest[metric] = must(strconv.Atoi(fields[column]))
			}
		}
		boards = append(boards, b)
	}
	return boards
}
