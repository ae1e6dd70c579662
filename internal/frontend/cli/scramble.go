package cli

import (
	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/generate"
)

func scrambleCommand(c *console) *cobra.Command {
	cmd := c.command("scramble", "scramble WxH [flags]")
	cmd.Args = arguments(1, 1)
	var goal string
	c.goalFlag(cmd, &goal)
	return c.dealCommand(cmd, func(flags dealFlags, args []string) (generate.Deal, error) {
		return solverApp().Scrambles(cmd.Context(), app.ScrambleRequest{Size: args[0], Goal: goal, Par: flags.par, Seed: flags.seed})
	})
}
