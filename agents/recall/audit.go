package recall

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"lintel/agents/memory"
	"lintel/internal/plain"
)

// Problem is something wrong with an entry.
type Problem struct {
	memory.Entry
	Code     string `json:"code"`
	Message  string `json:"message"`
	Prunable bool   `json:"prunable"` // removing the entry needs no judgement
}

// Audit lists, by line, the entries that need attention.
func (m *Memory) Audit() []Problem {
	problems, conflicts, first := []Problem{}, m.index.Conflicts(), map[string]int{}
	for _, e := range m.index.Entries {
		s := m.standing(e)
		report := func(code string, prunable bool, format string, args ...any) {
			problems = append(problems, Problem{e, code, fmt.Sprintf(format, args...), prunable && !e.Pinned})
		}
		if line, seen := first[e.ID+e.Tags()]; seen {
			report("duplicate", true, "it repeats line %d", line)
			continue
		}
		switch first[e.ID+e.Tags()] = e.Line; {
		case e.Demoted:
			report("demoted", true, "it was demoted, and no task is told of it")
			continue
		case len(s.Strikes) > 0:
			report("disputed", s.disproved(), "%s found it wrong: %s", plain.Count(len(s.Strikes), "task"), s.Strikes[len(s.Strikes)-1].Reason)
		}
		if s.Gone != "" {
			report("gone", e.Kind == memory.Lesson || e.Kind == memory.Note, "%s is gone", s.Gone)
		}
		for _, other := range conflicts(e) {
			if other.Line < e.Line {
				report("conflict", false, "it seems to contradict line %d (%s)", other.Line, other.Text)
			}
		}
		if err := CheckRole(e.Role); err != nil {
			report("role", false, "%v", err)
		}
		if utf8.RuneCountInString(e.Text) > memory.MaxText {
			report("long", false, "a prompt holds only its first %d characters", memory.MaxText)
		}
	}
	return problems
}

// Prunable returns the entries and proposals with some ids or, given none, the entries that the audit says can go.
func (m *Memory) Prunable(wanted []string) (entries []memory.Entry, err error) {
	entries = []memory.Entry{}
	if len(wanted) == 0 {
		for _, p := range m.Audit() {
			if p.Prunable {
				entries = append(entries, p.Entry)
			}
		}
		return slices.Compact(entries), nil
	}
	all := slices.Clone(m.index.Entries)
	for _, p := range m.Waiting() {
		all = append(all, p.Entry)
	}
	for _, id := range wanted {
		if !slices.Contains(ids(all), id) {
			return nil, unknown(id)
		}
	}
	return slices.DeleteFunc(all, func(e memory.Entry) bool { return !slices.Contains(wanted, e.ID) }), nil
}

// Prune removes what Prunable returned, unless the file has changed there since.
func (m *Memory) Prune(entries []memory.Entry) error {
	written := slices.DeleteFunc(slices.Clone(entries), func(e memory.Entry) bool { return e.Line == 0 })
	if slices.ContainsFunc(written, func(e memory.Entry) bool { return !slices.Contains(m.index.Entries, e) }) {
		return errors.New(memory.File + " has changed meanwhile, so nothing was removed")
	}
	m.index.Remove(written...)
	return m.save(func(l *ledger) {
		for _, e := range entries {
			if _, repeated := m.index.Find(e.ID); !repeated {
				delete(l.Usage, e.ID)
			}
			l.withdraw(e.ID)
			l.record("pruned", e, "")
		}
	})
}
