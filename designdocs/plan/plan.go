// Package plan reads autopilot's plan, a Markdown list of tasks, and edits its text in place.
// It never writes a file, runs a task's command, or chooses which task comes next.
package plan

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"lintel/internal/source"
)

// Where a plan is kept.
const (
	File        = ".lintel/plan.md"
	FeatureList = ".ai/feature_list.md"
)

// Files lists where a plan is looked for, in order.
var Files = []string{File, FeatureList}

// The limits of a plan. Past one, it has a fault that says so.
const (
	MaxSize         = 4 << 20
	MaxTasks        = 5000
	MaxDependencies = 100_000 // of all tasks together
	maxFaults       = 100
)

// Plan is a parsed plan. It never changes: each edit returns another.
type Plan struct {
	File   string
	Text   []byte
	Title  string
	Goal   string // the prose under the title
	Tasks  []Task
	Faults []Fault

	body   string // Text after its byte order mark, where spans count from
	index  func() source.Index
	byID   map[string]int
	groups map[string][]int // the tasks under a heading such as "P0: Core", by its first word
}

// Task is one piece of work. Its texts are plain, each on one line.
type Task struct {
	ID            string     `json:"id"`
	Title         string     `json:"title"`
	Description   string     `json:"description,omitempty"`
	Category      string     `json:"category,omitempty"`
	Complexity    string     `json:"complexity,omitempty"`
	Priority      Priority   `json:"priority,omitempty"`
	Status        Status     `json:"status,omitempty"` // empty if the plan gives no legal one
	Core          bool       `json:"core,omitempty"`
	DependsOn     []string   `json:"depends_on,omitempty"`
	Files         []string   `json:"files,omitempty"`
	Steps         []string   `json:"steps,omitempty"`
	Tests         []TestCase `json:"tests,omitempty"`
	Criteria      []string   `json:"criteria,omitempty"`
	Security      []string   `json:"security,omitempty"`
	Verify        string     `json:"verify,omitempty"` // a command from the repository: it needs trust
	BlockedReason string     `json:"blocked_reason,omitempty"`

	Heading source.Span `json:"-"`

	mentions []mention // where DependsOn is written
	level    int       // of its heading
	end      uint32
	entries  []entry
}

// TestCase is a row of a task's table of tests.
type TestCase struct {
	ID          string `json:"id,omitempty"`
	Description string `json:"description"`
	Type        string `json:"type,omitempty"`
	Status      string `json:"status,omitempty"`
}

// mention is a place that names a task as a dependency.
type mention struct {
	id string
	at source.Span
}

// Find returns the file that holds the project's plan, or the one that a new plan belongs in.
func Find(project fs.FS) (file string, found bool) {
	for _, file := range Files {
		if _, err := fs.Stat(project, file); err == nil {
			return file, true
		}
	}
	return File, false
}

// Load reads the project's plan. With none, the error is fs.ErrNotExist.
func Load(project fs.FS) (*Plan, error) {
	name, _ := Find(project)
	info, err := fs.Stat(project, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	file, err := project.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(name, text), nil
}

// Task returns the task with an id, in any letter case, or nil.
func (p *Plan) Task(id string) *Task {
	if i, ok := p.byID[idKey(id)]; ok {
		return &p.Tasks[i]
	}
	return nil
}

func idKey(id string) string { return strings.ToUpper(strings.ReplaceAll(id, " ", "")) }

// Waiting lists the task's dependencies that are not completed.
func (p *Plan) Waiting(task *Task) (ids []string) {
	for _, id := range task.DependsOn {
		if other := p.Task(id); other == nil || other.Status != Completed {
			ids = append(ids, id)
		}
	}
	return ids
}

// DependenciesAt returns the tasks that are named at a line and byte column, both from 0.
func (p *Plan) DependenciesAt(line, column int) (named []*Task) {
	offset := p.index().Offset([]byte(p.body), line, column, source.UTF8)
	for i := range p.Tasks {
		for _, mention := range p.Tasks[i].mentions {
			if mention.at.Contains(offset) {
				named = append(named, p.Task(mention.id))
			}
		}
	}
	return named
}

// TaskAt returns the task that a line, counted from 0, is part of, or nil.
func (p *Plan) TaskAt(line int) *Task {
	for i := range p.Tasks {
		if task := &p.Tasks[i]; p.index().Line(task.Heading.Start) <= line && line <= p.index().Line(task.end) {
			return task
		}
	}
	return nil
}

// Section returns a task as the plan writes it.
func (p *Plan) Section(task *Task) string { return p.body[task.Heading.Start:task.end] }

// Locate places a span of the plan.
func (p *Plan) Locate(at source.Span) source.Location { return p.index().Locate(p.File, at) }

// Fault is something that keeps a plan from being worked.
type Fault struct {
	At      source.Location
	Message string
	// Harmless marks a remark that does not stop the work.
	Harmless bool
}

func (f Fault) Error() string {
	return fmt.Sprintf("%s:%d: %s", f.At.File, f.At.Start.Line+1, f.Message)
}

// Err joins the faults that stop the work, one to a line.
func (p *Plan) Err() error {
	var faults []error
	for _, fault := range p.Faults {
		if !fault.Harmless {
			faults = append(faults, fault)
		}
	}
	return errors.Join(faults...)
}

func (p *Plan) fault(at source.Span, format string, args ...any) {
	if len(p.Faults) < maxFaults {
		p.Faults = append(p.Faults, Fault{At: p.Locate(at), Message: fmt.Sprintf(format, args...)})
	}
}

// remark takes up half of the room at most, so that remarks never hide a fault.
func (p *Plan) remark(at source.Span, format string, args ...any) {
	if len(p.Faults) < maxFaults/2 {
		p.fault(at, format, args...)
		p.Faults[len(p.Faults)-1].Harmless = true
	}
}
