package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/levels"
)

const highScoresPerPuzzle = 10

func scoresCommand(c *console) *cobra.Command {
	cmd := c.command("scores", "scores [flags]")
	cmd.Args = c.arguments(0, 0)
	all := cmd.Flags().Bool("all", false, c.T("cli.scores.flag.all"))
	top := cmd.Flags().Uint16("top", highScoresPerPuzzle, c.T("cli.scores.flag.top"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return c.withRecords(cmd.Context(), reading, func(game *app.App) error {
			if *all {
				return c.allScores(cmd.Context(), game)
			}
			return c.highScores(cmd.Context(), game, int(*top))
		})
	}
	cmd.AddCommand(exportCommand(c), importCommand(c))
	return cmd
}

func (c *console) highScores(ctx context.Context, game *app.App, top int) error {
	boards, err := game.Leaderboards(ctx, app.PlayerRequest{})
	if err != nil {
		return err
	}
	var scores []app.Score
	for _, board := range boards.Leaderboards {
		table, err := game.LongTable(ctx, app.TableRequest{Puzzle: board.Puzzle.Key, Limit: top})
		if err != nil {
			return err
		}
		scores = append(scores, table.Scores...)
	}
	if len(scores) == 0 && len(boards.Leaderboards) > 0 {
		c.warn("cli.scores.none-ranked")
		return nil
	}
	place := 0
	return c.printScores(scores, "cli.scores.column.rank", func(i int) string {
		place++
		if i > 0 && scores[i-1].Puzzle != scores[i].Puzzle {
			place = 1
		}
		return strconv.Itoa(place)
	})
}

func (c *console) allScores(ctx context.Context, game *app.App) error {
	scores, err := game.AllScores(ctx)
	if err != nil {
		return err
	}
	return c.printScores(scores, "cli.scores.column.result", func(i int) string {
		switch score := scores[i]; {
		case !score.Finished:
			return c.T("cli.scores.unfinished")
		case score.Assisted:
			return c.T("cli.scores.assisted")
		case !score.Ranked:
			return c.T("cli.scores.unranked")
		default:
			return c.T("cli.scores.ranked")
		}
	})
}

// printScores prints a table with one column of the caller's, whose cells are asked for in order.
func (c *console) printScores(scores []app.Score, heading string, standing func(i int) string) error {
	if c.json {
		for _, score := range scores {
			if err := c.printJSON(score); err != nil {
				return err
			}
		}
		return nil
	}
	if len(scores) == 0 {
		c.warn("cli.scores.none")
		return nil
	}
	rows := [][]string{{
		c.T("cli.scores.column.puzzle"), c.T(heading), c.T("cli.scores.column.name"),
		c.T("cli.scores.column.time"), c.T("cli.scores.column.length"), c.T("cli.scores.column.date"),
	}}
	for i, score := range scores {
		title, name := score.Puzzle, score.Name
		if level, found := levels.Find(score.Puzzle); found {
			title = level.Names[c.lang]
		}
		if name == "" {
			name = c.T("cli.scores.unnamed")
		}
		date := score.Date.Local().Format(time.DateOnly)
		rows = append(rows, []string{title, standing(i), name, stopwatch(score.TimeMS), strconv.Itoa(score.Length), date})
	}
	c.table(rows)
	return nil
}

func stopwatch(ms int64) string {
	return fmt.Sprintf("%d:%02d.%02d", ms/60_000, ms/1000%60, ms%1000/10)
}
