package autopilot

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/plain"
)

// Action is a kind of step.
type Action string

// The actions.
const (
	Begin       Action = "begin"
	TakeEdits   Action = "take-edits"
	TakeDesigns Action = "take-designs"
	TakeAnswer  Action = "take-answer"
	Settle      Action = "settle" // act on a run that has ended
	Interview   Action = "interview"
	Divide      Action = "divide" // requirements into tasks
	Develop     Action = "develop"
	Test        Action = "test"
	Ask         Action = "ask"
	Wait        Action = "wait"
	Halt        Action = "stop"
)

// Step is what a cycle does, and why.
type Step struct {
	Action Action `json:"action"`
	Task   string `json:"task,omitempty"`
	Role   string `json:"role,omitempty"` // of the agent that it starts
	Why    string `json:"why"`

	stop *Stop // for Halt; for Wait, what a loop that cannot wait stops with
}

func halt(reason Reason, format string, args ...any) Step {
	return stopFor(&Stop{Reason: reason, Detail: fmt.Sprintf(format, args...)})
}

func stopFor(stop *Stop) Step { return Step{Action: Halt, Why: stop.Detail, stop: stop} }

// router picks the next step. It is a function of the position and of ripple alone.
type router struct {
	*position
	only    string
	overlap func(a, b *plan.Task) bool
}

func (r router) route() Step {
	switch {
	case r.halt != nil:
		return stopFor(r.halt)
	case r.tip != "" && r.edit != nil:
		return Step{Action: TakeEdits, Why: "the plan was edited in the checkout"}
	case r.tip != "" && r.approvals != r.Approvals:
		return Step{Action: TakeDesigns, Why: "the approvals changed in the checkout"}
	}
	if id, found := r.answered(); found {
		return Step{Action: TakeAnswer, Task: id, Why: "a question was answered"}
	}
	jobs := r.jobs()
	for _, id := range slices.Sorted(maps.Keys(jobs)) {
		if job := jobs[id]; !r.busy[job.Run] && needsSettling(job, r.runs[job.Run]) {
			return Step{Action: Settle, Task: id, Why: "run " + job.Run + " has ended"}
		}
	}
	if r.now.Before(r.NotBefore) {
		return Step{Action: Wait, Why: "the model's provider is limiting requests; the next try is at " + r.NotBefore.Format(time.TimeOnly)}
	}
	if d := r.Draft; d != nil && r.only == "" && len(d.Questions) == 0 && !r.busy[d.Run] {
		if d.Brief == nil {
			return Step{Action: Interview, Role: agents.Manager, Why: "the goal has no requirements yet"}
		}
		return Step{Action: Divide, Role: agents.Architect, Why: "the requirements have no tasks yet"}
	}
	return r.routeTasks()
}

// needsSettling is false for a run that is to be begun or resumed.
func needsSettling(job *job, run *runs.Run) bool {
	return run != nil && !run.Interrupted && !run.Cancelled && (!run.RateLimited || job.Waited <= run.Resumes)
}

// urgency orders the statuses that call for work.
var urgency = map[plan.Status]int{plan.Regression: 1, plan.Bug: 2, plan.InProgress: 3, plan.Testing: 4, plan.Pending: 5}

// lookAhead bounds the pending tasks whose ripples are compared in one cycle.
const lookAhead = 32

func (r router) routeTasks() Step {
	var due, running, unmerged []*plan.Task
	var tasks []plan.Task
	if r.plan() != nil {
		tasks = r.plan().Tasks
	}
	for i := range tasks {
		task, record := &tasks[i], r.peek(tasks[i].ID)
		if urgency[task.Status] > 0 && task.Status != plan.Pending {
			unmerged = append(unmerged, task)
		}
		switch {
		case r.busy[record.Run]:
			running = append(running, task)
		case urgency[task.Status] == 0, r.only != "" && task.ID != r.only && record.For != r.only:
		case task.Status != plan.Pending || len(r.plan().Waiting(task)) == 0:
			due = append(due, task)
		}
	}
	slices.SortStableFunc(due, func(a, b *plan.Task) int {
		return cmp.Or(cmp.Compare(urgency[a.Status], urgency[b.Status]), cmp.Compare(a.Priority.Rank(), b.Priority.Rank()))
	})
	var held string
	for _, task := range due[:min(len(due), len(unmerged)+lookAhead)] {
		obstacle := r.obstacle(task, running, unmerged)
		if obstacle == "" {
			return r.stepFor(task)
		}
		held = cmp.Or(held, "; "+task.ID+" waits, since "+obstacle)
	}
	if len(running) > 0 {
		return Step{Action: Wait, Why: "agents are at work on " + listIDs(running) + held}
	}
	return r.idle(tasks, held)
}

// obstacle says why a task cannot be worked on now, or nothing if it can.
func (r router) obstacle(task *plan.Task, running, unmerged []*plan.Task) string {
	record := r.peek(task.ID)
	if len(running) >= r.settings.Agents.Parallel {
		return fmt.Sprintf("agents.parallel is %d", r.settings.Agents.Parallel)
	}
	if owner := r.plan().Task(record.For); owner != nil && (task.Status == plan.Testing || owner.Status != plan.Testing) {
		return "it is mended and tested together with " + owner.ID
	}
	for _, other := range running {
		switch theirs := r.peek(other.ID); {
		case cmp.Or(theirs.For, other.ID) == cmp.Or(record.For, task.ID):
			return "it builds on the same work as " + other.ID
		case task.Status == plan.Testing && other.Status == plan.Testing:
			return "tasks are tested and merged one at a time"
		}
	}
	rivals := running
	switch {
	case task.Status == plan.Testing:
		for _, rider := range r.riders(r.plan(), task.ID) {
			if rider.Status != plan.Testing {
				return "it broke " + rider.ID + ", which is mended first"
			}
		}
		return ""
	case task.Status == plan.Pending && r.only == "":
		rivals = unmerged
		for _, other := range slices.Concat(running, unmerged) {
			if theirs := r.peek(other.ID); theirs.Regressed && (r.busy[theirs.Run] || r.busy[r.peek(theirs.For).Run]) {
				return "the regression of " + other.ID + " goes first"
			}
		}
	}
	for _, other := range rivals {
		if r.overlap(task, other) {
			return "its ripple overlaps that of " + other.ID
		}
	}
	return ""
}

var reasons = map[plan.Status]string{
	plan.Regression: "it was completed and is now broken, and regressions go first",
	plan.Bug:        "it has a bug, and bugs go before other work",
	plan.InProgress: "it is in progress",
	plan.Testing:    "it is written, and has not passed its tests",
	plan.Pending:    "it is the first pending task, by priority, whose dependencies are completed",
}

func (r router) stepFor(task *plan.Task) Step {
	if task.Status == plan.Testing {
		return Step{Action: Test, Task: task.ID, Role: agents.Tester, Why: reasons[task.Status]}
	}
	return Step{Action: Develop, Task: task.ID, Role: agents.Developer, Why: reasons[task.Status]}
}

// idle is the step for when no task is running and none can start.
func (r router) idle(tasks []plan.Task, held string) Step {
	if r.Draft != nil && r.busy[r.Draft.Run] {
		return Step{Action: Wait, Why: "the plan is being drafted"}
	}
	if r.only != "" {
		if task := r.plan().Task(r.only); task != nil && task.Status == plan.Completed {
			return halt(TaskCompleted, "%s is completed", task.ID)
		}
	}
	open := 0
	for _, task := range tasks {
		if task.Status == plan.Blocked && r.peek(task.ID).Question == nil {
			return Step{Action: Ask, Task: task.ID, Why: "it is blocked, and nothing else can be done"}
		}
		if task.Status != plan.Completed {
			open++
		}
	}
	switch asked := len(r.questions()); {
	case asked > 0:
		step := halt(NeedsAnswer, "all that is left needs an answer; `lintel autopilot interact` shows %s", plain.Count(asked, "question"))
		step.Action = Wait
		return step
	case len(tasks) == 0:
		return halt(NoPlan, "%v", ErrNoPlan)
	case open > 0:
		return halt(Unclear, "no task can be worked on, with %d not completed%s", open, held)
	}
	return halt(Completed, "every task is completed; `git merge %s` takes the work", Branch)
}

func listIDs(tasks []*plan.Task) string {
	var ids []string
	for _, task := range tasks {
		ids = append(ids, task.ID)
	}
	return strings.Join(ids, ", ")
}
