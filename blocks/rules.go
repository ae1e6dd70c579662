package blocks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// Rules holds what limits the pieces, besides walls and each other. No move changes it.
type Rules struct {
	// Gates are cells that only the pieces in Pass may enter.
	Gates []Cell
	Pass  []byte
	// Horizontal pieces move only left and right, and Vertical ones only up and down.
	Horizontal, Vertical []byte
}

// rules is Rules in a form that == can compare. Letters are sorted.
type rules struct {
	gates                      string // a byte a cell, 1 for a gate; empty if there are none
	pass, horizontal, vertical string
}

// Rules returns the position's rules, with cells and letters in order.
func (p Position) Rules() Rules {
	r := Rules{Pass: []byte(p.rules.pass), Horizontal: []byte(p.rules.horizontal), Vertical: []byte(p.rules.vertical)}
	for i := range len(p.rules.gates) {
		if p.isGate(i) {
			r.Gates = append(r.Gates, p.cell(i))
		}
	}
	return r
}

// WithRules returns the position with other rules. An error names the piece or the cell that breaks them.
func (p Position) WithRules(r Rules) (Position, error) {
	for _, letter := range slices.Concat(r.Pass, r.Horizontal, r.Vertical) {
		if len(p.piece(letter).Cells) == 0 {
			return Position{}, message.New("blocks.rule-piece", "Piece", string(letter))
		}
	}
	if i := slices.IndexFunc(r.Horizontal, func(letter byte) bool { return slices.Contains(r.Vertical, letter) }); i >= 0 {
		return Position{}, p.errorAt("blocks.two-axes", p.piece(r.Horizontal[i]).Cells[0], "Piece", string(r.Horizontal[i]))
	}
	p.rules = rules{horizontal: sortedLetters(r.Horizontal), vertical: sortedLetters(r.Vertical)}
	if len(r.Gates) == 0 {
		return p, nil
	}
	gates := make([]byte, len(p.cells))
	for _, gate := range r.Gates {
		switch content := p.At(gate.Column, gate.Row); {
		case content == Wall:
			return Position{}, p.errorAt("blocks.gate-wall", gate)
		case len(r.Pass) == 0:
			return Position{}, p.errorAt("blocks.gate-pass", gate)
		case content != Empty && !slices.Contains(r.Pass, content):
			return Position{}, p.errorAt("blocks.gate-piece", gate, "Piece", string(content))
		}
		gates[p.index(gate)] = 1
	}
	p.rules.gates, p.rules.pass = string(gates), sortedLetters(r.Pass)
	return p, nil
}

func sortedLetters(letters []byte) string {
	return string(slices.Compact(slices.Sorted(slices.Values(letters))))
}

func (p Position) isGate(cell int) bool { return p.rules.gates != "" && p.rules.gates[cell] == 1 }

func (r rules) passes(letter byte) bool { return strings.IndexByte(r.pass, letter) >= 0 }

// allows reports whether a piece's axis lets it go in a direction.
func (r rules) allows(letter byte, d Direction) bool {
	if d == Up || d == Down {
		return strings.IndexByte(r.horizontal, letter) < 0
	}
	return strings.IndexByte(r.vertical, letter) < 0
}

// parseRules reads what follows the rows, such as "gates=r5c2,r5c3;pass=C;horizontal=ab".
func parseRules(text string) (r Rules, err error) {
	letters := map[string]*[]byte{"pass": &r.Pass, "horizontal": &r.Horizontal, "vertical": &r.Vertical}
	for rule := range strings.SplitSeq(strings.Join(strings.Fields(text), ""), ";") {
		name, value, _ := strings.Cut(rule, "=")
		understood := rule == ""
		if name == "gates" {
			r.Gates, understood = parseCells(value)
		} else if letters[name] != nil {
			*letters[name], understood = parseLetters(value)
		}
		if !understood {
			return Rules{}, message.New("blocks.rule", "Text", message.Quote(rule))
		}
	}
	return r, nil
}

const cellFormat = "r%dc%d"

func parseCells(text string) (cells []Cell, ok bool) {
	for word := range strings.SplitSeq(text, ",") {
		var row, column int
		if _, err := fmt.Sscanf(word, cellFormat, &row, &column); err != nil || word != fmt.Sprintf(cellFormat, row, column) {
			return nil, false
		}
		cells = append(cells, Cell{column - 1, row - 1})
	}
	return cells, true
}

// String writes the rules as they follow the rows of a position, each after a semicolon.
func (r Rules) String() string {
	cells := make([]string, len(r.Gates))
	for i, gate := range r.Gates {
		cells[i] = fmt.Sprintf(cellFormat, gate.Row+1, gate.Column+1)
	}
	return formatRule("gates", strings.Join(cells, ",")) + formatRule("pass", formatLetters(string(r.Pass))) +
		formatRule("horizontal", formatLetters(string(r.Horizontal))) + formatRule("vertical", formatLetters(string(r.Vertical)))
}

func formatRule(name, value string) string {
	if value == "" {
		return ""
	}
	return ";" + name + "=" + value
}
