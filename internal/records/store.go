// Package records keeps what players have done: results, and small documents such as settings and
// games in progress. It knows no rules of the games; a Store holds the data.
package records

import (
	"context"
	"errors"
	"time"
)

// Store is all that a place of storage must do. It has no open transactions, so that IndexedDB can
// be one. Implementations are safe for concurrent use and pass the tests of package storetest.
type Store interface {
	// Documents lists a player's documents whose keys begin with prefix, in order of key.
	Documents(ctx context.Context, player, prefix string) ([]Document, error)
	// Document returns one value, or "" if there is none.
	Document(ctx context.Context, player, key string) (string, error)
	Results(ctx context.Context, query Query) ([]Result, error)
	// Tallies has an entry for each puzzle and player with a result, in no particular order.
	Tallies(ctx context.Context) ([]Tally, error)
	// Tally is one of those entries, or the zero Tally.
	Tally(ctx context.Context, puzzle, player string) (Tally, error)
	// Commit applies all of a change, durably, or none of it. It skips results whose ID is stored
	// already, and returns how many it added. It fails with ErrChanged if a Write is out of date.
	Commit(ctx context.Context, change Change) (added int, err error)
	Close() error
}

// ErrChanged means that a document is no longer what its writer read.
var ErrChanged = errors.New("the records were changed by someone else")

// Document is a JSON value that belongs to a player, or to the device if Player is "".
type Document struct {
	Player, Key, Value string
}

// Write replaces a document that still has the value Old. An empty value is no document.
type Write struct {
	Document
	Old string
}

// Change is what one Commit does.
type Change struct {
	Writes  []Write
	Results []Result
	// Removal, if there is one, is applied last.
	Removal *Removal
}

// Removal takes all documents and results away from a player. The results go to the player Into,
// or are deleted if that is "".
type Removal struct {
	Player, Into string
}

// Result is a game that has ended. Once it is stored, only a Removal changes it.
type Result struct {
	ID       string    `json:"id"`
	Player   string    `json:"player"`
	Puzzle   string    `json:"puzzle"`
	Date     time.Time `json:"date"` // in UTC, to the millisecond
	TimeMS   int64     `json:"time_ms"`
	Length   int       `json:"length"`
	Metric   string    `json:"metric"`
	Finished bool      `json:"finished"`
	Assisted bool      `json:"assisted"`
	Ranked   bool      `json:"ranked"`
	Start    string    `json:"start"`
	Goal     string    `json:"goal"`
	Log      string    `json:"log"`
}

// Order says which results a Query finds, and how they are sorted. Ties go to the earlier result,
// then to the lower ID.
type Order string

// The orders.
const (
	ByTime  Order = "time"   // ranked results, by time and then length
	ByMoves Order = "moves"  // ranked results, by length and then time
	Recent  Order = "recent" // all results, the latest first; also the meaning of ""
)

// Query selects results. A zero field selects everything.
type Query struct {
	IDPrefix, Puzzle, Player string
	Order                    Order
	Offset, Limit            int
	WithMoves                bool // otherwise Start, Goal and Log are left empty
}

// Tally sums up one player's results on one puzzle.
type Tally struct {
	Puzzle, Player            string
	Results, Finished, Ranked int
	BestTimeMS                int64 // of the ranked results, if there are any
	BestLength                int
	Latest                    time.Time
}

// TallyOf is the tally of a single result.
func TallyOf(r Result) Tally {
	t := Tally{Puzzle: r.Puzzle, Player: r.Player, Results: 1, Latest: r.Date}
	if r.Finished {
		t.Finished = 1
	}
	if r.Ranked {
		t.Ranked, t.BestTimeMS, t.BestLength = 1, r.TimeMS, r.Length
	}
	return t
}

// Plus is the tally of the results of both, under the puzzle and player of other.
func (t Tally) Plus(other Tally) Tally {
	sum := other
	switch {
	case other.Ranked == 0:
		sum.BestTimeMS, sum.BestLength = t.BestTimeMS, t.BestLength
	case t.Ranked > 0:
		sum.BestTimeMS, sum.BestLength = min(t.BestTimeMS, other.BestTimeMS), min(t.BestLength, other.BestLength)
	}
	sum.Results += t.Results
	sum.Finished += t.Finished
	sum.Ranked += t.Ranked
	if t.Latest.After(sum.Latest) {
		sum.Latest = t.Latest
	}
	return sum
}

// Update commits the change that plan works out from the store, and plans again for as long as
// someone else gets in first. It returns how many results were added.
func Update(ctx context.Context, store Store, plan func(*Change) error) (int, error) {
	for ctx.Err() == nil {
		var change Change
		err := plan(&change)
		if err != nil || len(change.Writes)+len(change.Results) == 0 && change.Removal == nil {
			return 0, err
		}
		if added, err := store.Commit(ctx, change); !errors.Is(err, ErrChanged) {
			return added, err
		}
	}
	return 0, ctx.Err()
}
