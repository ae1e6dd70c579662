package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/pflag"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/message"
)

// console is what every command shares: the streams, the language and the style of output.
type console struct {
	*i18n.Translator

	stdin          io.Reader
	stdout, stderr io.Writer
	lang           string
	json           bool
	colour         bool
	writeErr       error // the first failure to write to stdout
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	c := &console{stdin: stdin, stdout: stdout, stderr: stderr}
	c.colour = takesANSI(stdout) && os.Getenv("NO_COLOR") == ""
	c.setLanguage(localeLanguage())
	return c
}

func (c *console) setLanguage(lang string) {
	c.lang, c.Translator = lang, i18n.New(lang)
}

// configure reads --lang and --json ahead of the real parse, since the help and the parser's own
// complaints are in that language.
func (c *console) configure(args []string) error {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "")
	flags.BoolVar(&c.json, "json", false, "")
	asked := flags.String("lang", "", "")
	_ = flags.Parse(slices.DeleteFunc(slices.Clone(args), isDashedPositional)) // the real parse reports what is wrong
	if *asked == "" {
		return nil
	}
	lang, known := i18n.Match(*asked)
	if !known {
		return message.New("cli.error.lang", "Name", *asked)
	}
	c.setLanguage(lang)
	return nil
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"
}

// takesANSI reports whether a stream is a terminal that obeys escape codes, and asks it to if need be.
func takesANSI(stream io.Writer) bool {
	return isTerminal(stream) && enableANSI(stream.(*os.File))
}

// print writes lines to stdout. A failure is kept, and becomes the exit status.
func (c *console) print(lines ...string) {
	if c.writeErr == nil && len(lines) > 0 {
		_, c.writeErr = io.WriteString(c.stdout, strings.Join(lines, "\n")+"\n")
	}
}

// say writes a message to stdout.
func (c *console) say(id string, args ...any) {
	c.print(message.Printable(c.T(id, args...)))
}

// warn writes a message to stderr.
func (c *console) warn(id string, args ...any) {
	_, _ = fmt.Fprintln(c.stderr, message.Printable(c.T(id, args...)))
}

// printJSON writes a value to stdout as one line. A failure is kept, as in print.
func (c *console) printJSON(value any) {
	if c.writeErr == nil {
		encoder := json.NewEncoder(c.stdout)
		encoder.SetEscapeHTML(false)
		c.writeErr = encoder.Encode(value)
	}
}

// table writes rows to stdout in aligned columns.
func (c *console) table(rows [][]string) {
	c.print(alignColumns(rows)...)
}
