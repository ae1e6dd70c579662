package app

import (
	"context"
	"slices"
	"time"

	"github.com/huarong/huarong/internal/coach/lessons"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
)

// Each finished lesson is a document of its own, so that an import adds to a player's progress.
const lessonPrefix = "lesson/"

type finishedLesson struct {
	Date time.Time `json:"date"`
}

// LessonBoard is a board of a lesson.
type LessonBoard struct {
	Lesson string `json:"lesson"`
	Start  string `json:"start"`
	Goal   string `json:"goal"`
	Appearance
}

// LessonEntry is a lesson in the list, with its first board.
type LessonEntry struct {
	LessonBoard
	Group string   `json:"group"`
	Aim   []string `json:"aim,omitempty"`
	Done  bool     `json:"done"`
}

// Course is the lessons in order, and the first that the player has not done.
type Course struct {
	Lessons []LessonEntry `json:"lessons"`
	Next    *string       `json:"next"`
}

// LessonRequest asks for a lesson's example, counted from 1, or with a seed for a practice board.
type LessonRequest struct {
	Lesson  string  `json:"lesson"`
	Example int     `json:"example,omitempty"`
	Seed    *uint64 `json:"seed,omitempty"`
}

// OpenedLesson is a board to play, with its place in the course.
type OpenedLesson struct {
	LessonBoard
	Number   int            `json:"number"`
	Lessons  int            `json:"lessons"`
	Example  *int           `json:"example"` // nil for a practice board
	Examples int            `json:"examples"`
	Next     *string        `json:"next"`
	Tool     lessons.Tool   `json:"tool,omitempty"`
	Advice   lessons.Advice `json:"advice"`
}

// LessonAttempt is all that was done on a board of a lesson.
type LessonAttempt struct {
	Lesson string   `json:"lesson"`
	Start  string   `json:"start"`
	Moves  []string `json:"moves"`
}

// TryRequest is an attempt and whose it is. One that "show me" is playing finishes no lesson.
type TryRequest struct {
	PlayerRequest
	LessonAttempt
	Shown bool `json:"shown,omitempty"`
}

// LessonSteps is the way to a lesson's aim.
type LessonSteps struct {
	Steps []lessons.Demonstration `json:"steps"`
}

// Lessons lists the course with a player's progress.
func (a *App) Lessons(ctx context.Context, request PlayerRequest) (course Course, err error) {
	player, err := a.playerID(ctx, request)
	if err != nil {
		return Course{}, err
	}
	finished, err := a.store.Documents(ctx, player, lessonPrefix)
	for _, lesson := range lessons.Course() {
		done := slices.ContainsFunc(finished, func(d records.Document) bool { return d.Key == lessonPrefix+lesson.ID })
		course.Lessons = append(course.Lessons, LessonEntry{lessonBoard(lesson, lesson.Examples[0]), lesson.Group, lesson.Aim(), done})
		if !done && course.Next == nil {
			course.Next = &lesson.ID
		}
	}
	return course, err
}

func lessonBoard(lesson lessons.Lesson, start puzzle.Puzzle) LessonBoard {
	return LessonBoard{lesson.ID, start.Position(), start.Goal(), appearanceOf(start)}
}

// OpenLesson returns a board of a lesson, and the first advice on it.
func (a *App) OpenLesson(ctx context.Context, request LessonRequest) (OpenedLesson, error) {
	lesson, err := lessons.Find(request.Lesson)
	if err != nil {
		return OpenedLesson{}, err
	}
	if request.Example < 0 || request.Example > len(lesson.Examples) {
		return OpenedLesson{}, message.OutOfRange("example", 1, len(lesson.Examples))
	}
	course, example := lessons.Course(), max(request.Example, 1)
	start := lesson.Examples[example-1]
	if request.Seed != nil {
		start = lesson.Practice(*request.Seed)
	}
	opened := OpenedLesson{
		LessonBoard: lessonBoard(lesson, start), Tool: lesson.Tool,
		Number: 1 + slices.IndexFunc(course, func(l lessons.Lesson) bool { return l.ID == lesson.ID }), Lessons: len(course),
		Example: when(request.Seed == nil, example), Examples: len(lesson.Examples),
	}
	if opened.Number < len(course) {
		opened.Next = new(course[opened.Number].ID)
	}
	opened.Advice, err = lesson.Advise(ctx, opened.Start, nil)
	return opened, err
}

// TryLesson advises on an attempt, and records the lesson if the attempt finishes it.
func (a *App) TryLesson(ctx context.Context, request TryRequest) (lessons.Advice, error) {
	lesson, err := lessons.Find(request.Lesson)
	if err != nil {
		return lessons.Advice{}, err
	}
	advice, err := lesson.Advise(ctx, request.Start, request.Moves)
	if err != nil || !advice.Reached || advice.Played == 0 || request.Shown || !lesson.Completes(request.Start) {
		return advice, err
	}
	player, err := a.playerID(ctx, request.PlayerRequest)
	if err != nil {
		return lessons.Advice{}, err
	}
	// A lesson that was finished before keeps its date.
	finishedNow := func() finishedLesson { return finishedLesson{a.now()} }
	_, err = records.Edit(ctx, a.store, player, lessonPrefix+lesson.ID, finishedNow, func(*finishedLesson) error { return nil })
	return advice, err
}

// ShowLesson demonstrates the lesson's technique from the end of an attempt.
func (a *App) ShowLesson(ctx context.Context, request LessonAttempt) (LessonSteps, error) {
	lesson, err := lessons.Find(request.Lesson)
	if err != nil {
		return LessonSteps{}, err
	}
	steps, err := lesson.Show(ctx, request.Start, request.Moves)
	return LessonSteps{steps}, err
}
