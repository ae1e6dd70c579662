package cli

import (
	"context"
	"errors"
	"io"
	"runtime"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/home"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records/sqlite"
	"github.com/huarong/huarong/internal/server"
	"github.com/huarong/huarong/internal/textfile"
	"github.com/huarong/huarong/web"
)

func init() { register(serveCommand) }

func serveCommand(c *console) *cobra.Command {
	cmd := c.command("serve", "serve [flags]")
	cmd.Args = c.arguments(0, 0)
	address := cmd.Flags().String("addr", server.DefaultAddress, c.T("cli.serve.flag.addr"))
	noOpen := cmd.Flags().Bool("no-open", false, c.T("cli.serve.flag.no-open"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return c.serve(cmd.Context(), *address, !*noOpen) }
	return cmd
}

func (c *console) serve(ctx context.Context, address string, open bool) error {
	listener, err := server.Listen(ctx, address)
	if err != nil {
		return err
	}
	link := server.Link(listener)
	if c.json {
		_ = c.printJSON(map[string]string{"url": link}) // the console keeps a failure for the exit status
	} else {
		c.say("cli.serve.link", "Link", link)
	}
	c.warn("cli.serve.stop")

	store, notices := sqlite.OpenOrCopy(ctx, home.Data())
	c.notify(notices)
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	game := app.New(app.Config{
		Solver:  puzzle.NewSolver(home.Cache()),
		Workers: max(1, runtime.GOMAXPROCS(0)-1), // one core stays free for moves
		Store:   store, Notices: notices, Decode: textfile.Decode, Quit: quit,
	})
	if open {
		go c.openBrowser(link) // some openers return only when the browser closes
	}
	return errors.Join(server.Serve(ctx, listener, game, web.Files()), store.Close())
}

func (c *console) openBrowser(link string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(link) != nil {
		c.warn("cli.serve.no-browser", "Link", link)
	}
}
