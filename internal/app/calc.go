package app

import (
	"context"

	"github.com/huarong/huarong/internal/calc"
	"github.com/huarong/huarong/internal/i18n/message"
)

const maxKeysAtOnce = 1000

// PressRequest holds keys of the calculator, and the State of the answer before, if there was one.
type PressRequest struct {
	State string   `json:"state,omitempty"`
	Keys  []string `json:"keys"`
}

// Calculator is what the calculator shows. Left and Operator are empty unless an operation waits
// for its second number.
type Calculator struct {
	State    string           `json:"state"`
	Display  string           `json:"display"`
	Left     string           `json:"left"`
	Operator string           `json:"operator"`
	Trouble  *message.Message `json:"trouble"`
}

// Press presses keys of the calculator, in order. Nothing is stored, so a call may be repeated.
func (a *App) Press(_ context.Context, request PressRequest) (Calculator, error) {
	if len(request.Keys) > maxKeysAtOnce {
		return Calculator{}, message.New("errors.calc.keys", "Limit", maxKeysAtOnce)
	}
	machine, err := calc.Restore(request.State)
	if err != nil {
		return Calculator{}, err
	}
	for _, key := range request.Keys {
		if err := machine.Press(key); err != nil {
			return Calculator{}, err
		}
	}
	left, operator := machine.Pending()
	return Calculator{machine.State(), machine.Display(), left, operator, machine.Trouble()}, nil
}
