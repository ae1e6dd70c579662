package app

import (
	"slices"
	"testing"
)

func TestTheCalculatorGoesOnFromItsState(t *testing.T) {
	first := must(newDevice(t).Press(t.Context(), PressRequest{Keys: []string{"1", "/", "3", "*"}}))(t)
	if first.Left != "0.3333333333333333" || first.Operator != "*" {
		t.Errorf("got %+v", first)
	}
	d := newDevice(t)
	if second := must(d.Press(t.Context(), PressRequest{first.State, []string{"3", "="}}))(t); second.Display != "1" || second.Operator != "" {
		t.Errorf("got %+v", second)
	}
	for want, request := range map[string]PressRequest{
		"errors.calc.state": {State: "5"},
		"errors.calc.key":   {Keys: []string{"sqrt"}},
		"errors.calc.keys":  {Keys: slices.Repeat([]string{"1"}, 1001)},
	} {
		if _, err := d.Press(t.Context(), request); idOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
