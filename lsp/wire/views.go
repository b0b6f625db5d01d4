package wire

import (
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// Status is what a status bar shows.
type Status struct {
	Text       string          `json:"text"`    // a few words, or none when all is quiet
	Tooltip    string          `json:"tooltip"` // plain lines
	Level      string          `json:"level"`   // "ok", "busy", "warning" or "error"
	Restricted bool            `json:"restricted"`
	Projects   []ProjectStatus `json:"projects"`
}

// ProjectStatus is where one open project stands.
type ProjectStatus struct {
	URI       uri.URI `json:"uri"`
	Name      string  `json:"name"`
	State     string  `json:"state"`             // "indexing", "ready" or "off"
	Message   string  `json:"message,omitempty"` // why it is off
	Broken    int     `json:"broken"`            // uses that no longer fit
	Plan      int     `json:"plan"`              // faults in autopilot's plan
	Gate      int     `json:"gate"`              // the other findings that fail `lintel check`
	Skipped   int     `json:"skipped"`           // files that the answers do not cover
	Running   int     `json:"running"`
	Questions int     `json:"questions"`
	Ready     int     `json:"ready"`               // results that wait to be applied
	Autopilot string  `json:"autopilot,omitempty"` // the state of its board, once it has been used here
}

// Place is a line of a project's file.
type Place struct {
	File     string            `json:"file"` // from the root, with "/"
	Line     int               `json:"line"` // from 1
	Location protocol.Location `json:"location"`
}

// Ripple is what the changes reach.
type Ripple struct {
	Summary  string          `json:"summary"`
	Changes  []Change        `json:"changes"`
	Indirect []Reached       `json:"indirect"`
	Modules  []ReachedModule `json:"modules"`
	Tests    []Test          `json:"tests"`
	Skipped  []string        `json:"skipped"`
}

// Change is one changed symbol.
type Change struct {
	Place
	Symbol      string `json:"symbol"`
	Kind        string `json:"change"` // added, removed, renamed, signature, body or assumed
	Description string `json:"description"`
	Uses        []Use  `json:"uses"`
}

// Use is one use of a changed symbol.
type Use struct {
	Place
	Description string `json:"description"`
	Confidence  string `json:"confidence"`        // "certain" or "possible"
	State       string `json:"state,omitempty"`   // "broken" or "review", if its line has that diagnostic
	Message     string `json:"message,omitempty"` // the diagnostic's
}

// Reached is a file that a change reaches through other symbols.
type Reached struct {
	Place
	Description string `json:"description"` // the symbols that lead there
}

// ReachedModule is a module that a change reaches.
type ReachedModule struct {
	ID        string `json:"id"`
	Stability string `json:"stability"`
}

// Test is an affected test. With no name, it is the whole file.
type Test struct {
	Place
	Name string       `json:"name"`
	Run  *TestCommand `json:"run,omitempty"` // nil in restricted mode, or if the runner is not known
}

// TestCommand runs one test. The client runs it, with no shell.
type TestCommand struct {
	Command []string `json:"command"`
	Cwd     string   `json:"cwd"` // absolute
}

// Modules is the tree of a project's modules.
type Modules struct {
	Modules []Module `json:"modules"`
}

// Module is a node of that tree.
type Module struct {
	ID          string             `json:"id"`
	Name        string             `json:"name"`                // the id without its parent's
	Stability   string             `json:"stability,omitempty"` // empty for a folder that only groups modules
	Design      string             `json:"design"`              // none, invalid, incomplete, draft, edited, approved or stale
	Description string             `json:"description"`
	DesignURI   uri.URI            `json:"designUri,omitempty"`
	CodeURI     uri.URI            `json:"codeUri,omitempty"` // its first file
	Files       int                `json:"files"`
	Findings    int                `json:"findings"` // those that fail `lintel check`
	Actions     []protocol.Command `json:"actions"`
	Children    []Module           `json:"children"`
}

// Runs lists a project's runs, newest first.
type Runs struct {
	Runs []Run `json:"runs"`
}

// Run is one agent job.
type Run struct {
	ID          string             `json:"id"`
	Title       string             `json:"title"`
	Description string             `json:"description"` // state, step and cost in a few words
	State       string             `json:"state"`       // running, asking, paused, ready, done, applied, failed or cancelled
	Workflow    string             `json:"workflow"`
	Agent       string             `json:"agent"`
	Started     time.Time          `json:"started"`
	Ended       time.Time          `json:"ended,omitzero"`
	CostUSD     float64            `json:"costUsd"`
	Tokens      int64              `json:"tokens"`
	Verified    bool               `json:"verified"`
	Files       []string           `json:"files"`
	Notes       []string           `json:"notes"` // open questions, why it failed, what it breaks, and what was denied
	Actions     []protocol.Command `json:"actions"`
}

// RunLog is a stretch of a run's transcript.
type RunLog struct {
	Text string `json:"text"`
	Next int64  `json:"next"`
	More bool   `json:"more"` // there is more to read at once
	Live bool   `json:"live"` // the run goes on
}

// RunFiles is a run's result, for a diff editor.
type RunFiles struct {
	Run   Run       `json:"run"`
	Files []RunFile `json:"files"`
}

// RunFile is one file before and after a run.
type RunFile struct {
	File   string  `json:"file"`
	URI    uri.URI `json:"uri"`
	Change string  `json:"change"` // added, modified or deleted
	Before string  `json:"before"`
	After  string  `json:"after"`
	Opaque bool    `json:"opaque,omitzero"` // binary or too large, so both texts are left out
}
