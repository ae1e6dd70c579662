package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// dealFlags holds the flags of a command that makes puzzles. One that was not given is nil.
type dealFlags struct {
	par   *int
	seed  *uint64
	count int
}

type dealtLine struct {
	Kind     puzzle.Kind `json:"kind"`
	Position string      `json:"position"`
	Goal     string      `json:"goal"`
	Par      *int        `json:"par,omitempty"`
}

// dealCommand completes a command that prints the puzzles of a deal, one a line.
func (c *console) dealCommand(cmd *cobra.Command, deal func(flags dealFlags, args []string) (app.Deal, error)) *cobra.Command {
	var flags dealFlags
	par := cmd.Flags().Int("par", 0, c.T("cli."+cmd.Name()+".flag.par"))
	seed := cmd.Flags().Uint64("seed", 0, c.T("cli.scramble.flag.seed"))
	cmd.Flags().IntVar(&flags.count, "count", 1, c.T("cli.scramble.flag.count"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.count < 0 {
			return message.New("cli.error.flag-value", "Flag", "--count", "Value", strconv.Itoa(flags.count))
		}
		if cmd.Flags().Changed("par") {
			flags.par = par
		}
		if cmd.Flags().Changed("seed") {
			flags.seed = seed
		}
		puzzles, err := deal(flags, args)
		if err != nil {
			return err
		}
		return c.printDeal(puzzles, flags, "cli."+cmd.Name()+".ran-out")
	}
	return cmd
}

func (c *console) printDeal(puzzles app.Deal, flags dealFlags, ranOutID string) error {
	printed := 0
	for next, err := range puzzles {
		if err != nil || flags.count == 0 {
			return err
		}
		if c.json {
			_ = c.printJSON(dealtLine{next.Kind(), next.Position(), next.Goal(), flags.par}) // kept in writeErr
		} else {
			c.print(next.Position())
		}
		if printed++; printed == flags.count || c.writeErr != nil {
			return c.writeErr
		}
	}
	c.warn(ranOutID, "Count", printed, "Asked", flags.count)
	return nil
}
