package app

import (
	"testing"

	"github.com/huarong/huarong/internal/mode"
)

func TestUnnamedGuestsStayApartInAnExport(t *testing.T) {
	d := newDevice(t)
	for range 2 {
		guest := must(d.Hello(AsGuest(t.Context()), PlayerRequest{}))(t).Player.ID
		d.act(must(d.Open(t.Context(), OpenRequest{PlayerRequest: PlayerRequest{guest}, Spec: mode.Spec{Level: classic}}))(t), "b:D")
	}
	fresh := newDevice(t)
	fresh.hello()
	if got := fresh.merge(d.export("json")); got.Players != 2 || got.Documents != 2 {
		t.Errorf("added %+v", got)
	}
	if got := fresh.merge(d.export("json")); got.Players+got.Documents != 0 {
		t.Errorf("again: added %+v", got)
	}
}
