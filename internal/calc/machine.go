package calc

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

var operators = []string{"+", "-", "*", "/", "%"}

// Machine is a pocket calculator. The zero value shows 0. Its numbers are replaced, never changed.
type Machine struct {
	// The operand at hand is typed, or else is value. With neither, the display holds left, or 0.
	typed string
	value *big.Rat
	// left and operator wait for that operand.
	left     *big.Rat
	operator string
	// lastOperator and lastOperand are what a further = repeats.
	lastOperator string
	lastOperand  *big.Rat
	// trouble is the error to show. It ends the calculation, unless it only refused one digit too many.
	trouble message.Message
}

// Press takes a digit, one of . + - * / % =, or sign, reciprocal, backspace or clear. Only another
// key is an error: a calculation that fails shows in Trouble.
func (m *Machine) Press(key string) error {
	var act func() error
	worksAfterError := false
	switch {
	case len(key) == 1 && strings.ContainsAny(key, "0123456789."):
		act, worksAfterError = func() error { m.enter(key); return nil }, true
	case slices.Contains(operators, key):
		act = func() error { return m.pressOperator(key) }
	case key == "=":
		act = m.equals
	case key == "sign":
		act = func() error { m.negate(); return nil }
	case key == "reciprocal":
		act = m.invert
	case key == "backspace":
		act, worksAfterError = func() error { m.erase(); return nil }, true
	case key == "clear":
		act, worksAfterError = func() error { *m = Machine{}; return nil }, true
	default:
		return message.New("errors.calc.key", "Key", message.Quote(key))
	}
	if m.trouble.ID != "" && m.typed == "" && !worksAfterError {
		return nil
	}
	m.trouble = message.Message{}
	if trouble, failed := errors.AsType[message.Message](act()); failed {
		*m = Machine{trouble: trouble}
	}
	return nil
}

// Display is the number as it is being typed, or else as Format gives it.
func (m *Machine) Display() string {
	if m.typed != "" {
		return m.typed
	}
	return Format(m.shown())
}

// Pending is the operation that waits for its second number; both are empty if none does.
func (m *Machine) Pending() (left, operator string) {
	if m.operator == "" {
		return "", ""
	}
	return Format(m.left), m.operator
}

// Trouble says why the last calculation or digit was refused, or is nil.
func (m *Machine) Trouble() *message.Message {
	if m.trouble.ID == "" {
		return nil
	}
	return new(m.trouble)
}

func (m *Machine) hasOperand() bool { return m.typed != "" || m.value != nil }

func (m *Machine) shown() *big.Rat {
	if typed, ok := new(big.Rat).SetString(m.typed); ok {
		return typed
	}
	return cmp.Or(m.value, m.left, new(big.Rat))
}

func (m *Machine) setValue(value *big.Rat) { m.typed, m.value = "", value }

func (m *Machine) enter(key string) {
	typed := cmp.Or(m.typed, "0")
	switch {
	case key == "." && strings.Contains(typed, "."):
		return
	case key != "." && strings.TrimPrefix(typed, "-") == "0":
		typed = strings.TrimSuffix(typed, "0")
	}
	if typed += key; !fitsEntry(typed) {
		m.trouble = errDigits
		return
	}
	m.typed, m.value = typed, nil
}

// fitsEntry counts the 0 before a point too, which keeps the denominator within its bound.
func fitsEntry(typed string) bool {
	return len(typed)-strings.Count(typed, "-")-strings.Count(typed, ".") <= maxDigits
}

func (m *Machine) erase() {
	if m.typed == "" {
		return
	}
	m.typed = m.typed[:len(m.typed)-1]
	if m.typed == "" || m.typed == "-" {
		m.typed = "0"
	}
}

// negate begins a negative number where there is none yet, so that the sign may come first.
func (m *Machine) negate() {
	switch rest, negative := strings.CutPrefix(m.typed, "-"); {
	case m.value != nil:
		m.setValue(new(big.Rat).Neg(m.value))
	case negative:
		m.typed = rest
	default:
		m.typed = "-" + cmp.Or(m.typed, "0")
	}
}

func (m *Machine) invert() error {
	shown := m.shown()
	if shown.Sign() == 0 {
		return errReciprocal
	}
	m.setValue(new(big.Rat).Inv(shown))
	return nil
}

func (m *Machine) pressOperator(operator string) (err error) {
	left := m.shown()
	if m.operator != "" && m.hasOperand() {
		left, err = operate(m.left, m.operator, left)
	}
	*m = Machine{left: left, operator: operator}
	return err
}

func (m *Machine) equals() (err error) {
	result := m.shown()
	if m.operator != "" {
		m.lastOperator, m.lastOperand, result = m.operator, result, m.left
	}
	if m.lastOperator != "" {
		result, err = operate(result, m.lastOperator, m.lastOperand)
	}
	*m = Machine{value: result, lastOperator: m.lastOperator, lastOperand: m.lastOperand}
	return err
}
