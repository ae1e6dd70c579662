// Package lessons teaches both puzzles on the board, one idea at a time. It keeps no state: an
// attempt is a start and its moves, and all advice is worked out from those.
package lessons

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// Tool is what a lesson lets the player do besides sliding.
type Tool string

// The tools. Each is also the word that its action begins with.
const (
	Swap  Tool = "swap"  // "swap 7 8" lifts two tiles out and exchanges them
	Claim Tool = "claim" // "claim" says that the board cannot be solved
)

// Lesson is one idea. Its words are the messages learn.<ID>.title, .gist and .idea.
type Lesson struct {
	ID, Group string
	Tool      Tool
	// Examples are played in order.
	Examples []puzzle.Puzzle
	teacher  teacher
}

type teacher interface {
	// accepts reports whether the teacher can guide from a board of the size of its examples.
	accepts(ctx context.Context, start puzzle.Puzzle) bool
	deal(random *rand.Rand) puzzle.Puzzle
	reached(a attempt) bool
	advise(ctx context.Context, a attempt) (Advice, error)
	show(ctx context.Context, a attempt) ([]Demonstration, error)
}

// Pointers are the pieces and cells that a sentence speaks of.
type Pointers struct {
	Pieces  []string `json:"pieces,omitempty"`
	Targets []Target `json:"targets,omitempty"`
}

// Target is a cell, counted from 0 in reading order, and the tile that should go there: "" for the blank.
type Target struct {
	Cell  int    `json:"cell"`
	Label string `json:"label"`
}

// Advice is what the coach says of an attempt.
type Advice struct {
	Reached bool `json:"reached"`
	// Played is how many of the moves count: those after the aim was reached do not.
	Played int             `json:"played"`
	Text   message.Message `json:"text"`
	Pointers
	Warning *Warning `json:"warning,omitempty"`
	// Finished lists the tiles that are home, and should be left alone.
	Finished []string `json:"finished,omitempty"`
	Parity   *Parity  `json:"parity,omitempty"`
}

// Warning names finished work that the moves have broken.
type Warning struct {
	Text message.Message `json:"text"`
	// Intact is how many of the moves had been made when that work was last whole.
	Intact int `json:"intact"`
}

// Demonstration is one step of "show me".
type Demonstration struct {
	Text message.Message `json:"text"`
	Pointers
	Moves []string `json:"moves"`
}

// Find returns the lesson with an ID.
func Find(id string) (Lesson, error) {
	i := slices.IndexFunc(Course(), func(l Lesson) bool { return l.ID == id })
	if i < 0 {
		return Lesson{}, message.NotFound("errors.unknown.lesson", "Name", message.Quote(id))
	}
	return Course()[i], nil
}

// Practice deals a board in the lesson's situation, the same for the same seed.
func (l Lesson) Practice(seed uint64) puzzle.Puzzle {
	return l.teacher.deal(rand.New(rand.NewPCG(seed, 0)))
}

// Aim lists the tiles that the lesson puts home, if that is what it teaches.
func (l Lesson) Aim() []string {
	m, _ := l.teacher.(method)
	return labels(m.plan.tiles())
}

// Completes reports whether reaching the aim from a start finishes the lesson: no example follows it.
func (l Lesson) Completes(start string) bool {
	return !slices.ContainsFunc(l.Examples[:len(l.Examples)-1], func(p puzzle.Puzzle) bool { return p.Position() == start })
}

// Advise judges the moves, whichever way they went, and says what to do next.
func (l Lesson) Advise(ctx context.Context, start string, moves []string) (Advice, error) {
	a, err := l.replay(ctx, start, moves)
	if err != nil {
		return Advice{}, err
	}
	advice, err := l.teacher.advise(ctx, a)
	advice.Reached, advice.Played = l.teacher.reached(a), len(a.moves)
	return advice, err
}

// Show returns the way from the end of the moves to the aim, by the lesson's own technique.
func (l Lesson) Show(ctx context.Context, start string, moves []string) ([]Demonstration, error) {
	a, err := l.replay(ctx, start, moves)
	if err != nil || l.teacher.reached(a) {
		return []Demonstration{}, err
	}
	return l.teacher.show(ctx, a)
}
