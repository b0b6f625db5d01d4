// Package runs keeps agent runs on disk, so that any process can show, answer,
// cancel, resume, apply or discard them. It never starts an agent or judges a
// result, and it changes the user's files only in [Store.Apply] and [Store.Write].
package runs

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"lintel/agents/backend"
)

// Status is where a run or a step stands.
type Status string

// The statuses. A run that was cancelled or interrupted has failed, and can be resumed like any other.
const (
	Running   Status = "running"
	Succeeded Status = "succeeded"
	Failed    Status = "failed"
	Applied   Status = "applied"
)

// formatVersion is that of a run's record, and of its questions.
const formatVersion = 1

// Job is what was asked for, in a form from which another process can carry on.
type Job struct {
	Workflow string   `json:"workflow"`
	Subject  string   `json:"subject"`           // a few words for lists
	Request  string   `json:"request,omitempty"` // the text to work from
	Modules  []string `json:"modules,omitempty"`
	// Downstream adds the generated modules that use what has changed in the contracts of Modules.
	Downstream bool     `json:"downstream,omitempty"`
	Targets    []string `json:"targets,omitempty"` // files, or places in them
	Yes        bool     `json:"yes,omitempty"`     // confirmations are given in advance
	From       string   `json:"from,omitempty"`    // a commit to start from, in place of what the user sees
	Into       string   `json:"into,omitempty"`    // a ref that follows the run's own, by fast-forward only
	// Owner names what started the run and merges its result, which is then not for the user to apply.
	Owner string          `json:"owner,omitempty"`
	Input json.RawMessage `json:"input,omitempty"` // whatever else the workflow needs
	// As is the id that the run is to have, from NewID, for a caller that must record it first.
	As string `json:"-"`
}

// Run is the record of one job.
type Run struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Job
	Agent     string            `json:"agent"`  // the one that does the main work
	Agents    map[string]string `json:"agents"` // by role
	Status    Status            `json:"status"`
	Cancelled bool              `json:"cancelled,omitempty"` // it failed because the user stopped it
	// Interrupted and RateLimited say that it failed because its process died, or because the model's provider refused for now.
	Interrupted bool      `json:"interrupted,omitempty"`
	RateLimited bool      `json:"rate_limited,omitempty"`
	Started     time.Time `json:"started"`
	Ended       time.Time `json:"ended,omitzero"`
	Attempts    int       `json:"attempts"` // the most that a step has made
	Resumes     int       `json:"resumes,omitempty"`
	backend.Usage
	Verified bool            `json:"verified"`           // a verify command passed on the result
	Files    []string        `json:"files,omitempty"`    // what applying would change; after a failure, unfinished work too
	Touches  []string        `json:"touches,omitempty"`  // the modules whose code or design it changes
	Problems []string        `json:"problems,omitempty"` // why it failed
	Warnings []string        `json:"warnings,omitempty"` // what the result breaks outside its scope
	Notes    []string        `json:"notes,omitempty"`    // what else the user should know
	Denied   []string        `json:"denied,omitempty"`   // tool calls that were refused, with the reason
	Commands []string        `json:"commands,omitempty"` // the shell commands that agents ran or asked to run
	Output   json.RawMessage `json:"output,omitempty"`   // what the workflow leaves for the job's owner
	Report   string          `json:"report,omitempty"`   // what the agents said, unchecked
	Log      string          `json:"log"`                // the file of progress lines; each step has its own transcript
	Steps    []*Step         `json:"steps"`
	// Replies are the user's answers to the workflow's own questions, which a resumed run does not ask again.
	Replies map[string]string `json:"replies,omitempty"`
	// Then is what resuming starts, once the result is applied and its designs approved, or in place of a run that found a design at fault.
	Then *Job    `json:"then,omitempty"`
	Next string  `json:"next,omitempty"` // the run that was started for Then
	Git  Objects `json:"git"`

	unreadable error // why a listed run has nothing but its id
}

// Objects are the commits that hold a run's work.
type Objects struct {
	Base   string `json:"base"`   // what the user saw
	Result string `json:"result"` // Base with every finished step merged in
}

// Step is one task for an agent, or one run of a command, in a worktree of its own.
type Step struct {
	Number   int             `json:"number"`
	Name     string          `json:"name"` // unique in its run
	Agent    string          `json:"agent,omitempty"`
	Status   Status          `json:"status"`
	Attempts int             `json:"attempts,omitempty"`
	Verified bool            `json:"verified,omitempty"`
	Reviewed string          `json:"reviewed,omitempty"` // the commit that the reviewer approved
	Files    []string        `json:"files,omitempty"`    // what the agent changed
	Problems []string        `json:"problems,omitempty"` // with the latest attempt
	Refusals []string        `json:"refusals,omitempty"` // the problems with every attempt
	Report   string          `json:"report,omitempty"`
	Answer   json.RawMessage `json:"answer,omitempty"` // given through a tool
	Log      string          `json:"log"`
	Turn     Turn            `json:"turn,omitempty"`
	Git      StepObjects     `json:"git"`
}

// Turn says what a step's worktree holds, should its process die.
type Turn string

// The turns. Outside them the worktree holds nothing that a checkpoint lacks.
const (
	Writing   Turn = "writing"   // the agent is at work, and all that changes is its own
	Submitted Turn = "submitted" // the agent has finished, and its checkpoint awaits a verdict
)

// StepObjects are the commits that hold a step's work.
type StepObjects struct {
	From     string `json:"from"`               // the run's result when the step began
	Prepared string `json:"prepared,omitempty"` // From with Lintel's own changes
	Given    string `json:"given,omitempty"`    // the worktree as the agent received it
	Result   string `json:"result,omitempty"`   // Prepared with the agent's changes to Given
}

// Ref is the run's integration ref, which keeps its result.
func (r *Run) Ref() string { return "refs/lintel/runs/" + r.ID }

func (r *Run) stepRef(step *Step) string {
	return fmt.Sprintf("refs/lintel/steps/%s-%d", r.ID, step.Number)
}

// Step returns the step of that name, or nil.
func (r *Run) Step(name string) *Step {
	if i := slices.IndexFunc(r.Steps, func(s *Step) bool { return s.Name == name }); i >= 0 {
		return r.Steps[i]
	}
	return nil
}

// Ready reports whether the run has a result that can be applied.
func (r *Run) Ready() bool { return r.Status == Succeeded && len(r.Files) > 0 && r.Owner == "" }

// Unanswered is the reason in [Run.Denied] for a call whose question got no answer.
const Unanswered = "the question was not answered"

// Resumable reports whether resuming the run would do something.
func (r *Run) Resumable() bool {
	return r.unreadable == nil && r.Next == "" && (r.Status == Failed || r.Status == Applied && r.Then != nil)
}

// Outcome is the status in words, which say so when code was not verified.
func (r *Run) Outcome() string {
	if r.Status != Running && r.Status != Failed && len(r.Files) > 0 && !r.Verified && r.Then == nil {
		return string(r.Status) + " (unverified)"
	}
	return string(r.Status)
}
