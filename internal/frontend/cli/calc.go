package cli

import (
	"context"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/calc"
	"github.com/huarong/huarong/internal/platform/textfile"
)

// calculation is one line of input with its value, or with the reason that it has none.
type calculation struct {
	textfile.Line
	value *big.Rat
}

type calculationLine struct {
	Expression string `json:"expression"`
	Result     string `json:"result"`
	Exact      string `json:"exact"`
}

func calcCommand(c *console) *cobra.Command {
	cmd := c.command("calc", "calc [EXPRESSION] [flags]")
	exact := cmd.Flags().Bool("exact", false, c.T("cli.calc.flag.exact"))
	c.encodingFlag(cmd)
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		expression := strings.Join(words, " ")
		if len(words) == 0 || expression == "-" {
			return c.calcEach(cmd.Context(), *exact)
		}
		line := textfile.Line{}
		line.Text, line.Err = textfile.Decode([]byte(expression))
		answer := evaluate(cmd.Context(), line)
		if answer.Err == nil {
			c.printCalculation(answer, *exact)
		}
		return answer.Err
	}
	return cmd
}

func evaluate(_ context.Context, line textfile.Line) calculation {
	answer := calculation{Line: line}
	if line.Err == nil {
		answer.value, answer.Err = calc.Evaluate(line.Text)
	}
	return answer
}

// calcEach answers every line that is not blank. A bad line stops nothing.
func (c *console) calcEach(ctx context.Context, exact bool) error {
	if isTerminal(c.stdin) {
		c.warn("cli.calc.waiting")
	}
	worst := statusDone
	for answer := range inOrder(ctx, puzzleLines(c.stdin), evaluate) {
		if answer.Err == nil {
			c.printCalculation(answer, exact)
		} else {
			c.printAnswer(lineAnswer{line: answer.Number, err: answer.Err})
		}
		worst = max(worst, statusOf(answer.Err))
		if c.writeErr != nil {
			return c.writeErr
		}
	}
	return max(worst, statusOf(ctx.Err()))
}

func (c *console) printCalculation(answer calculation, exact bool) {
	switch {
	case c.json:
		_ = c.printJSON(calculationLine{strings.TrimSpace(answer.Text), calc.Format(answer.value), answer.value.RatString()}) // kept in writeErr
	case exact:
		c.print(answer.value.RatString())
	default:
		c.print(calc.Format(answer.value))
	}
}
