package calc

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"github.com/huarong/huarong/internal/i18n/message"
)

// MaxBytes is the length of the longest expression.
const MaxBytes = 64 << 10

const maxNesting = 100

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

// Evaluate works out an expression with the usual precedence. An error names its place.
func Evaluate(expression string) (*big.Rat, error) {
	if len(expression) > MaxBytes {
		return nil, message.New("errors.calc.long", "Limit", MaxBytes>>10)
	}
	p := parser{tokens: tokensOf(expression)}
	if p.peek().text == "" {
		return nil, message.New("errors.calc.empty")
	}
	value, err := p.sum()
	if err == nil && p.peek().text != "" {
		return nil, unexpected(p.peek())
	}
	return value, err
}

type parser struct {
	tokens  []token
	nesting int
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) take() token {
	next := p.peek()
	if len(p.tokens) > 1 {
		p.tokens = p.tokens[1:]
	}
	return next
}

func (p *parser) sum() (*big.Rat, error) { return p.series(p.product, "+", "-") }

func (p *parser) product() (*big.Rat, error) { return p.series(p.signed, "*", "/", "%") }

func (p *parser) series(operand func() (*big.Rat, error), accepted ...string) (*big.Rat, error) {
	left, err := operand()
	for err == nil && slices.Contains(accepted, p.peek().text) {
		operator := p.take()
		var right *big.Rat
		if right, err = operand(); err == nil {
			left, err = operate(left, operator.text, right)
			err = operator.withPlace(err)
		}
	}
	return left, err
}

func (p *parser) signed() (*big.Rat, error) {
	negative := false
	for p.peek().text == "+" || p.peek().text == "-" {
		negative = negative != (p.take().text == "-")
	}
	value, err := p.atom()
	if err == nil && negative {
		value.Neg(value)
	}
	return value, err
}

func (p *parser) atom() (*big.Rat, error) {
	first := p.take()
	switch {
	case first.isNumber():
		value, err := readNumber(first.text)
		return value, first.withPlace(err)
	case first.text == "":
		return nil, first.withPlace(message.New("errors.calc.ends"))
	case closers[first.text] == "":
		return nil, first.errorAbout("errors.calc.number")
	case p.nesting == maxNesting:
		return nil, first.withPlace(message.New("errors.calc.nesting", "Limit", maxNesting))
	}
	p.nesting++
	value, err := p.sum()
	p.nesting--
	switch last := p.take(); {
	case err != nil:
		return nil, err
	case last.text == "":
		return nil, first.errorAbout("errors.calc.unclosed")
	case last.text != closers[first.text]:
		return nil, unexpected(last)
	}
	return value, nil
}

// readNumber looks at the length and the exponent first, since a huge one would take long to read.
func readNumber(text string) (*big.Rat, error) {
	parts := numberForm.FindStringSubmatch(text)
	exponent, err := strconv.Atoi(cmp.Or(parts[2], "0"))
	if err != nil || exponent > 2*maxDigits || exponent < -2*maxDigits || digitsIn(parts[1]) > maxDigits {
		return nil, errDigits
	}
	value, _ := new(big.Rat).SetString(parts[1])
	return bounded(value.Mul(value, powerOfTen(exponent)))
}

// unexpected is the error for a token that stands where an operator or the end should.
func unexpected(t token) error {
	switch {
	case t.text == ")" || t.text == "]" || t.text == "}":
		return t.errorAbout("errors.calc.unopened")
	case t.text[0] == '.' || t.text == ",":
		return t.errorAbout("errors.calc.point")
	}
	return t.errorAbout("errors.calc.operator")
}

func (t token) errorAbout(id string) error {
	return t.withPlace(message.New(id, "Text", message.Quote(t.typed)))
}

func (t token) withPlace(cause error) error {
	if cause == nil {
		return nil
	}
	return message.New("errors.calc.at", "Place", t.place, "Cause", cause)
}
