package cli

import (
	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/generate"
	"github.com/huarong/huarong/internal/i18n/message"
)

func generateCommand(c *console) *cobra.Command {
	cmd := c.command("generate", "generate --par N [flags]")
	return c.dealCommand(cmd, func(flags dealFlags, _ []string) (generate.Deal, error) {
		if flags.par == nil {
			return nil, message.New("cli.generate.no-par", "Most", generate.HardestLayout)
		}
		return solverApp().Layouts(cmd.Context(), app.GenerateRequest{Par: *flags.par, Seed: flags.seed}), nil
	})
}
