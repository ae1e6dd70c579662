package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/grid"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/textfile"
)

func init() { register(reviewCommand) }

func reviewCommand(c *console) *cobra.Command {
	var metric string
	cmd := c.command("review", "review PUZZLE MOVES [flags]")
	input := c.puzzleFlags(cmd)
	cmd.Flags().Lookup("time").Usage = c.T("cli.review.flag.time")
	cmd.Flags().Lookup("memory").Usage = c.T("cli.review.flag.memory")
	cmd.Flags().StringVar(&metric, "metric", "", c.T("cli.solve.flag.metric"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		named := args[:min(len(args), 1)]
		if input.file != "" {
			named = nil
		}
		asked, err := c.readRequest(cmd, input, named)
		if err != nil {
			return err
		}
		moves, err := c.readMoves(cmd, args[len(named):], input.file == "-" || slices.Contains(named, "-"))
		if err != nil {
			return err
		}
		bar := c.progress(c.T("cli.solve.tables"))
		review, err := solverApp().Review(cmd.Context(), app.ReviewRequest{
			PlayedRequest: app.PlayedRequest{Puzzle: asked.Puzzle, Goal: asked.Goal, Size: asked.Size, Kind: asked.Kind, Moves: moves},
			Metric:        metric, TimeMS: asked.TimeMS, MemoryBytes: asked.MemoryBytes, Progress: bar.Update,
		})
		bar.Done()
		switch {
		case err != nil:
			return suggestFile(err, named)
		case review.Length == 0 && len(args) == len(named):
			return message.New("cli.error.too-few", "Usage", usage(cmd))
		}
		return c.showReview(review)
	}
	return cmd
}

// readMoves takes the moves from the arguments, or for "-" from standard input.
func (c *console) readMoves(cmd *cobra.Command, args []string, stdinIsTaken bool) (string, error) {
	const mostBytes = 16 << 20 // room for the longest move list, in UTF-16
	if !slices.Equal(args, []string{"-"}) {
		return strings.Join(args, " "), nil
	}
	if stdinIsTaken {
		return "", message.New("cli.review.two-inputs")
	}
	input, err := c.openInput(cmd, "", args)
	if err != nil {
		return "", err
	}
	defer input.Close()
	data, err := readAll(cmd.Context(), io.LimitReader(input, mostBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > mostBytes {
		return "", grid.ErrTooManySteps
	}
	return textfile.Decode(data)
}
