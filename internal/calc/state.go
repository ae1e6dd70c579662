package calc

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

const (
	stateFields   = 7
	maxStateBytes = stateFields * (2*maxDigits + 3)
)

var (
	typedForm    = regexp.MustCompile(`^(-?(0|[1-9]\d*)(\.\d*)?)?$`)
	fractionForm = regexp.MustCompile(`^-?\d+(/\d+)?$`)
	troubles     = []message.Message{errDivision, errRemainder, errReciprocal, errDigits}
)

// State is all that the machine holds, for Restore.
func (m *Machine) State() string {
	exact := func(x *big.Rat) string {
		if x == nil {
			return ""
		}
		return x.RatString()
	}
	return strings.Join([]string{m.typed, exact(m.value), exact(m.left), m.operator, m.lastOperator, exact(m.lastOperand), m.trouble.ID}, ";")
}

// Restore reads a State. The empty one is a new machine's.
func Restore(state string) (*Machine, error) {
	if state == "" {
		return &Machine{}, nil
	}
	if fields := strings.Split(state, ";"); len(fields) == stateFields && len(state) <= maxStateBytes {
		m := &Machine{
			typed: fields[0], value: fraction(fields[1]), left: fraction(fields[2]), operator: fields[3],
			lastOperator: fields[4], lastOperand: fraction(fields[5]),
		}
		if i := slices.IndexFunc(troubles, func(t message.Message) bool { return t.ID == fields[6] }); i >= 0 {
			m.trouble = troubles[i]
		}
		// A field that could not be read is missing from the machine's own state.
		if m.State() == state && typedForm.MatchString(m.typed) && fitsEntry(m.typed) &&
			paired(m.operator, m.left) && paired(m.lastOperator, m.lastOperand) {
			return m, nil
		}
	}
	return nil, message.New("errors.calc.state")
}

func fraction(text string) *big.Rat {
	if !fractionForm.MatchString(text) {
		return nil
	}
	x, ok := new(big.Rat).SetString(text)
	if ok {
		x, _ = bounded(x)
	}
	return x
}

func paired(operator string, operand *big.Rat) bool {
	return operator == "" && operand == nil || slices.Contains(operators, operator) && operand != nil
}
