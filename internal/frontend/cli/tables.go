package cli

import (
	"context"
	"errors"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/platform/home"
	"github.com/huarong/huarong/tiles"
)

type tableLine struct {
	Name  string `json:"name"`
	Bytes int64  `json:"bytes"`
	Large bool   `json:"large"`
}

func tablesCommand(c *console) *cobra.Command {
	var large bool
	// Each command does its work and then shows what is there.
	command := func(id, use string, work func(context.Context, *tiles.Solver) error) *cobra.Command {
		cmd := c.command(id, use)
		cmd.RunE = func(cmd *cobra.Command, _ []string) error {
			solver := tiles.NewSolver(home.Cache())
			if err := work(cmd.Context(), solver); errors.Is(err, context.Canceled) {
				c.warn("cli.stopped-early")
				return statusLimit
			} else if err != nil {
				return err
			}
			return c.printTables(solver, large && id == "tables")
		}
		cmd.Flags().BoolVar(&large, "large", false, c.T("cli."+id+".flag.large"))
		return cmd
	}
	cmd := command("tables", "tables [flags]", func(context.Context, *tiles.Solver) error { return nil })
	cmd.AddCommand(
		command("tables.build", "build [flags]", func(ctx context.Context, solver *tiles.Solver) error {
			return c.buildTables(ctx, solver, large)
		}),
		command("tables.clear", "clear [flags]", func(_ context.Context, solver *tiles.Solver) error {
			return solver.ClearTables(large)
		}),
	)
	return cmd
}

func (c *console) buildTables(ctx context.Context, solver *tiles.Solver, large bool) error {
	goal, err := tiles.Ordered(4, 4)
	if err == nil {
		err = solver.Build(ctx, goal, tiles.Steps, nil)
	}
	if err != nil || !large {
		return err
	}
	c.warn("cli.tables.large-notice")
	bar := c.progress(c.T("cli.tables.progress"))
	defer bar.Done()
	return solver.BuildLarge(ctx, bar.Update)
}

func (c *console) printTables(solver *tiles.Solver, onlyLarge bool) error {
	tables, err := solver.Tables()
	if err != nil {
		return err
	}
	var rows [][]string
	for _, table := range tables {
		switch {
		case onlyLarge && !table.Large:
		case c.json:
			c.printJSON(tableLine(table))
		default:
			rows = append(rows, []string{"  " + table.Name, padLeft(humanize.Bytes(uint64(table.Bytes)), len("999 MB"))})
		}
	}
	if len(rows) > 0 {
		c.say("cli.tables.in", "Folder", home.Cache())
		c.table(rows)
	} else if !c.json {
		c.say("cli.tables.none", "Folder", home.Cache())
	}
	return nil
}
