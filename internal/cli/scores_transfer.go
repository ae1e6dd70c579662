package cli

import (
	"context"
	"encoding/json"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/home"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/sqlite"
	"github.com/huarong/huarong/internal/textfile"
)

type access int

const (
	reading access = iota
	writing
)

// withRecords runs work on the stored records. Reading them needs no right to write.
func (c *console) withRecords(ctx context.Context, need access, work func(*app.App) error) error {
	var store records.Store
	store, notices, err := sqlite.Open(ctx, home.Data())
	c.notify(notices)
	if err != nil && need == reading {
		if copied, copyErr := sqlite.Snapshot(ctx, home.Data()); copyErr == nil {
			store, err = copied, nil
		}
	}
	if err != nil {
		return err
	}
	if err := work(app.New(app.Config{Store: store, Decode: textfile.Decode})); err != nil {
		_ = store.Close() // the first fault is the one to report
		return err
	}
	return store.Close()
}

func (c *console) notify(notices []message.Message) {
	for _, notice := range notices {
		c.warn("cli.notice", "Notice", notice)
	}
}

func exportCommand(c *console) *cobra.Command {
	cmd := c.command("scores.export", "export [flags]")
	cmd.Args = c.arguments(0, 0)
	asCSV := cmd.Flags().Bool("csv", false, c.T("cli.scores.export.flag.csv"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var request app.ExportRequest
		if *asCSV {
			request.Format = "csv"
		}
		return c.withRecords(cmd.Context(), reading, func(game *app.App) error {
			file, err := game.Export(cmd.Context(), request)
			if err != nil {
				return err
			}
			if c.json && !*asCSV {
				return c.printJSON(json.RawMessage(file.Text))
			}
			c.print(strings.TrimSuffix(file.Text, "\n"))
			return nil
		})
	}
	return cmd
}

func importCommand(c *console) *cobra.Command {
	cmd := c.command("scores.import", "import FILE")
	cmd.Args = c.arguments(1, 1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		data, err := c.readExport(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return c.withRecords(cmd.Context(), writing, func(game *app.App) error {
			added, err := game.Import(cmd.Context(), app.ImportRequest{Data: data})
			if err != nil {
				return err
			}
			if c.json {
				return c.printJSON(added)
			}
			c.say("cli.scores.import.done", "Results", added.Results, "Players", added.Players, "Documents", added.Documents, "Known", added.Known)
			return nil
		})
	}
	return cmd
}

// readExport reads at most one byte too many, which is enough for the import to refuse the file.
func (c *console) readExport(ctx context.Context, name string) ([]byte, error) {
	source := c.stdin
	if name != "-" {
		file, err := openFile(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > app.MaxImportBytes {
			return nil, app.ErrImportTooLarge
		}
		source = file
	}
	return readAll(ctx, io.LimitReader(source, app.MaxImportBytes+1))
}
