package calc

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var namedKeys = map[rune]string{'~': "sign", 'r': "reciprocal", '<': "backspace", 'C': "clear"}

// after presses the keys, each on a machine restored from the last, and reads the display or the trouble.
func after(t rapid.TB, keys string) string {
	m := &Machine{}
	for _, key := range keys {
		err := m.Press(cmp.Or(namedKeys[key], string(key)))
		if err == nil {
			m, err = Restore(m.State())
		}
		if err != nil {
			t.Fatalf("%q at %c: %v", keys, key, err)
		}
	}
	if trouble := m.Trouble(); trouble != nil {
		return trouble.Error()
	}
	return m.Display()
}

func TestKeys(t *testing.T) {
	const long = "a number can have at most 1000 digits"
	nines := strings.Repeat("9", 1000)
	for keys, want := range map[string]string{
		"": "0", "007": "7", ".": "0.", "1.2.30": "1.230", "1.50=": "1.5", "=": "0",
		".1+.2=": "0.3", "1/3*3=": "1", "2/3=": "0.6666666666666667", "5.5%2=": "1.5", "7~%3=": "-1", "7%3~=": "1",
		"2+3*": "5", "2+3*4=": "20", "6+*-2=": "4", "-5=": "-5", "5*=": "25",
		"2+3===": "11", "9-2==": "5", "2+3=10=": "13", "2+3=*2==": "20", "2+3=7": "7", "2+3=C4=": "4",
		"5~": "-5", "5~~": "5", "~5": "-5", "5*~3=": "-15", "2+3=~": "-5", "1~2": "-12", "~=": "0",
		"4r": "0.25", "3rr": "3", "1+4r=": "1.25", "4r7": "7", "4+r=": "4.25", "1+4r*2=": "2.5",
		"123<": "12", "1.<5": "15", "5~<": "0", "5<<7": "7", "12+3=<": "15", "12+<3=": "15", "5+3<=": "5", "1+2C": "0",
		"1/0=": "cannot divide by zero", "1/0+": "cannot divide by zero", "1/0=+~r=": "cannot divide by zero",
		"0r": "zero has no reciprocal", "5%0=": "cannot take a remainder by zero",
		"1/0=7": "7", "1/0=7=": "7", "2+0r3=": "3", "5%0=.5": "0.5", "1/0=<": "0", "1/0=C": "0",
		nines + "9": long, nines + "9<": nines[1:], nines + "9=": "1e+1000", nines + "+1=": long, nines + "+1=4": "4",
		"." + nines: long, "." + nines + "r": "1", "99999*" + strings.Repeat("=", 200): long,
	} {
		if got := after(t, keys); got != want {
			t.Errorf("%.30q: got %.50s, want %.50s", keys, got, want)
		}
	}
}

func TestAChainIsAnExpressionBracketedFromTheLeft(t *testing.T) {
	number, operator := rapid.StringMatching(`[0-9]{1,3}(\.[0-9]{1,2})?`), rapid.SampledFrom(operators)
	rapid.Check(t, func(t *rapid.T) {
		keys := number.Draw(t, "first")
		expression, last := keys, ""
		for range rapid.IntRange(1, 6).Draw(t, "operations") {
			last = operator.Draw(t, "operator") + number.Draw(t, "operand")
			keys += rapid.StringMatching(`[-+*/%]?`).Draw(t, "replaced") + last
			expression = "(" + expression + ")" + last
		}
		if _, err := Evaluate(expression); err != nil {
			t.Skip("a digit after the trouble starts afresh")
		}
		for range rapid.IntRange(0, 3).Draw(t, "repeats") {
			keys, expression = keys+"=", "("+expression+")"+last
		}
		if got, want := after(t, keys+"="), answerTo(expression); got != want {
			t.Fatalf("%s= gives %s, but %s is %s", keys, got, expression, want)
		}
	})
}

func TestForeignKeysAndStatesAreRefused(t *testing.T) {
	for _, key := range []string{"", "12", "C", "×"} {
		if err := new(Machine).Press(key); err == nil {
			t.Errorf("key %q was taken", key)
		}
	}
	for _, state := range []string{"5", "x;;;;;;", ";1/0;;;;;", ";1e999999999;;;;;", ";;;+;;;", ";;1;^;;;", ";;;;;;other", ";" + strings.Repeat("9", 1001) + ";;;;;"} {
		if _, err := Restore(state); err == nil {
			t.Errorf("state %.30q was taken", state)
		}
	}
}

func FuzzMachine(f *testing.F) {
	f.Add("", "1/3*3=~r<C")
	f.Add("-0.;;1/3;%;;;", "=5==")
	f.Add(";;;;;;errors.calc.division", "+.")
	f.Fuzz(func(t *testing.T, state, keys string) {
		m, err := Restore(state)
		if err != nil {
			return
		}
		for _, key := range keys {
			_ = m.Press(cmp.Or(namedKeys[key], string(key))) // an unknown key changes nothing
		}
		if again, err := Restore(m.State()); err != nil || again.Display() != m.Display() {
			t.Fatalf("%q is restored as %+v, %v", m.State(), again, err)
		}
	})
}
