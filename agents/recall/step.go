package recall

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"lintel/agents/memory"
	"lintel/internal/lazy"
	"lintel/internal/project"
)

const (
	skillBudget  = 2000 // bytes of the index of skills in a prompt
	maxProposals = 3    // from one task's agents, and as many from its failures
	maxCarried   = 10   // proposals that one task brings in
)

// Task says which step of a run the memory serves.
type Task struct {
	Run, Name string
	Work
	Reviewed bool   // its work is reviewed and merged; otherwise it only answers
	RunDir   string // holds the worktrees, whose paths are left out of what is remembered
	// Warn hears of trouble with the memory, which never fails a task.
	Warn func(error)
}

func (t Task) key() string { return t.Run + "/" + t.Name }

// Step is the memory's part in one step of a run. Its methods may be called from any goroutine.
type Step struct {
	Task

	mu        sync.Mutex // guards all below
	m         *Memory
	helped    map[string]bool   // the entries that bore on the work
	reminded  map[string]bool   // those brought up after a refusal that a later attempt could have heeded
	urged     map[string]bool   // those that came first
	disputes  map[string]string // the reason, by entry
	vetted    []string          // the proposals that the last reviewer saw or made
	proposals int
	lessons   int
	procedure *procedure
	accepted  bool
}

// Begin reads the memory as the step finds it.
func Begin(view *project.View, task Task) *Step {
	m, err := Open(view)
	if err != nil {
		task.Warn(err)
	}
	return &Step{Task: task, m: m, helped: map[string]bool{}, reminded: map[string]bool{}, urged: map[string]bool{}, disputes: map[string]string{}}
}

// update needs s.mu.
func (s *Step) update(change func(*ledger)) {
	if l, err := updateLedger(s.m.view.Repo.Root, change); err != nil {
		s.Warn(err)
	} else {
		s.m.ledger = l
	}
}

// Briefing is what one agent is told. Each text is one line.
type Briefing struct {
	Entries   []string
	More      int      // entries that did not fit
	Failures  []string // lessons of failed tasks that are not in the file yet
	Skills    []string
	Proposals []string // for a reviewer: what comes in with the work
	Reviewing bool
	Writing   bool
}

// Brief chooses what an agent in a role is told. A reviewer is one who judges this step's work.
func (s *Step) Brief(role string, reviewing bool) Briefing {
	s.mu.Lock()
	defer s.mu.Unlock()
	work := s.Work
	if work.Role = role; reviewing {
		work.Role = "" // it holds the author to the author's lessons too
	}
	chosen, more := s.m.Select(work)
	b := Briefing{More: more, Reviewing: reviewing, Writing: s.Reviewed && !reviewing}
	for _, e := range chosen {
		if !reviewing || isFor(e.Entry, role) || isFor(e.Entry, s.Role) {
			b.Entries = append(b.Entries, e.Told())
			s.helped[e.ID], s.urged[e.ID] = s.helped[e.ID] || e.related, e.Urgent > 0
		}
	}
	if reviewing {
		b.Proposals = s.toVet()
		return b
	}
	near := s.m.graph.around(s.Modules)
	for _, p := range slices.Backward(s.m.Waiting()) {
		if p.Observed && p.Holder != s.key() && isFor(p.Entry, role) && near(p.Entry) > 0 && len(b.Failures) < maxProposals {
			b.Failures = append(b.Failures, Standing{Entry: p.Entry}.Told())
		}
	}
	b.Skills = s.skillIndex()
	return b
}

// toVet lists what would come in with the work: this step's proposals, then those that no step holds.
func (s *Step) toVet() (lines []string) {
	if l, err := readLedger(s.m.view.Repo.Root); err == nil { // other tasks may have failed meanwhile
		s.m.ledger = l
	}
	var mine, others []Proposal
	for _, p := range s.m.Waiting() {
		if p.Holder == s.key() {
			mine = append(mine, p)
		} else if p.free(s.m.now) {
			others = append(others, p)
		}
	}
	s.vetted = nil
	for _, p := range append(mine, others...)[:min(len(mine)+len(others), maxCarried)] {
		s.vetted, lines = append(s.vetted, p.ID), append(lines, Standing{Entry: p.Entry}.Told())
	}
	if p := s.procedure; p != nil {
		p.vetted = true
		lines = append(lines, "["+p.Name+"] (skill) "+p.Description+" Steps: "+strings.Join(p.Steps, " / "))
	}
	return lines
}

func (s *Step) skillIndex() (lines []string) {
	index, err := Skills(s.m.view)
	if err != nil {
		s.Warn(err)
	}
	room := skillBudget
	for _, skill := range index.Match(s.Text) {
		line := shown(skill.Name, 64) + ": " + shown(skill.Description, memory.MaxText)
		// Those that `lintel setup` writes are about tools that a run does not have.
		if !strings.HasPrefix(skill.Name, "lintel-") && len(line) < room {
			lines, room = append(lines, line), room-len(line)-1
		}
	}
	return lines
}

// Waiting lists the proposals that are not in the file, oldest first.
func (m *Memory) Waiting() []Proposal {
	return slices.DeleteFunc(append([]Proposal{}, m.ledger.Waiting...), func(p Proposal) bool {
		_, present := m.index.Find(p.ID)
		return present
	})
}

// soleModule is the module that a lesson is about unless it says otherwise.
func (s *Step) soleModule(named string) string {
	if len(s.Modules) == 1 {
		return cmp.Or(named, s.Modules[0])
	}
	return named
}

var worktreePath = lazy.Compile(`(?:[A-Z]:)?[/\\][^\s"'(:]*steps[/\\]\d+[/\\]worktree[/\\]?`)

// portable takes the paths of worktrees out of text.
func (s *Step) portable(text string) string {
	if s.RunDir != "" { // which may have spaces in it
		text = strings.ReplaceAll(text, filepath.Join(s.RunDir, "steps"), "/steps")
	}
	return worktreePath.ReplaceAllString(text, "")
}
