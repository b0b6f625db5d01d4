package recall

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lintel/agents/memory"
	"lintel/designdocs"
	"lintel/internal/project"
)

// Roles are those that an entry can be for.
var Roles = []string{"pm", "architect", "analyst", "developer", "tester", "reviewer"}

// CheckRole refuses a role that no agent has. The empty one is everyone's.
func CheckRole(role string) error {
	if role != "" && !slices.Contains(Roles, strings.ToLower(role)) {
		return fmt.Errorf("there is no role %q; the roles are %s", role, strings.Join(Roles, ", "))
	}
	return nil
}

// ConflictError says that a new entry seems to contradict one that is there.
type ConflictError struct{ With memory.Entry }

func (e *ConflictError) Error() string {
	return fmt.Sprintf("it seems to contradict entry %s (%s)", e.With.ID, shown(e.With.Text, memory.MaxText))
}

// vet completes a new entry's tags, and refuses one that names nothing real or, unless forced, adds nothing or contradicts another.
func (m *Memory) vet(e *memory.Entry, force bool) error {
	e.Role = strings.ToLower(e.Role)
	if err := cmp.Or(CheckRole(e.Role), m.graph.place(e)); err != nil {
		return err
	}
	if others := m.index.Conflicts()(*e); len(others) > 0 && !force {
		return &ConflictError{others[0]}
	}
	for _, other := range m.index.Entries {
		switch {
		case other.ID != e.ID && (force || !e.Repeats(other)):
		case other.Demoted:
			return fmt.Errorf("entry %s says that, and was demoted as wrong", other.ID)
		default:
			return fmt.Errorf("entry %s says that already", other.ID)
		}
	}
	return nil
}

// writable refuses to replace a file that could not be read, or another file that goes by the same name here.
func (m *Memory) writable() error {
	_, err := project.Read(m.view, func(files fs.FS) (*memory.Index, error) {
		if _, err := fs.Stat(files, memory.File); err == nil && m.index.Namesake != "" {
			return nil, fmt.Errorf("on this file system %s would replace %s; rename that file", memory.File, m.index.Namesake)
		}
		return memory.Read(files)
	})
	return err
}

// save writes the file into the checkout, and then the ledger.
func (m *Memory) save(change func(*ledger)) error {
	err := m.writable()
	if err == nil && m.index.Text() != nil {
		err = designdocs.Save(m.view.Repo.Root, designdocs.Write{File: memory.File, Text: m.index.Text()})
	}
	if err == nil {
		_, err = updateLedger(m.view.Repo.Root, change)
	}
	return err
}

// Add writes a person's entry into the checkout, and returns it as written.
func (m *Memory) Add(e memory.Entry, force bool) (memory.Entry, error) {
	e.Added = m.now.Format(time.DateOnly)
	if err := m.vet(&e, force); err != nil {
		return e, err
	}
	if err := m.index.Add(e); err != nil {
		return e, err
	}
	e, _ = m.index.Find(e.ID)
	return e, m.save(func(l *ledger) { l.withdraw(e.ID); l.record("added", e, "") })
}

// Keep takes a waiting proposal into the checkout, or clears an entry of its demotion and strikes.
func (m *Memory) Keep(id string) (memory.Entry, error) {
	e, present := m.index.Find(id)
	what := "restored"
	if i := slices.IndexFunc(m.ledger.Waiting, func(p Proposal) bool { return p.ID == id }); !present && i < 0 {
		return e, unknown(id)
	} else if !present {
		if err := m.index.Add(m.ledger.Waiting[i].Entry); err != nil {
			return e, err
		}
		what = "added"
	}
	m.index.SetDemoted(id, false)
	e, _ = m.index.Find(id)
	return e, m.save(func(l *ledger) {
		l.withdraw(id)
		l.change(id, func(u *Usage) { u.Strikes = nil })
		l.record(what, e, "")
	})
}

func unknown(id string) error {
	return fmt.Errorf("no entry or proposal has the id %q; `lintel memory status` lists them", id)
}

// Import adds the entries that the file lacks, and returns them. A module that the project does not have becomes part of the text.
func (m *Memory) Import(entries []memory.Entry) (added []memory.Entry, err error) {
	added = []memory.Entry{}
	for _, e := range entries {
		if e.Module != "" && !m.graph.hasModule(e.Module) {
			if named, err := memory.New(e.Kind, e.Module+": "+e.Text); err == nil {
				e.ID, e.Text = named.ID, named.Text
			}
			e.Module = ""
		}
		if _, present := m.index.Find(e.ID); !present {
			e.Added = m.now.Format(time.DateOnly)
			if err := m.index.Add(e); err != nil {
				return nil, err
			}
			added = append(added, e)
		}
	}
	return added, m.save(func(l *ledger) {
		for _, e := range added {
			l.record("imported", e, "")
		}
	})
}

// Status is the memory at a glance.
type Status struct {
	File    string     `json:"file"`
	Entries int        `json:"entries"`
	Told    []Standing `json:"told"`   // what the work's prompt would hold, in order
	Others  []Standing `json:"others"` // found only by a search
	Bytes   int        `json:"bytes"`
	Budget  int        `json:"budget"`
	Waiting []Proposal `json:"waiting"`
	Caveat  string     `json:"caveat,omitempty"`
}

// Status says what some work would be told.
func (m *Memory) Status(work Work) Status {
	told, _ := m.Select(work)
	status := Status{File: memory.File, Entries: len(m.index.Entries), Told: append([]Standing{}, told...), Others: []Standing{}, Budget: Budget, Waiting: m.Waiting()}
	for _, s := range told {
		status.Bytes += len(s.Told()) + 1
	}
	for _, e := range m.index.Entries {
		if !slices.ContainsFunc(told, func(s Standing) bool { return s.Line == e.Line }) {
			status.Others = append(status.Others, m.standing(e))
		}
	}
	if m.index.Namesake != "" {
		status.Caveat = m.index.Namesake + " is not read, since the memory's name is " + memory.File + " in exactly those letters."
	}
	return status
}
