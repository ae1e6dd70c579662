package app

import (
	"encoding/json"
	"errors"
	"os/exec"
	"strings"
	"testing"
)

func TestBadRequestsNameTheCause(t *testing.T) {
	d := newDevice(t)
	for call, want := range map[string]string{
		`fly {}`:                                  `no operation "fly"`,
		`quit {}`:                                 `no operation`,
		`hello {`:                                 `JSON cannot be read`,
		`hello {} {}`:                             `text follows`,
		`hello {"playr": "x"}`:                    `playr`,
		`levels {"player": "x"}`:                  `no player "x"`,
		`game.open {}`:                            `Ask for one of`,
		`game.open {"level": "nowhere"}`:          `no level "nowhere"`,
		`game.open {"size": "21x2"}`:              `21`,
		`game.open {"size": "3x3", "blank": 10}`:  `from 1 to 9`,
		`game.open {"size":"3x3","variant":"x"}`:  `plain, picture, blind`,
		`game.open {"size":"3x3","level":"x"}`:    `Ask for one of`,
		`game.open {"position": "1 2/3 0"}`:       `already solved`,
		`game.act {"game": "x"}`:                  `no such game`,
		`game.act {"game": "a.b.3x3"}`:            `no player`,
		`scores.table {"puzzle":"3x3:x"}`:         `variant`,
		`scores.replay {}`:                        `no such result`,
		`scores.export {"format": "xml"}`:         `json, csv`,
		`solve {"puzzle":"1 2/0 3","method":"x"}`: `human`,
		`check {"puzzle":"1 2/0 3","time_ms":-1}`: `negative`,
		`scramble {"size":"3x3","count":10001}`:   `from 1 to 10000`,
	} {
		name, request, _ := strings.Cut(call, " ")
		if _, err := d.Call(t.Context(), name, []byte(request)); idOf(err) == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", call, err, want)
		}
	}
}

func TestTheSolverAnswersWithTheKeysOfTheCommandLine(t *testing.T) {
	d := newDevice(t)
	for call, want := range map[string]string{
		`solve {"puzzle": "横刀立马", "metric": "mtm"}`:      `"length":90,"optimal":true`,
		`solve {"puzzle": "1 2 3/4 5 6/8 7 0"}`:          `"solvable":false,"metric":"steps","solution":null,"length":null`,
		`check {"puzzle": "1 2 3/4 5 6/8 7 0"}`:          `"solvable":false,"inversions":1,"blank_rows_from_goal":0,"fix":[7,8],"why"`,
		`check {"puzzle": "1 2 3/4 5 6/7 0 8"}`:          `"solvable":true,"inversions":0,"blank_rows_from_goal":0,"why"`,
		`check {"puzzle": "heng-dao-li-ma"}`:             `"solvable":true,"reachable":25955,"why"`,
		`scramble {"size": "2x2", "goal": "0 1/2 3"}`:    `{"goal":"0 1/2 3","positions":["`,
		`solve {"puzzle": "1 2/0 3", "method": "human"}`: `"stages":[{`,
	} {
		name, request, _ := strings.Cut(call, " ")
		if got := string(must(d.Call(t.Context(), name, []byte(request)))(t)); !strings.Contains(got, want) {
			t.Errorf("%s: %s, want %s", call, got, want)
		}
	}
}

func TestAFaultOfTheSystemIsAMessageToo(t *testing.T) {
	var got struct{ Error struct{ ID, Message string } }
	if err := json.Unmarshal(FailureJSON(errors.New("disk full")), &got); err != nil {
		t.Fatal(err)
	}
	if got.Error.ID != "errors.system" || !strings.HasSuffix(got.Error.Message, ": disk full") {
		t.Errorf("%+v", got)
	}
}

// Any of these would multiply the size of the WebAssembly build.
func TestImportsStayLight(t *testing.T) {
	imports := string(must(exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output())(t))
	for _, heavy := range []string{"net/http", "text/template", "database/sql", "go-i18n", "x/text/encoding"} {
		if strings.Contains(imports, heavy) {
			t.Errorf("app depends on %s", heavy)
		}
	}
}
