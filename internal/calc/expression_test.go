package calc

import (
	"go/constant"
	gotoken "go/token"
	"go/types"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func answerTo(expression string) string {
	value, err := Evaluate(expression)
	if err != nil {
		return err.Error()
	}
	return Format(value)
}

func TestExpressions(t *testing.T) {
	nines := strings.Repeat("9", 1000)
	nested := func(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }
	for expression, want := range map[string]string{
		"0.1+0.2": "0.3", "1/3*3": "1", "2/3": "0.6666666666666667", "1+2*3": "7", "(1+2)*3": "9", "8/4/2": "1", "1-2-3": "-4",
		"5.5%2": "1.5", "-7%3": "-1", "7%-3": "1", "2*7%4": "2", "--5": "5", "2*-3": "-6", "-0": "0", ".5+5.": "5.5", "010": "10",
		"（１＋２）×３÷４＝": "2.25", "\ufeff１。５　−　2 x 3": "-4.5", "{[1+1]*【2】}": "4", "1.5e3": "1500", "1E-2": "0.01",
		"9999999999999999": "9999999999999999", "9999999999999999.5": "1e+16", "12345678901234565": "1.234567890123457e+16",
		"0.99999999999999995": "1", "1/10000000": "0.0000001", "-1/30000000": "-3.333333333333333e-8",
		nines: "1e+1000", nested(100): "1", strings.Repeat("-", 60000) + "1": "1", strings.Repeat("(1)+", 200) + "0": "200",

		" ":                          "there is no expression",
		"1/0":                        "character 2: cannot divide by zero",
		"１＋５％（２－２）":                  "character 4: cannot take a remainder by zero",
		"1+":                         "character 3: the expression ends where a number should follow",
		"1+*2":                       `character 3: "*" stands where a number or an opening bracket should`,
		"1+二":                        `character 3: "二" stands where a number or an opening bracket should`,
		"1 2":                        `character 3: "2" stands where one of + - * / % should`,
		"2(3)":                       `character 2: "(" stands where one of + - * / % should`,
		"1\x1b":                      `character 2: "\x1b" stands where one of + - * / % should`,
		"1=2":                        `character 2: "=" stands where one of + - * / % should`,
		"2*（1+2":                     `character 3: this "（" is never closed`,
		"(1]":                        `character 3: this "]" matches no opening bracket`,
		"1,000":                      `character 2: "," does not belong here; write a number with one point at most and no commas, as 1234.5`,
		"1.2.3":                      `character 4: ".3" does not belong here; write a number with one point at most and no commas, as 1234.5`,
		nines + "9":                  "character 1: a number can have at most 1000 digits",
		nines + "+1":                 "character 1001: a number can have at most 1000 digits",
		"1e-999/10":                  "character 7: a number can have at most 1000 digits",
		"1e999999999":                "character 1: a number can have at most 1000 digits",
		"1e-99999999999999999999":    "character 1: a number can have at most 1000 digits",
		nested(101):                  "character 101: brackets can be nested at most 100 deep",
		strings.Repeat("1+", 40_000): "the expression is longer than 64 KiB",
	} {
		if got := answerTo(expression); got != want {
			t.Errorf("%.40q: got %s, want %s", expression, got, want)
		}
	}
}

func drawExpression(t *rapid.T, depth int) string {
	operand := func() string { return drawExpression(t, depth-1) }
	switch rapid.IntRange(0, min(depth*4, 4)).Draw(t, "form") {
	case 0:
		return rapid.StringMatching(`[0-9]{1,4}\.[0-9]{0,3}`).Draw(t, "number")
	case 1:
		return "(" + operand() + ")"
	case 2:
		return "- " + operand()
	}
	return operand() + rapid.SampledFrom([]string{" + ", " - ", " * ", " / "}).Draw(t, "operator") + operand()
}

// Go's own constant expressions are exact, and have the same precedence.
func TestExpressionsAgreeWithGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		expression := drawExpression(t, 4)
		got, err := Evaluate(expression)
		want, wantErr := types.Eval(gotoken.NewFileSet(), nil, gotoken.NoPos, expression)
		if (err == nil) != (wantErr == nil) || err == nil && !constant.Compare(constant.Make(got), gotoken.EQL, want.Value) {
			t.Fatalf("%s: got %v, %v; want %v, %v", expression, got, err, want.Value, wantErr)
		}
	})
}

func TestRemaindersAgreeWithWholeCents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.Int64Range(-1e9, 1e9).Draw(t, "a")
		b := rapid.Int64Range(-1e4, 1e4).Filter(func(b int64) bool { return b != 0 }).Draw(t, "b")
		got, err := Evaluate(big.NewRat(a, 100).FloatString(2) + "%" + big.NewRat(b, 100).FloatString(2))
		if err != nil || got.Cmp(big.NewRat(a%b, 100)) != 0 {
			t.Fatalf("got %v, %v; want %d cents", got, err, a%b)
		}
	})
}

// strconv rounds a float's exact value too, but a half to even.
func TestFormatAgreesWithStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.Float64Range(-1e200, 1e200).Draw(t, "f")
		if longer := strconv.FormatFloat(f, 'e', 40, 64); strings.Contains(longer, "5"+strings.Repeat("0", 24)+"e") {
			t.Skip("a half")
		}
		got, _ := new(big.Rat).SetString(Format(new(big.Rat).SetFloat64(f)))
		if want, _ := new(big.Rat).SetString(strconv.FormatFloat(f, 'e', 15, 64)); got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func FuzzEvaluate(f *testing.F) {
	for _, seed := range []string{"1/3*3", "（１＋２）×３＝", "-5.5%2e3", "[(1", "1e-999", "\xff1", "9e999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		value, err := Evaluate(expression)
		if err != nil {
			return
		}
		if again, err := Evaluate(value.RatString()); err != nil || again.Cmp(value) != 0 {
			t.Fatalf("%v is read back as %v, %v", value, again, err)
		}
		// Rounding may carry a number at the limit past it.
		shown := Format(value)
		if again := answerTo(shown); again != shown && !strings.HasSuffix(again, errDigits.Error()) {
			t.Fatalf("%s is read back as %s", shown, again)
		}
	})
}
