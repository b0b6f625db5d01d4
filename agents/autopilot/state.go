package autopilot

import (
	"time"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
)

const formatVersion = 1

// state is all that the loop remembers besides the plan. Saving it is what makes a cycle happen: the
// branch is moved to Tip afterwards, by the next loop if this one dies first.
type state struct {
	Version int    `json:"version"`
	Root    string `json:"root"`
	GitDir  string `json:"git_dir"` // that the repository's working trees share, as they do the branch

	Tip    string `json:"tip"`
	Before string `json:"before,omitempty"` // where the branch is until it has moved to Tip
	Code   string `json:"code"`             // the newest commit that changed more than the loop's own records

	Source string   `json:"source,omitempty"` // the checkout's branch on which this one builds
	Copied []string `json:"copied,omitempty"` // the designs, approvals and settings that it has had from the checkout

	Follows   string  `json:"follows"`   // the checkout's branch, from which alone edits are taken
	Taken     taken   `json:"taken"`     // the checkout's plan when it was last read
	Approvals string  `json:"approvals"` // and its approvals
	Latched   Latches `json:"latched"`

	Last    Entry   `json:"last"`
	CostUSD float64 `json:"cost_usd"`
	Shift   shift   `json:"shift"`
	Stop    *Stop   `json:"stop,omitempty"` // nil from a start until the next stop

	NotBefore time.Time `json:"not_before,omitzero"` // no agent starts until then
	Limited   int       `json:"limited,omitempty"`   // rate limits in a row

	Draft *draft             `json:"draft,omitempty"`
	Tasks map[string]*record `json:"tasks"`
}

// Latches are the facts that are written once.
type Latches struct {
	PlanFile     string `json:"plan_file,omitempty"`
	ProjectType  string `json:"project_type,omitempty"`
	TechStack    string `json:"tech_stack,omitempty"`
	InitialTasks int    `json:"initial_tasks,omitempty"`
}

// shift is what has been used since a person last started the loop.
type shift struct {
	Began    time.Time `json:"began"`
	Cycles   int       `json:"cycles"`
	CostUSD  float64   `json:"cost_usd"`
	Setbacks int       `json:"setbacks"` // since a task was completed or a question answered
	Crashes  int       `json:"crashes"`  // runs in a row that ended with no verdict
}

// job is the run that is working for a task or for the draft. Its id is saved before it begins.
type job struct {
	Run    string  `json:"run,omitempty"`
	Paid   float64 `json:"paid,omitempty"`   // how much of its cost has been counted
	Waited int     `json:"waited,omitempty"` // the number of the try whose rate limit has been noted
}

// record is what the plan does not say of a task.
type record struct {
	job
	Tested string `json:"tested,omitempty"` // a digest of the code and the task that its test run was given

	Work  stack        `json:"work,omitzero"`  // reviewed, and not yet merged
	Draft agents.Draft `json:"draft,omitzero"` // not reviewed, or found wanting
	// Regressed says that it was completed once. For is the task whose unmerged work broke it, with which it is mended and merged.
	Regressed bool   `json:"regressed,omitempty"`
	For       string `json:"for,omitempty"`

	Problems []string       `json:"problems,omitempty"`
	Denied   []string       `json:"denied,omitempty"`   // the tool calls that its last developer was refused
	Failures int            `json:"failures,omitempty"` // since it was last completed or a person answered
	Question *runs.Question `json:"question,omitempty"`
	Gated    bool           `json:"gated,omitempty"` // the question is settled by an approval too
	Said     []exchange     `json:"said,omitempty"`

	Untested bool     `json:"untested,omitempty"` // it was completed with no command or test run
	Files    []string `json:"files,omitempty"`    // that its merged work changed
	CostUSD  float64  `json:"cost_usd,omitempty"`
}

type exchange struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

// record returns a task's record, to be changed.
func (s *state) record(id string) *record {
	if s.Tasks[id] == nil {
		s.Tasks[id] = &record{}
	}
	return s.Tasks[id]
}

var noRecord record

// peek returns a task's record, to be read.
func (s *state) peek(id string) *record {
	if r := s.Tasks[id]; r != nil {
		return r
	}
	return &noRecord
}

// jobs returns those under way by task; the draft's is under "".
func (s *state) jobs() map[string]*job {
	jobs := map[string]*job{}
	if s.Draft != nil && s.Draft.Run != "" {
		jobs[""] = &s.Draft.job
	}
	for id, r := range s.Tasks {
		if r.Run != "" {
			jobs[id] = &r.job
		}
	}
	return jobs
}

// riders returns the tasks that are being mended on top of a task's work, in the plan's order.
func (s *state) riders(live *plan.Plan, id string) (tasks []*plan.Task) {
	for i := range live.Tasks {
		if s.peek(live.Tasks[i].ID).For == id {
			tasks = append(tasks, &live.Tasks[i])
		}
	}
	return tasks
}
