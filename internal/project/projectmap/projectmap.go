// Package projectmap defines the map of a project and draws it as an
// interactive page, a Mermaid flowchart or a Graphviz graph. It never reads the
// project, and what it draws never reaches the network.
package projectmap

import (
	"lintel/analysis"
	"lintel/ripple"
)

// Map is a project's modules and what joins them. editors/map/src/data.ts mirrors it.
type Map struct {
	Name         string          `json:"name"`
	Modules      []Module        `json:"modules"`      // by id
	Dependencies []Dependency    `json:"dependencies"` // by From, then To
	Ripple       Ripple          `json:"ripple"`
	Skipped      []analysis.Skip `json:"skipped"`
}

// NoDesign is the design state of a module that has none.
const NoDesign = "none"

// Module is one that has code or a design.
type Module struct {
	ID        string             `json:"id"`
	Stability analysis.Stability `json:"stability"`
	// State is NoDesign, "stale", or the state of the design.
	State    string    `json:"state"`
	Design   string    `json:"design,omitempty"` // its file
	Files    []File    `json:"files"`
	Problems []Problem `json:"problems,omitempty"`
}

// File is a source file.
type File struct {
	Path string `json:"path"`
	// Role is "test", "vendored" or "generated". Only the product's files, which have none, make dependencies.
	Role string `json:"role,omitempty"`
	// Imports gives the line of the file's first import of each other module.
	Imports  map[string]int `json:"imports,omitempty"`
	Services []Service      `json:"services,omitempty"`
}

// Service is a route, request, table, page or mount, as a relation of the project graph.
type Service struct {
	Type string `json:"type"`
	To   string `json:"to"`
	Line int    `json:"line"`
}

// Problem is a finding that fails a check.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Verdict is what the gate says of a dependency.
type Verdict string

// The verdicts.
const (
	Allowed   Verdict = "allowed"
	Accepted  Verdict = "accepted"  // against the rules, but in the baseline
	InRing    Verdict = "ring"      // fails a check, as one step of a ring
	Forbidden Verdict = "forbidden" // fails a check, as the design does not allow it
)

// Dependency says that one module imports another or calls its routes, or that its design means it to.
type Dependency struct {
	From     string  `json:"from"`
	To       string  `json:"to"`
	Files    int     `json:"files"`              // that import it; none if only the design names it
	Requests int     `json:"requests,omitempty"` // that it sends to the other's routes
	Verdict  Verdict `json:"verdict"`
	Reason   string  `json:"reason,omitempty"` // unless it is allowed
}

// Ripple is what the current changes reach.
type Ripple struct {
	Summary  string          `json:"summary"`
	Changes  []ripple.Change `json:"changes"`
	Direct   []string        `json:"direct"`
	Indirect []string        `json:"indirect"`
}
