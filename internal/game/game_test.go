package game

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/internal/puzzle"
)

const (
	classic = "FCCZ/FCCZ/MGGH/MbcH/a..d"
	eight   = "1 2 3/4 5 6/0 7 8"
)

// play does the actions a second apart.
func play(t *testing.T, position, actions string) *Game {
	t.Helper()
	start, err := puzzle.New(position, "")
	if err != nil {
		t.Fatal(err)
	}
	g := New(start)
	for i, do := range strings.Fields(actions) {
		if err := g.Act(Action{do, int64(i) * 1000}); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestHistory(t *testing.T) {
	type state struct {
		position   string
		count      int
		clock      int64
		undo, redo bool
	}
	const bDown = "FCCZ/FCCZ/MGGH/M.cH/ab.d"
	for _, c := range []struct {
		start, actions string
		want           state
	}{
		{classic, "b:D b:R", state{"FCCZ/FCCZ/MGGH/M.cH/a.bd", 1, 1000, true, false}},
		{classic, "b:D b:R undo", state{classic, 0, 2000, false, true}},
		{classic, "b:DR b:L b:U", state{classic, 0, 2000, false, false}},
		{classic, "b:D c:D c:U b:R", state{"FCCZ/FCCZ/MGGH/M.cH/a.bd", 1, 3000, true, false}},
		{classic, "b:D undo redo", state{bDown, 1, 2000, true, false}},
		{classic, "c:D undo b:D redo", state{bDown, 1, 3000, true, false}},
		{classic, "b:D restart", state{classic, 0, 0, true, false}},
		{classic, "b:D restart undo", state{bDown, 1, 1000, true, true}},
		{classic, "b:D restart restart c:D undo undo", state{bDown, 1, 1000, true, true}},
		{classic, "b:D restart undo redo", state{classic, 0, 0, true, false}},
		{classic, "undo redo restart", state{classic, 0, 0, false, false}},
		{eight, "D2", state{"0 2 3/1 5 6/4 7 8", 2, 0, true, false}},
		{eight, "D2 undo", state{eight, 4, 1000, false, true}},
		{eight, "D U", state{eight, 2, 1000, true, false}},
		{eight, "D2 restart", state{eight, 0, 0, true, false}},
		{eight, "D undo L2", state{"1 2 3/4 5 6/7 8 0", 4, 2000, false, false}},
	} {
		g := play(t, c.start, c.actions)
		if got := (state{g.Position().Position(), g.Count(), g.ClockMS(), g.CanUndo(), g.CanRedo()}); got != c.want {
			t.Errorf("%s: %+v, want %+v", c.actions, got, c.want)
		}
	}
}

func TestARefusedActionChangesNothing(t *testing.T) {
	for action, want := range map[Action]string{
		{"D2", 5}: `Action 2, "D2"`,
		{"UL", 5}: "exactly one move",
		{"", 5}:   "exactly one move",
		{"U", -1}: "impossible time",
	} {
		g := play(t, eight, "D")
		if err := g.Act(action); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", action, err, want)
		}
		if len(g.Log()) != 1 || g.Count() != 1 || g.ClockMS() != 0 {
			t.Errorf("%v left %v, clock %d", action, g.Log(), g.ClockMS())
		}
	}
	if err := play(t, eight, "L2").Act(Action{Undo, 1}); err == nil {
		t.Error("a won game took an undo")
	}
}

func TestAGameHoldsAMillionActions(t *testing.T) {
	g := play(t, eight, "D")
	g.log = make([]Action, 999_999)
	if err := g.Act(Action{"U", 5}); err != nil {
		t.Fatal(err)
	}
	if err := g.Act(Action{"D", 6}); err == nil || !strings.Contains(err.Error(), "at most 1000000 actions") || g.Count() != 2 {
		t.Errorf("%v, after %d moves", err, g.Count())
	}
}

func TestMerge(t *testing.T) {
	for _, c := range []struct {
		from     int
		actions  string
		conflict bool
		log      string
	}{
		{2, "L", false, "D U L"},
		{0, "d1 u", false, "D U"},
		{1, "U L", false, "D U L"},
		{2, "L2 R undo", false, "D U L2"},
		{1, "L", true, "D U"},
		{0, "D", true, "D U"},
		{1, "", true, "D U"},
		{3, "L", true, "D U"},
		{-1, "L L L L", true, "D U"},
	} {
		g := play(t, eight, "D U")
		var actions []Action
		for do := range strings.FieldsSeq(c.actions) {
			actions = append(actions, Action{do, 2000})
		}
		conflict, err := g.Merge(c.from, actions, 9000)
		var log []string
		for _, action := range g.Log() {
			log = append(log, action.Do)
		}
		wantClock := map[bool]int64{true: 1000, false: 9000}[c.conflict]
		if g.Won() {
			wantClock = 2000
		}
		if err != nil || conflict != c.conflict || strings.Join(log, " ") != c.log || g.ClockMS() != wantClock {
			t.Errorf("%q from %d: conflict %v, log %v, clock %d, %v", c.actions, c.from, conflict, log, g.ClockMS(), err)
		}
	}
}

// model knows history only as a stack of whole snapshots.
type model struct {
	past, future []snapshot
	now          snapshot
}

type snapshot struct {
	at    puzzle.Puzzle
	mover string // the block whose move is still open
	moves int
	moved bool
}

func (m *model) act(start puzzle.Puzzle, do string) {
	switch {
	case do == Undo && len(m.past) > 0:
		last := len(m.past) - 1
		moved := m.now.moves > 0
		m.now.moved = moved // a restart that is redone begins an attempt with no motion
		m.future, m.now, m.past = append(m.future, m.now), m.past[last], m.past[:last]
		m.now.moved = m.now.moved || moved
	case do == Redo && len(m.future) > 0:
		last := len(m.future) - 1
		m.past, m.now, m.future = append(m.past, m.now), m.future[last], m.future[:last]
	case do == Restart && m.now.moved:
		m.past, m.now, m.future = append(m.past, m.now), snapshot{at: start}, nil
	case isMove(do):
		at, _ := playText(m.now.at, do)
		m.now.moved, m.future = true, nil
		mover, _, isBlock := strings.Cut(do, ":")
		if !isBlock || mover != m.now.mover {
			m.past, m.now.mover = append(m.past, m.now), mover
			m.now.moves++
		}
		m.now.at = at
		if last := len(m.past) - 1; isBlock && at == m.past[last].at {
			m.now, m.past = m.past[last], m.past[:last]
		}
	}
}

func playText(at puzzle.Puzzle, text string) (puzzle.Puzzle, error) {
	move, err := puzzle.ParseMove(at, text)
	if err != nil {
		return nil, err
	}
	return at.Play(move)
}

func legalActions(at puzzle.Puzzle) []string {
	actions := []string{Undo, Undo, Redo, Restart}
	for _, piece := range []string{"", "a:", "b:", "c:", "d:", "G:"} {
		for _, path := range []string{"U", "D", "L", "R", "U2", "L2", "R2"} {
			if _, err := playText(at, piece+path); err == nil {
				actions = append(actions, piece+path)
			}
		}
	}
	return actions
}

func TestAgainstSnapshots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, _ := puzzle.New(rapid.SampledFrom([]string{classic, "8 6 7/2 5 4/3 0 1"}).Draw(t, "start"), "")
		g, m := New(start), model{now: snapshot{at: start}}
		for range rapid.IntRange(1, 30).Draw(t, "length") {
			do := rapid.SampledFrom(legalActions(m.now.at)).Draw(t, "action")
			if err := g.Act(Action{do, rapid.Int64Range(0, 99).Draw(t, "ms")}); err != nil {
				t.Fatal(err)
			}
			m.act(start, do)
			miscounted := start.Kind() == puzzle.KindBlocks && g.Count() != m.now.moves
			if g.Position() != m.now.at || miscounted || g.CanUndo() != (len(m.past) > 0) || g.CanRedo() != (len(m.future) > 0) {
				t.Fatalf("after %v: %s in %d, want %s in %d", g.Log(), g.Position().Position(), g.Count(), m.now.at.Position(), m.now.moves)
			}
		}
		expectRestored(t, g)
		expectReplayed(t, g)
	})
}

func expectRestored(t *rapid.T, g *Game) {
	again, err := Restore(g.Start(), FormatLog(g.Log()))
	if err != nil || !slices.Equal(again.Log(), g.Log()) || again.Position() != g.Position() || again.ClockMS() != g.ClockMS() {
		t.Fatalf("%v is restored as %+v, %v", g.Log(), again, err)
	}
}

func expectReplayed(t *rapid.T, g *Game) {
	frames, err := g.Replay()
	at, previous := g.Start(), Frame{}
	for _, frame := range frames {
		if at, err = at.Play(frame.Move); err != nil || frame.MS < previous.MS {
			t.Fatalf("frame %+v after %+v: %v", frame, previous, err)
		}
		previous = frame
	}
	if err != nil || at != g.Position() || previous.Count != g.Count() {
		t.Fatalf("the replay ends at %s in %d, %v", at.Position(), previous.Count, err)
	}
}

func FuzzParseLog(f *testing.F) {
	f.Add("b:DR@0 undo@850  R2@+7")
	f.Fuzz(func(t *testing.T, text string) {
		if log, err := ParseLog(text); err == nil {
			if again, err := ParseLog(FormatLog(log)); err != nil || !slices.Equal(log, again) {
				t.Errorf("%v comes back as %v, %v", log, again, err)
			}
		}
	})
}
