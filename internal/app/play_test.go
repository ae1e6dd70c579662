package app

import (
	"reflect"
	"slices"
	"testing"

	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/records"
)

func TestAWinAtPar(t *testing.T) {
	d := newDevice(t)
	g := d.open(mode.Spec{Level: "横刀立马"})
	winning := request(g, d.way(g)...)
	first := must(d.Act(t.Context(), winning))(t)
	o := first.Game.Outcome
	if o.Result.Length != 81 || o.Result.TimeMS != 8000 || o.Stars != 3 || *o.RankByMoves != 1 || *o.Efficiency != 1 || !o.BestLength {
		t.Errorf("outcome %+v", o)
	}
	if retry := must(d.Act(t.Context(), winning))(t); !reflect.DeepEqual(retry, first) {
		t.Errorf("a retry gives %+v", retry)
	}
	if after := d.act(first.Game, "undo"); !reflect.DeepEqual(after, first.Game) {
		t.Errorf("input after the win gives %+v", after)
	}
	if scores := d.allScores(); len(scores) != 1 {
		t.Errorf("stored: %+v", scores)
	}
	if next := d.open(mode.Spec{Level: classic}); next.Won || next.Count != 0 || *next.Best != 81 {
		t.Errorf("the next game is %+v", next)
	}
	replay := must(d.Replay(t.Context(), ReplayRequest{ID: o.Result.ID}))(t)
	if last := replay.Moves[80]; last.Position != first.Game.Position || last.MS != 8000 || last.Count != 81 {
		t.Errorf("the replay ends with %+v", last)
	}
}

func TestStars(t *testing.T) {
	for length, want := range map[int]int{81: 3, 82: 2, 121: 2, 122: 1} {
		if got := mode.Stars(records.TallyOf(records.Result{Finished: true, Ranked: true, Length: length}), 81); got != want {
			t.Errorf("%d moves: %d stars, want %d", length, got, want)
		}
	}
}

func TestEachPuzzleAndPlayerKeepsAGame(t *testing.T) {
	store := records.NewMemory()
	d := deviceOn(t, store)
	numbers := d.open(mode.Spec{Size: "3x3"})
	numbers = d.act(numbers, d.way(numbers)[0][:1])
	blocks := d.act(d.open(mode.Spec{Level: classic}), "b:D", "c:D")
	blocks = must(d.Act(t.Context(), ActRequest{Game: blocks.ID, From: 2, ClockMS: 5000}))(t).Game
	d.open(mode.Spec{Size: "4x4"})

	d = deviceOn(t, store)
	if got := d.hello().Continue; !reflect.DeepEqual(*got, blocks) || got.ClockMS != 5000 {
		t.Errorf("continue is %+v", got)
	}
	if got := d.open(mode.Spec{Size: "3×3", GoalStyle: "ordered", Blank: 9, Variant: "plain"}); !reflect.DeepEqual(got, numbers) {
		t.Errorf("3x3 is %+v, want %+v", got, numbers)
	}
	if level := must(d.Levels(t.Context(), PlayerRequest{}))(t).Featured[0]; level.ID != classic || !level.InProgress || level.Stars != 0 {
		t.Errorf("level %+v", level)
	}
	if hello := must(d.AddPlayer(t.Context(), NameRequest{Name: "Bob"}))(t); hello.Continue != nil || d.open(mode.Spec{Level: classic}).Count != 0 {
		t.Error("a new player has another's game")
	}
}

func TestASecondTab(t *testing.T) {
	d := newDevice(t)
	g := d.open(mode.Spec{Level: classic})
	ahead := d.act(g, "b:D")
	if got := must(d.Act(t.Context(), request(g, "c:D")))(t); !got.Conflict || !reflect.DeepEqual(got.Game, ahead) {
		t.Errorf("a clashing move gives %+v", got)
	}
	fresh := must(d.Open(t.Context(), OpenRequest{Spec: g.Puzzle.Spec, Fresh: true}))(t)
	if got := must(d.Act(t.Context(), request(ahead, "c:D")))(t); !got.Conflict || !reflect.DeepEqual(got.Game, fresh) {
		t.Errorf("a move in a replaced game gives %+v", got)
	}
	if _, err := d.Act(t.Context(), request(fresh, "b:D", "C:D")); idOf(err) != "errors.game.action" || d.open(g.Puzzle.Spec).Actions != 0 {
		t.Errorf("an illegal move: %v", err)
	}
}

func TestRanking(t *testing.T) {
	hint := func(d device, g Game) Game {
		return d.act(g, must(d.Hint(t.Context(), GameRequest{g.ID}))(t).Move.String())
	}
	walkthrough := func(d device, g Game) Game {
		return d.act(g, must(d.Walkthrough(t.Context(), GameRequest{g.ID}))(t).Moves[0].String())
	}
	then := func(actions ...string) func(device, Game) Game {
		return func(d device, g Game) Game {
			first := d.way(g)[0]
			if g.Puzzle.Kind == "tiles" {
				first = first[:1] // a whole push might win
			}
			return d.act(d.act(g, first), actions...)
		}
	}
	level, dealt := mode.Spec{Level: classic}, mode.Spec{Size: "3x3"}
	for name, c := range map[string]struct {
		spec             mode.Spec
		before           func(device, Game) Game
		ranked, assisted bool
		stars            int
	}{
		"level, restarted":         {level, then("restart"), true, false, 3},
		"level with a hint":        {level, hint, false, true, 1},
		"level, solved for me":     {level, walkthrough, false, true, 1},
		"scramble with an undo":    {dealt, then("undo"), true, false, 0},
		"scramble with a hint":     {dealt, hint, false, true, 0},
		"scramble, restarted":      {dealt, then("restart"), false, false, 0},
		"scramble, restart undone": {dealt, then("restart", "undo"), false, false, 0},
		"tiles of one's own":       {mode.Spec{Position: "1 2 3/0 5 6/4 7 8"}, then(), false, false, 3},
	} {
		d := newDevice(t)
		g := c.before(d, d.open(c.spec))
		o := d.win(g).Outcome
		listed := len(must(d.Table(t.Context(), TableRequest{Puzzle: g.Puzzle.Key}))(t).Scores) == 1
		if g.Ranked != c.ranked || o.Result.Ranked != c.ranked || listed != c.ranked || o.Result.Assisted != c.assisted || o.Stars != c.stars {
			t.Errorf("%s: %+v, listed %v", name, o, listed)
		}
	}
}

func TestAnAbandonedScrambleIsUnfinished(t *testing.T) {
	d := newDevice(t)
	next := OpenRequest{Spec: mode.Spec{Size: "3x3"}, Fresh: true}
	d.win(d.open(next.Spec))
	d.open(next.Spec) // looked at, and not begun
	g := must(d.Open(t.Context(), next))(t)
	d.act(g, d.way(g)[0][:1])
	must(d.Open(t.Context(), next))(t)
	table := must(d.Table(t.Context(), TableRequest{Puzzle: "3x3"}))(t)
	if stats := table.Statistics; stats.Attempts != 2 || stats.Solved != 1 || stats.Progress[1].TimeMS != nil || len(table.Scores) != 1 {
		t.Errorf("%+v, %+v", stats, table.Scores)
	}
}

func TestNoHelpIsNoAssistance(t *testing.T) {
	d := newDevice(t)
	g := d.open(mode.Spec{Position: "1 2 3/4 5 6/8 7 0"})
	_, hintErr := d.Hint(t.Context(), GameRequest{g.ID})
	_, solveErr := d.Walkthrough(t.Context(), GameRequest{g.ID})
	if idOf(hintErr) == "" || idOf(solveErr) == "" || d.open(g.Puzzle.Spec).Assisted {
		t.Errorf("hint: %v; solve: %v", hintErr, solveErr)
	}
}

func TestPuzzleKeys(t *testing.T) {
	d := newDevice(t)
	for spec, want := range map[mode.Spec][]string{
		{Position: "FCCZ/FCCZ/MGGH/MbcH/a..d"}:               {classic, "..../..../..../.CC./.CC."},
		{Position: "a./..", Goal: ".a/.."}:                   {"custom:a./..:.a/..", ".a/.."},
		{Position: "1,2\n_,3"}:                               {"custom:1 2/0 3", "1 2/3 0"},
		{Size: "3x2"}:                                        {"3x2", "1 2 3/4 5 0"},
		{Size: "3x2", Blank: 2, Variant: "picture"}:          {"3x2:blank-2:picture", "1 0 2/3 4 5"},
		{Size: "3x2", GoalStyle: "snake"}:                    {"3x2:snake", "1 2 3/0 5 4"},
		{Size: "3x3", GoalStyle: "spiral", Variant: "blind"}: {"3x3:spiral:blind", "1 2 3/8 0 4/7 6 5"},
	} {
		g := d.open(spec)
		if got := []string{g.Puzzle.Key, must(d.Goal(t.Context(), spec))(t).Goal}; !slices.Equal(got, want) || g.Goal != want[1] {
			t.Errorf("%+v: %q, want %q", spec, got, want)
		}
		back := must(mode.OfKey(g.Puzzle.Key))(t)
		if g.Puzzle.Spec.Position != "" {
			back.Info = back.WithPar(*g.Puzzle.Par) // only a game looks for it
		}
		if !reflect.DeepEqual(back.Info, g.Puzzle) || d.open(g.Puzzle.Spec).ID != g.ID {
			t.Errorf("%+v comes back as %+v", g.Puzzle, back.Info)
		}
	}
}
