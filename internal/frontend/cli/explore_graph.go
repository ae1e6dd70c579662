package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/huarong/huarong/blocks"
)

// A graph with more nodes than mostDrawnBoards shows them as points. Graphviz cannot lay out one past mostGraphNodes.
const mostDrawnBoards, mostGraphNodes = 500, 500_000

// writeGraph writes a family in Graphviz's language: a node for each position, and an edge for each move.
func writeGraph(ctx context.Context, w io.Writer, family *blocks.Family, startText string) error {
	start, err := blocks.Parse(startText)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	write := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }
	write("graph positions {")
	drawsBoards := family.Size() <= mostDrawnBoards
	if drawsBoards {
		write(`  node [shape=box, style=filled, fillcolor=white, fontname="Courier"];`)
	} else {
		write("  layout=sfdp;\n  node [shape=point];\n  edge [color=gray];")
	}
	numbers, startKey := make(map[blocks.Key]int, family.Size()), family.Key(start)
	for position, distance := range family.All() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		number, key := len(numbers), family.Key(position)
		numbers[key] = number
		attributes := fmt.Sprintf(`tooltip="%s", distance=%d`, position, distance) // a position holds no quote or backslash
		if drawsBoards {
			rows, _, _ := strings.Cut(position.String(), ";")
			attributes += fmt.Sprintf(`, label="%s"`, strings.ReplaceAll(rows, "/", `\n`))
		}
		if key == startKey {
			attributes += ", color=red, fillcolor=pink"
		} else if distance == 0 {
			attributes += ", color=darkgreen, fillcolor=palegreen"
		}
		write("  %d [%s];", number, attributes)
		for _, move := range position.LegalMoves() {
			next, _ := position.Apply(move)
			// Every move can be taken back, so the later of two positions writes their edge.
			if earlier, written := numbers[family.Key(next)]; written {
				write("  %d -- %d;", earlier, number)
			}
		}
	}
	write("}")
	return out.Flush()
}
