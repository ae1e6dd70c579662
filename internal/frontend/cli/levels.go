package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/levels"
)

type levelLine struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Position   string `json:"position"`
	Goal       string `json:"goal"`
	Par        int    `json:"par"`
	Difficulty int    `json:"difficulty"`
	Pack       string `json:"pack"`
}

func levelsCommand(c *console) *cobra.Command {
	cmd := c.command("levels", "levels [flags]")
	own := cmd.Flags().Bool("own", false, c.T("cli.levels.flag.own"))
	cmd.AddCommand(importPackCommand(c), exportPackCommand(c))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *own {
			return c.withRecords(cmd.Context(), reading, func(game *app.App) error { return c.printOwnLevels(cmd.Context(), game) })
		}
		if !c.json {
			c.printPacks()
			return nil
		}
		for _, l := range levels.All() {
			c.printJSON(levelLine{l.ID, l.Names[c.lang], l.Position, l.Goal, l.Par, l.Difficulty, l.Pack})
		}
		return nil
	}
	return cmd
}

// printPacks aligns the columns across all packs.
func (c *console) printPacks() {
	rows := [][]string{{"  " + c.T("cli.levels.id"), c.T("cli.levels.name"), c.T("cli.levels.par"), c.T("cli.levels.difficulty")}}
	for _, level := range levels.All() {
		rows = append(rows, []string{"  " + level.ID, level.Names[c.lang], padLeft(strconv.Itoa(level.Par), 3), strings.Repeat("*", level.Difficulty)})
	}
	lines := alignColumns(rows)
	c.print(lines[0])
	lines = lines[1:]
	for _, pack := range levels.Packs() {
		c.print("", c.paint(bold, pack.Names[c.lang]))
		c.print(lines[:len(pack.Levels)]...)
		lines = lines[len(pack.Levels):]
	}
}
