// Package recall puts a project's memory to work: it chooses by the code graph what a task is told,
// searches past runs, and learns from how tasks end. What it learns in a run it returns as text for
// the run's result; it never writes into the checkout but for a person's own command.
package recall

import (
	"cmp"
	"io/fs"
	"math"
	"slices"
	"strings"
	"time"

	"lintel/agents/memory"
	"lintel/agents/memory/words"
	"lintel/agents/skills"
	"lintel/internal/plain"
	"lintel/internal/project"
)

const (
	// Budget is the most bytes of entries in a prompt.
	Budget = 4000
	// maxStrikes is how many tasks must find a lesson wrong before it is demoted.
	maxStrikes = 3
	// urgentTasks is for how many tasks an entry comes first after its failure came back.
	urgentTasks = 3
)

// Memory is a project's entries at one moment, with how they have fared. It is for one goroutine.
type Memory struct {
	view   *project.View
	index  *memory.Index
	ledger *ledger
	graph  *graph
	now    time.Time
}

// Open reads the memory as a view has it, and writes nothing. With an error it still returns all that it could read.
func Open(view *project.View) (*Memory, error) {
	index, unreadable := project.Read(view, memory.Read)
	if unreadable != nil {
		index = memory.Parse(nil)
	}
	ledger, err := readLedger(view.Repo.Root)
	return &Memory{view, index, ledger, &graph{view: view}, time.Now()}, cmp.Or(unreadable, err)
}

// Skills returns the index of a project's skills.
func Skills(view *project.View) (skills.Index, error) {
	return project.Read(view, func(files fs.FS) (skills.Index, error) { return skills.Read(files), nil })
}

// OpenSkill returns a skill's instructions, or one of its files.
func OpenSkill(view *project.View, name, file string) (skills.Detail, error) {
	return project.Read(view, func(files fs.FS) (skills.Detail, error) { return skills.Open(files, name, file) })
}

// Standing is an entry with how it has fared, and its rank for some work.
type Standing struct {
	memory.Entry
	Usage
	Rank      float64  `json:"rank"`
	Gone      string   `json:"gone,omitempty"`      // what it names that the project no longer has
	Conflicts []string `json:"conflicts,omitempty"` // the ids of entries that it seems to contradict

	related bool // the work's own words are like it
}

// disproved reports whether the evidence calls for a demotion. A person's preferences, constraints and pins are never demoted.
func (s Standing) disproved() bool {
	return len(s.Strikes) >= maxStrikes && !s.Pinned && (s.Kind == memory.Lesson || s.Kind == memory.Note)
}

func (m *Memory) standing(e memory.Entry) Standing {
	s := Standing{Entry: e, Usage: m.ledger.Usage[e.ID], Gone: m.graph.gone(e), Rank: 1}
	if e.Kind == memory.Lesson || e.Kind == memory.Note { // the others do not age
		s.Rank = 0.9 * m.freshness(s) * (1 + math.Log1p(float64(s.Uses))/2) * math.Pow(0.5, float64(len(s.Strikes)))
	} else {
		s.Rank = 3
	}
	if s.Gone != "" {
		s.Rank /= 4
	}
	return s
}

func (m *Memory) freshness(s Standing) float64 {
	last, _ := time.ParseInLocation(time.DateOnly, s.Added, time.Local)
	if s.LastUsed.After(last) {
		last = s.LastUsed
	}
	if last.IsZero() {
		return 0.5
	}
	return math.Exp(-0.05 * max(math.Floor(m.now.Sub(last).Hours()/24), 0))
}

// Told is the entry as an agent is told it.
func (s Standing) Told() string {
	line := "[" + s.ID + "] (" + s.Tags() + ") " + shown(s.Text, memory.MaxText)
	if s.Urgent > 0 {
		line += " [this failure has come back]"
	}
	if s.Gone != "" {
		line += " [may be out of date: " + shown(s.Gone, 100) + " is gone]"
	}
	if len(s.Strikes) > 0 {
		line += " [disputed]"
	}
	if len(s.Conflicts) > 0 {
		line += " [seems to contradict " + s.Conflicts[0] + "]"
	}
	return line
}

// Work is what entries are chosen for. With no role or no modules, those of any will do.
type Work struct {
	Role    string
	Modules []string
	Text    string
}

// Select returns, best first, the entries that bear on some work and fit the budget, and how many more did not fit.
func (m *Memory) Select(work Work) (chosen []Standing, more int) {
	var fitting []Standing
	task, near, seen := words.Of(work.Text), m.graph.around(work.Modules), map[string]bool{}
	for _, e := range m.index.Entries {
		if seen[e.ID] || e.Demoted || !isFor(e, work.Role) {
			continue
		}
		if nearness := near(e); nearness > 0 {
			s := m.standing(e)
			s.Rank, s.related, seen[e.ID] = s.Rank*nearness, words.Of(e.Text).Within(task) >= 0.4, true
			if s.related {
				s.Rank += 0.5
			}
			if !s.disproved() {
				fitting = append(fitting, s)
			}
		}
	}
	slices.SortStableFunc(fitting, func(a, b Standing) int {
		return cmp.Or(b.precedence()-a.precedence(), cmp.Compare(b.Rank, a.Rank), b.Line-a.Line)
	})
	room, conflicts := Budget, m.index.Conflicts()
	for _, s := range fitting {
		if room < 0 {
			break
		}
		s.Conflicts = ids(conflicts(s.Entry))
		if room -= len(s.Told()) + 1; room >= 0 {
			chosen = append(chosen, s)
		}
	}
	return chosen, len(fitting) - len(chosen)
}

func (s Standing) precedence() int {
	switch {
	case s.Pinned:
		return 2
	case s.Urgent > 0:
		return 1
	}
	return 0
}

func isFor(e memory.Entry, role string) bool {
	return e.Role == "" || role == "" || strings.EqualFold(e.Role, role)
}

func ids(entries []memory.Entry) (ids []string) {
	for _, e := range entries {
		ids = append(ids, e.ID)
	}
	return ids
}

// shown makes any text one bounded line in which nothing is hidden.
func shown(text string, most int) string { return words.Cut(plain.Text(words.Cut(text, most)), most) }
