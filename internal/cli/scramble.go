package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

func init() { register(scrambleCommand) }

type scrambleLine struct {
	Kind     puzzle.Kind `json:"kind"`
	Position string      `json:"position"`
	Goal     string      `json:"goal"`
}

func scrambleCommand(c *console) *cobra.Command {
	var request app.ScrambleRequest
	var seed uint64
	var count int
	cmd := c.command("scramble", "scramble WxH [flags]")
	cmd.Args = c.arguments(1, 1)
	cmd.Flags().Uint64Var(&seed, "seed", 0, c.T("cli.scramble.flag.seed"))
	cmd.Flags().IntVar(&count, "count", 1, c.T("cli.scramble.flag.count"))
	cmd.Flags().StringVar(&request.Goal, "goal", "", c.T("cli.flag.goal"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if count < 0 {
			return message.New("cli.error.flag-value", "Flag", "--count", "Value", strconv.Itoa(count))
		}
		if request.Size = args[0]; cmd.Flags().Changed("seed") {
			request.Seed = &seed
		}
		goal, boards, err := app.Scrambles(request)
		if err != nil {
			return err
		}
		for board := range boards {
			if count == 0 || c.writeErr != nil {
				break
			}
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			if count--; c.json {
				_ = c.printJSON(scrambleLine{puzzle.KindTiles, board, goal}) // kept in writeErr
			} else {
				c.print(board)
			}
		}
		return c.writeErr
	}
	return cmd
}
