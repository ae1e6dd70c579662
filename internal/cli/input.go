package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/home"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/textfile"
)

// puzzleFlags holds the flags of a command that takes a puzzle and searches.
type puzzleFlags struct {
	file    string
	request app.CheckRequest
}

func (c *console) puzzleFlags(cmd *cobra.Command) *puzzleFlags {
	p := &puzzleFlags{}
	flags := cmd.Flags()
	flags.StringVar(&p.file, "file", "", c.T("cli.flag.file"))
	flags.StringVar(&p.request.Goal, "goal", "", c.T("cli.flag.goal"))
	flags.StringVar(&p.request.Size, "size", "", c.T("cli.flag.size"))
	flags.StringVar((*string)(&p.request.Kind), "kind", "", c.T("cli.flag.kind"))
	flags.Func("time", c.T("cli.flag.time"), func(text string) (err error) {
		p.request.TimeMS, err = parseMilliseconds(text)
		return err
	})
	flags.Func("memory", c.T("cli.flag.memory"), func(text string) (err error) {
		p.request.MemoryBytes, err = parseBytes(text)
		return err
	})
	cmd.Args = cobra.ArbitraryArgs // a board typed without quotes arrives in many arguments
	cmd.ValidArgsFunction = c.completeLevel
	return p
}

func (c *console) completeLevel(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	for _, level := range levels.All() {
		if strings.HasPrefix(level.ID, typed) {
			ids = append(ids, cobra.CompletionWithDesc(level.ID, level.Names[c.lang]))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

// solverApp is an App for commands that keep no records.
func solverApp() *app.App {
	return app.New(app.Config{Solver: puzzle.NewSolver(home.Cache())})
}

// openInput gives the text that a command was pointed at: a file, standard input or its arguments.
func (c *console) openInput(cmd *cobra.Command, file string, args []string) (io.ReadCloser, error) {
	switch {
	case file != "" && len(args) > 0:
		return nil, message.New("cli.error.two-puzzles")
	case file == "-" || len(args) == 1 && args[0] == "-":
		if isTerminal(c.stdin) {
			c.warn("cli.waiting")
		}
		return io.NopCloser(c.stdin), nil
	case file != "":
		return openFile(file)
	case len(args) == 0:
		return nil, message.New("cli.error.no-puzzle", "Command", cmd.CommandPath())
	}
	return io.NopCloser(strings.NewReader(strings.Join(args, " "))), nil
}

// openFile treats a wrong path as bad input rather than as a fault of the system.
func openFile(path string) (io.ReadCloser, error) {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return nil, message.New("cli.error.file-folder", "Path", path)
	}
	file, err := os.Open(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, message.New("cli.error.file-missing", "Path", path)
	case errors.Is(err, fs.ErrPermission):
		return nil, message.New("cli.error.file-forbidden", "Path", path)
	}
	return file, err
}

// readRequest completes the request with the one puzzle that the command was given.
func (c *console) readRequest(cmd *cobra.Command, flags *puzzleFlags, args []string) (app.CheckRequest, error) {
	request := flags.request
	input, err := c.openInput(cmd, flags.file, args)
	if err != nil {
		return request, err
	}
	defer input.Close()
	const mostBytes = 2*notation.MaxBytes + 2 // UTF-16 with its mark
	data, err := readAll(cmd.Context(), io.LimitReader(input, mostBytes+1))
	if err != nil {
		return request, err
	}
	if len(data) > mostBytes {
		return request, message.New("errors.input.too-long", "Limit", notation.MaxBytes>>10)
	}
	request.Puzzle, err = textfile.Decode(data)
	return request, err
}

// readAll gives up at Ctrl-C, even while a terminal or a pipe has nothing to say.
func readAll(ctx context.Context, input io.Reader) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(input)
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// suggestFile adds a hint to the error for an argument that is no puzzle but is a file's name.
func suggestFile(err error, args []string) error {
	if cause, bad := errors.AsType[message.Message](err); bad && len(args) == 1 {
		if info, statErr := os.Stat(args[0]); statErr == nil && !info.IsDir() {
			return message.New("cli.error.is-file", "Cause", cause)
		}
	}
	return err
}
