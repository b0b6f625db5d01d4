package wire

import "go.lsp.dev/protocol"

// Board is where autopilot stands in a project.
type Board struct {
	State     string             `json:"state"`   // none, idle, running, asking, paused, stopped or completed
	Summary   string             `json:"summary"` // the state, progress and cost in a few words
	Notes     []string           `json:"notes"`   // why it stopped, and what comes next
	Questions []BoardQuestion    `json:"questions"`
	Tasks     []Task             `json:"tasks"`
	Actions   []protocol.Command `json:"actions"`
}

// BoardQuestion is something that autopilot, or one of its runs, waits to be told.
type BoardQuestion struct {
	ID      string             `json:"id"`
	Text    string             `json:"text"`
	Actions []protocol.Command `json:"actions"`
}

// Task is one task of the plan, as it stands on autopilot's branch.
type Task struct {
	ID          string             `json:"id"`
	Title       string             `json:"title"`
	Status      string             `json:"status"`      // one of a plan's seven; empty if the plan gives no legal one
	Description string             `json:"description"` // the status, what it waits for and its cost in a few words
	Reason      string             `json:"reason,omitempty"`
	Actions     []protocol.Command `json:"actions"`
}
