package records

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Memory is a Store that lasts as long as the process.
type Memory struct {
	mu        sync.RWMutex
	documents map[[2]string]string
	results   map[string]Result
	tallies   map[[2]string]Tally
}

// NewMemory returns an empty Store.
func NewMemory() *Memory {
	return &Memory{documents: map[[2]string]string{}, results: map[string]Result{}, tallies: map[[2]string]Tally{}}
}

// Documents implements Store.
func (m *Memory) Documents(_ context.Context, player, prefix string) ([]Document, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	var found []Document
	for name, value := range m.documents {
		if name[0] == player && strings.HasPrefix(name[1], prefix) {
			found = append(found, Document{player, name[1], value})
		}
	}
	slices.SortFunc(found, func(a, b Document) int { return cmp.Compare(a.Key, b.Key) })
	return found, nil
}

// Document implements Store.
func (m *Memory) Document(_ context.Context, player, key string) (string, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.documents[[2]string{player, key}], nil
}

// Results implements Store.
func (m *Memory) Results(_ context.Context, query Query) ([]Result, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	var found []Result
	for _, result := range m.results {
		if !query.selects(result) {
			continue
		}
		if !query.WithMoves {
			result.Start, result.Goal, result.Log = "", "", ""
		}
		found = append(found, result)
	}
	slices.SortFunc(found, query.Order.compare)
	found = found[min(query.Offset, len(found)):]
	if query.Limit > 0 {
		found = found[:min(query.Limit, len(found))]
	}
	return found, nil
}

func (q Query) selects(r Result) bool {
	return strings.HasPrefix(r.ID, q.IDPrefix) && cmp.Or(q.Puzzle, r.Puzzle) == r.Puzzle && cmp.Or(q.Player, r.Player) == r.Player &&
		(r.Ranked || cmp.Or(q.Order, Recent) == Recent)
}

func (o Order) compare(a, b Result) int {
	time, length := cmp.Compare(a.TimeMS, b.TimeMS), cmp.Compare(a.Length, b.Length)
	date, id := a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)
	switch o {
	case ByTime:
		return cmp.Or(time, length, date, id)
	case ByMoves:
		return cmp.Or(length, time, date, id)
	default:
		return cmp.Or(-date, id)
	}
}

// Tallies implements Store.
func (m *Memory) Tallies(context.Context) ([]Tally, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Collect(maps.Values(m.tallies)), nil
}

// Tally implements Store.
func (m *Memory) Tally(_ context.Context, puzzle, player string) (Tally, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.tallies[[2]string{puzzle, player}], nil
}

// Commit implements Store.
func (m *Memory) Commit(_ context.Context, change Change) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, write := range change.Writes {
		if m.documents[[2]string{write.Player, write.Key}] != write.Old {
			return 0, ErrChanged
		}
	}
	for _, write := range change.Writes {
		if name := [2]string{write.Player, write.Key}; write.Value == "" {
			delete(m.documents, name)
		} else {
			m.documents[name] = write.Value
		}
	}
	added := 0
	for _, result := range change.Results {
		if _, known := m.results[result.ID]; known {
			continue
		}
		m.add(result)
		added++
	}
	if change.Removal != nil {
		m.remove(*change.Removal)
	}
	return added, nil
}

func (m *Memory) add(result Result) {
	m.results[result.ID] = result
	name := [2]string{result.Puzzle, result.Player}
	m.tallies[name] = m.tallies[name].Plus(TallyOf(result))
}

func (m *Memory) remove(removal Removal) {
	maps.DeleteFunc(m.documents, func(name [2]string, _ string) bool { return name[0] == removal.Player })
	maps.DeleteFunc(m.tallies, func(_ [2]string, tally Tally) bool { return tally.Player == removal.Player })
	for id, result := range m.results {
		switch {
		case result.Player != removal.Player:
		case removal.Into == "":
			delete(m.results, id)
		default:
			result.Player = removal.Into
			m.add(result)
		}
	}
}

// Close implements Store.
func (m *Memory) Close() error { return nil }
