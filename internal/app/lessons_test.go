package app

import (
	"slices"
	"strings"
	"testing"
)

// followShowMe makes the moves of "show me" on a board, as the player's own unless shown.
func (d device) followShowMe(request LessonRequest, shown bool) {
	d.t.Helper()
	opened := must(d.OpenLesson(d.t.Context(), request))(d.t)
	attempt := LessonAttempt{Lesson: opened.Lesson, Start: opened.Start}
	for _, step := range must(d.ShowLesson(d.t.Context(), attempt))(d.t).Steps {
		attempt.Moves = append(attempt.Moves, step.Moves...)
	}
	if advice := must(d.TryLesson(d.t.Context(), TryRequest{LessonAttempt: attempt, Shown: shown}))(d.t); !advice.Reached {
		d.t.Fatalf("%s is not reached by %v", request.Lesson, attempt.Moves)
	}
}

func (d device) wantLessonsDone(next string, want ...string) {
	d.t.Helper()
	course := must(d.Lessons(d.t.Context(), PlayerRequest{}))(d.t)
	var done []string
	for _, entry := range course.Lessons {
		if entry.Done {
			done = append(done, entry.Lesson)
		}
	}
	if !slices.Equal(done, want) || *course.Next != next {
		d.t.Fatalf("%q are done and %s is next, want %q and %s", done, *course.Next, want, next)
	}
}

func TestALessonIsDoneByThePlayersOwnMovesOnItsLastBoard(t *testing.T) {
	d := newDevice(t)
	d.followShowMe(LessonRequest{Lesson: "walk"}, false)
	d.followShowMe(LessonRequest{Lesson: "walk", Example: 2}, true)
	alreadyHome := LessonAttempt{Lesson: "walk", Start: "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"}
	must(d.TryLesson(t.Context(), TryRequest{LessonAttempt: alreadyHome}))(t)
	d.wantLessonsDone("walk")

	d.followShowMe(LessonRequest{Lesson: "walk", Example: 2}, false)
	d.followShowMe(LessonRequest{Lesson: "pair", Seed: new(uint64(7))}, false)
	d.followShowMe(LessonRequest{Lesson: "pair", Seed: new(uint64(8))}, false)
	d.wantLessonsDone("123-4", "walk", "pair")

	must(d.AddPlayer(t.Context(), NameRequest{Name: "Another"}))(t)
	d.wantLessonsDone("walk")
}

func TestAnImportAddsToTheLessonsDone(t *testing.T) {
	old, fresh := newDevice(t), newDevice(t)
	for lesson, d := range map[string]device{"123-4": old, "567-8": fresh} {
		must(d.RenamePlayer(t.Context(), NameRequest{Name: "Ann"}))(t)
		d.followShowMe(LessonRequest{Lesson: lesson}, false)
	}
	file := old.export("json")
	damaged := strings.ReplaceAll(file, `"2026-`, `"soon-`)
	if _, err := fresh.Import(t.Context(), ImportRequest{Data: []byte(damaged)}); idOf(err) != "errors.import.document" {
		t.Errorf("a damaged date gives %v", err)
	}
	fresh.merge(file)
	fresh.wantLessonsDone("walk", "123-4", "567-8")
}

func TestALessonOrExampleThatDoesNotExistIsNamed(t *testing.T) {
	d := newDevice(t)
	for request, want := range map[LessonRequest]string{
		{Lesson: "castling"}:         `"castling"`,
		{Lesson: "walk", Example: 3}: "example",
	} {
		if _, err := d.OpenLesson(t.Context(), request); idOf(err) == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v", request, err)
		}
	}
}
