package autopilot

import (
	"time"

	"lintel/designdocs/plan"
	"lintel/internal/stored"
)

// Entry is what one cycle did.
type Entry struct {
	Cycle int       `json:"cycle"`
	At    time.Time `json:"at"`
	Step
	Run        string      `json:"run,omitempty"`
	Note       string      `json:"note"` // a sentence or two for whoever comes next
	Moves      []Move      `json:"moves,omitempty"`
	Refusals   []string    `json:"refusals,omitempty"` // what Lintel, a reviewer or a tester found wrong
	Checks     int         `json:"checks,omitempty"`   // of compliance
	Violations []Violation `json:"violations,omitempty"`
}

// Move is a change of a task's status.
type Move struct {
	Task string      `json:"task"`
	From plan.Status `json:"from"`
	To   plan.Status `json:"to"`
}

func (h *home) log(entry Entry) error {
	return stored.Append(h.path(logFile), struct {
		Version int `json:"version"`
		Entry
	}{formatVersion, entry})
}

func (h *home) history() ([]Entry, error) { return stored.Lines[Entry](formatVersion, h.path(logFile)) }
