package cli

import (
	"context"
	"math/big"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/calc"
	"github.com/huarong/huarong/internal/textfile"
)

func init() { register(calcCommand) }

// sum is one line of input with its value, or with the reason that it has none.
type sum struct {
	textfile.Line
	value *big.Rat
}

type sumLine struct {
	Expression string `json:"expression"`
	Result     string `json:"result"`
	Exact      string `json:"exact"`
}

func calcCommand(c *console) *cobra.Command {
	cmd := c.command("calc", "calc [EXPRESSION] [flags]")
	exact := cmd.Flags().Bool("exact", false, c.T("cli.calc.flag.exact"))
	cmd.DisableFlagParsing = true // or -5+3 would be an unknown flag
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		cmd.Flags().AddFlagSet(cmd.InheritedFlags())
		flags, words := splitFlags(args)
		if err := cmd.Flags().Parse(flags); err != nil {
			return flagError(cmd, err)
		}
		if help, _ := cmd.Flags().GetBool("help"); help {
			return cmd.Help()
		}
		expression := strings.Join(words, " ")
		if len(words) == 0 || expression == "-" {
			return c.calcEach(cmd.Context(), *exact)
		}
		line := textfile.Line{}
		line.Text, line.Err = textfile.Decode([]byte(expression))
		answer := workOut(cmd.Context(), line)
		if answer.Err == nil {
			c.printSum(answer, *exact)
		}
		return answer.Err
	}
	return cmd
}

var flagLike = regexp.MustCompile(`^--?[A-Za-z]`)

// splitFlags tells flags from the words of an expression, which may begin with a minus too.
func splitFlags(args []string) (flags, words []string) {
	for i, arg := range args {
		switch {
		case arg == "--" && len(words) == 0:
			return flags, args[i+1:]
		case flagLike.MatchString(arg), i > 0 && args[i-1] == "--lang":
			flags = append(flags, arg)
		default:
			words = append(words, arg)
		}
	}
	return flags, words
}

func workOut(_ context.Context, line textfile.Line) sum {
	answer := sum{Line: line}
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
	for answer := range inOrder(ctx, puzzleLines(c.stdin), workOut) {
		if answer.Err == nil {
			c.printSum(answer, exact)
		} else {
			c.printAnswer(lineAnswer{line: answer.Number, err: answer.Err})
		}
		if worst = max(worst, statusOf(answer.Err)); c.writeErr != nil {
			return c.writeErr
		}
	}
	return max(worst, statusOf(ctx.Err()))
}

func (c *console) printSum(answer sum, exact bool) {
	switch {
	case c.json:
		_ = c.printJSON(sumLine{strings.TrimSpace(answer.Text), calc.Format(answer.value), answer.value.RatString()}) // kept in writeErr
	case exact:
		c.print(answer.value.RatString())
	default:
		c.print(calc.Format(answer.value))
	}
}
