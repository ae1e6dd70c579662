package app

import (
	"slices"
	"testing"
)

func TestReadOffersEachReadingOfADoubt(t *testing.T) {
	d := newDevice(t)
	for text, want := range map[string][]string{
		"橫刀立馬":                     {"FCCZ/FCCZ/MGGH/MbcH/a..d"},
		"１２３４５６７０８":                {"1 2 3/4 5 6/7 0 8"},
		"1 2 3 4 0 5":              {"1 2 3/4 0 5", "1 2/3 4/0 5"},
		"0110/0110/0440/0000/0000": {".CC./.CC./.ab./..../....", ".CC./.CC./.GG./..../...."},
	} {
		response := must(d.Read(t.Context(), ReadRequest{Puzzle: text}))(t)
		var got []string
		for _, reading := range response.Readings {
			got = append(got, reading.Position)
		}
		if !slices.Equal(got, want) || (response.Doubt != nil) != (len(want) > 1) {
			t.Errorf("%s: got %q with the doubt %v", text, got, response.Doubt)
		}
	}
	if _, err := d.Read(t.Context(), ReadRequest{Puzzle: "1 2 3/4 5 6/7 7 0"}); idOf(err) != "tiles.twice" {
		t.Errorf("a number given twice: %v", err)
	}
	for given, want := range map[string]string{"": "1 2/3 0", "_,1\n2,3": "0 1/2 3"} {
		if got := must(d.Read(t.Context(), ReadRequest{Puzzle: "1 2/0 3", Goal: given}))(t).Readings[0]; got.Goal != want {
			t.Errorf("goal %q: got %+v", given, got)
		}
	}
}
