package puzzle_test

import (
	"fmt"
	"testing"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/puzzle"
)

func TestRoles(t *testing.T) {
	for _, test := range []struct{ about, position, goal, want string }{
		{"the usual letters", "ZCCF/ZCCF/HMMG/HabG/....", "", "map[C:cao F:zhang G:guan H:huang M:ma Z:zhao a:soldier b:soldier]"},
		{"a user's own letters", "XAAI/XAAI/JBBK/JC.K/....", "", "map[A:cao B:guan C:soldier I:zhang J:zhao K:ma X:huang]"},
		{"a usual letter keeps its general", "XCCF/XCCF/..../..../....", "", "map[C:cao F:zhang X:zhao]"},
		{"a sixth general", "CCGG/CCJJ/..../FZKK/FZLL", "", "map[C:cao F:zhang G:guan J:ma K:huang L:general Z:zhao]"},
		{"another board", "a.A/bcB", "..B/..A", "map[]"},
		{"another shape", "CCLL/CCL./..../..../....", "", "map[]"},
		{"tiles", "1 2/3 0", "", "map[]"},
	} {
		p, err := puzzle.New(test.position, test.goal)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(p.View().Roles()); got != test.want {
			t.Errorf("%s: got %s, want %s", test.about, got, test.want)
		}
	}
}

func TestEveryRoleHasItsNames(t *testing.T) {
	roles := []puzzle.Role{puzzle.Cao, puzzle.Guan, puzzle.Zhang, puzzle.Zhao, puzzle.Ma, puzzle.Huang, puzzle.General, puzzle.Soldier}
	for _, lang := range i18n.Languages {
		translator := i18n.New(lang)
		for _, role := range roles {
			for _, form := range []string{"piece.classic.%s", "piece.classic.%s.short", "piece.other.%s", "piece.other.%s.short"} {
				if id := fmt.Sprintf(form, role); translator.T(id) == id {
					t.Errorf("%s lacks %s", lang, id)
				}
			}
		}
	}
}
