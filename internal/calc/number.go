// Package calc is a calculator with exact arithmetic: a Machine with keys, and Evaluate for
// expressions. Every error is a message.Message.
package calc

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

const (
	// maxDigits bounds a number as it is written, and each half of its fraction.
	maxDigits   = 1000
	shownDigits = 16
	// leastPlainExponent is that of the smallest number to be shown without one.
	leastPlainExponent = -7
)

var (
	errDivision   = message.New("errors.calc.division")
	errRemainder  = message.New("errors.calc.remainder")
	errReciprocal = message.New("errors.calc.reciprocal")
	errDigits     = message.New("errors.calc.digits", "Limit", maxDigits)

	tooLarge = powerOfTen(maxDigits).Num()
)

func powerOfTen(exponent int) *big.Rat {
	if exponent < 0 {
		return new(big.Rat).Inv(powerOfTen(-exponent))
	}
	return new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil))
}

func bounded(x *big.Rat) (*big.Rat, error) {
	if x.Num().CmpAbs(tooLarge) >= 0 || x.Denom().Cmp(tooLarge) >= 0 {
		return nil, errDigits
	}
	return x, nil
}

// operate applies one of + - * / %. The remainder takes the dividend's sign.
func operate(a *big.Rat, operator string, b *big.Rat) (*big.Rat, error) {
	result := new(big.Rat)
	switch operator {
	case "+":
		result.Add(a, b)
	case "-":
		result.Sub(a, b)
	case "*":
		result.Mul(a, b)
	case "/":
		if b.Sign() == 0 {
			return nil, errDivision
		}
		result.Quo(a, b)
	default:
		if b.Sign() == 0 {
			return nil, errRemainder
		}
		result.Quo(a, b)
		result.SetInt(new(big.Int).Quo(result.Num(), result.Denom()))
		result.Sub(a, result.Mul(result, b))
	}
	return bounded(result)
}

// digitsIn counts the digits of a decimal, but for the zeros in front.
func digitsIn(decimal string) int {
	return len(strings.Replace(strings.TrimLeft(decimal, "-0"), ".", "", 1))
}

// Format rounds to 16 significant digits, a half away from zero. What is too large or too small to
// read at a glance gets an exponent, as 1.5e+20.
func Format(x *big.Rat) string {
	if x.Sign() == 0 {
		return "0"
	}
	if x.Sign() < 0 {
		return "-" + Format(new(big.Rat).Neg(x))
	}
	exponent := len(x.Num().String()) - len(x.Denom().String())
	if x.Cmp(powerOfTen(exponent)) < 0 {
		exponent--
	}
	digits := new(big.Rat).Mul(x, powerOfTen(shownDigits-1-exponent)).FloatString(0)
	exponent += len(digits) - shownDigits // rounding may carry into a further digit
	digits = strings.TrimRight(digits, "0")
	switch {
	case exponent >= shownDigits:
		return withPoint(digits, 1) + "e+" + strconv.Itoa(exponent)
	case exponent < leastPlainExponent:
		return withPoint(digits, 1) + "e" + strconv.Itoa(exponent)
	case exponent < 0:
		return "0." + strings.Repeat("0", -exponent-1) + digits
	}
	return withPoint(digits, exponent+1)
}

func withPoint(digits string, whole int) string {
	if len(digits) <= whole {
		return digits + strings.Repeat("0", whole-len(digits))
	}
	return digits[:whole] + "." + digits[whole:]
}
