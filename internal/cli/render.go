package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/picture"
	"github.com/huarong/huarong/internal/puzzle"
)

func init() { register(renderCommand) }

type renderedLine struct {
	File     string      `json:"file"`
	Kind     puzzle.Kind `json:"kind"`
	Position string      `json:"position"`
	Moves    string      `json:"moves"`
}

func renderCommand(c *console) *cobra.Command {
	var output, moves string
	var solve bool
	cmd := c.command("render", "render PUZZLE [--moves MOVES | --solve] -o FILE [flags]")
	input := c.puzzleFlags(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "", c.T("cli.render.flag.output"))
	cmd.Flags().StringVar(&moves, "moves", "", c.T("cli.render.flag.moves"))
	cmd.Flags().BoolVar(&solve, "solve", false, c.T("cli.render.flag.solve"))
	_ = cmd.MarkFlagFilename("output", "svg", "png", "gif") // the flag exists
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := picture.FormatOf(output)
		switch {
		case output == "":
			return message.New("cli.render.no-output")
		case err != nil:
			return err
		case solve && cmd.Flags().Changed("moves"):
			return message.New("cli.render.moves-and-solve")
		}
		asked, err := c.readRequest(cmd, input, args)
		if err != nil {
			return err
		}
		if moves, err = c.readMoves(cmd, []string{moves}, input.file == "-" || slices.Contains(args, "-")); err != nil {
			return err
		}
		played, err := c.lineToRender(cmd.Context(), asked, moves, solve)
		if err != nil {
			return suggestFile(err, args)
		}
		return c.render(cmd.Context(), output, format, played)
	}
	return cmd
}

// lineToRender is a solution, or the moves that were given, or those of a link.
func (c *console) lineToRender(ctx context.Context, asked app.CheckRequest, moves string, solve bool) (notation.Played, error) {
	if !solve {
		played, err := notation.ReadPlayed(asked.Puzzle, notation.Options{Goal: asked.Goal, Size: asked.Size, Kind: string(asked.Kind)})
		if err == nil && moves != "" {
			played.Moves, err = notation.ReadMoves(played.Start, moves)
		}
		return played, err
	}
	bar := c.progress(c.T("cli.solve.tables"))
	asked.Progress = bar.Update
	request := app.SolveRequest{CheckRequest: asked}
	response, err := solverApp().Solve(ctx, request)
	bar.Done()
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return notation.Played{}, err
	}
	if !response.Optimal {
		_, _ = fmt.Fprintln(c.stderr, c.Text(summary(response)))
	}
	if status := solveStatus(request, response); status != statusDone {
		return notation.Played{}, status
	}
	return notation.Played{Start: response.Start, Moves: response.Moves}, nil
}

func (c *console) render(ctx context.Context, output string, format picture.Format, played notation.Played) error {
	err := writeWhole(output, func(w io.Writer) error {
		return cmp.Or(picture.Write(ctx, w, format, played.Start, played.Moves, c.Translator), ctx.Err())
	})
	if err != nil || !c.json {
		return err
	}
	return c.printJSON(renderedLine{output, played.Start.Kind(), played.Start.Position(), played.Start.Format(played.Moves)})
}
