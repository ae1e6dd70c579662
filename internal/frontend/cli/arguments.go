package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// flagLike is too short to match a board of twenty letters.
var flagLike = regexp.MustCompile(`^(--?|--?[A-Za-z][\w-]{0,16}(=(?s:.*))?|-o.+)$`)

// isDashedPositional recognises an argument that only begins like a flag: -5+3, or a board whose first
// cell is an empty one written as a dash.
func isDashedPositional(arg string) bool {
	return strings.HasPrefix(arg, "-") && !flagLike.MatchString(arg)
}

// positionalsLast moves a command's positional arguments behind "--" if the parser would take one of them for a flag.
func positionalsLast(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args)
	if err != nil || cmd == root || !slices.ContainsFunc(args, isDashedPositional) {
		return args
	}
	var flags, positionals []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			positionals, i = append(positionals, args[i+1:]...), len(args)
		case arg == "-" || !flagLike.MatchString(arg):
			positionals = append(positionals, arg)
		case !takesValue(cmd, arg):
			flags = append(flags, arg)
		case i+1 == len(args):
			return slices.DeleteFunc(slices.Clone(args), isDashedPositional) // the parser reports the missing value
		default:
			flags, i = append(flags, arg, args[i+1]), i+1
		}
	}
	depth := strings.Count(cmd.CommandPath(), " ")
	return slices.Concat(positionals[:depth], flags, []string{"--"}, positionals[depth:])
}

func takesValue(cmd *cobra.Command, arg string) bool {
	flag := cmd.Flag(strings.TrimPrefix(arg, "--"))
	if len(arg) == len("-o") {
		flag = cmd.Flags().ShorthandLookup(arg[1:])
	}
	return flag != nil && flag.NoOptDefVal == ""
}
