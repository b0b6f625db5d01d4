// Package runs keeps agent runs on disk, so that any process can show, apply or
// discard them. It never starts an agent or judges a result, and it changes the
// user's files only in [Store.Apply] and [Store.Write].
package runs

import "time"

// Status is where a run stands.
type Status string

// The statuses.
const (
	Running   Status = "running"
	Succeeded Status = "succeeded"
	Failed    Status = "failed"
	Applied   Status = "applied"
)

const formatVersion = 1

// Run is the record of one agent job.
type Run struct {
	Version  int       `json:"version"`
	ID       string    `json:"id"`
	Workflow string    `json:"workflow"`
	Subject  string    `json:"subject"` // the module, or what was assessed
	Agent    string    `json:"agent"`
	Status   Status    `json:"status"`
	Started  time.Time `json:"started"`
	Ended    time.Time `json:"ended,omitzero"`
	Attempts int       `json:"attempts"`
	CostUSD  float64   `json:"cost_usd,omitempty"`
	Verified bool      `json:"verified"`           // a verify command passed on the result
	Files    []string  `json:"files,omitempty"`    // what applying would change
	Problems []string  `json:"problems,omitempty"` // why it failed
	Warnings []string  `json:"warnings,omitempty"` // what the result breaks outside its scope
	Denied   []string  `json:"denied,omitempty"`   // tool calls that were refused, with the reason
	Report   string    `json:"report,omitempty"`   // the agent's last message, unchecked
	Log      string    `json:"log"`                // the transcript's file
	Git      Objects   `json:"git"`
}

// Objects are the git objects that hold a run's work.
type Objects struct {
	Base     string `json:"base"`     // commit: what the user saw
	Prepared string `json:"prepared"` // tree: Base with Lintel's own changes
	Given    string `json:"given"`    // tree: the worktree as the agent received it
	Result   string `json:"result"`   // commit: Prepared with the agent's changes to Given
}

// Ref is the git ref that keeps the run's result.
func (r *Run) Ref() string { return "refs/lintel/runs/" + r.ID }

// Ready reports whether the run has a result that can be applied.
func (r *Run) Ready() bool { return r.Status == Succeeded && len(r.Files) > 0 }

// Outcome is the status in words, which say so when a result was not verified.
func (r *Run) Outcome() string {
	if r.Status != Running && r.Status != Failed && len(r.Files) > 0 && !r.Verified {
		return string(r.Status) + " (unverified)"
	}
	return string(r.Status)
}
