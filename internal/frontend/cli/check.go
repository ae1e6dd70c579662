package cli

import (
	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
)

func checkCommand(c *console) *cobra.Command {
	cmd := c.command("check", "check PUZZLE [flags]")
	input := c.searchFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := c.readRequest(cmd, input, args)
		if err != nil {
			return err
		}
		response, err := solverApp().Check(cmd.Context(), request)
		if err != nil {
			return suggestFile(err, args)
		}
		return c.printVerdict(response)
	}
	return cmd
}

func (c *console) printVerdict(response app.CheckResponse) exitStatus {
	verdict, status := "cli.check.unknown", statusLimit
	switch {
	case response.Solvable == nil:
	case *response.Solvable:
		verdict, status = "cli.check.solvable", statusDone
	default:
		verdict, status = "cli.check.unsolvable", statusUnsolvable
	}
	if c.json {
		c.printJSON(response)
		return status
	}
	c.print(c.T(verdict), c.Text(response.Why))
	if response.Parity != nil && len(response.Fix) == 2 {
		c.say("cli.check.fix", "First", response.Fix[0], "Second", response.Fix[1])
	}
	return status
}
