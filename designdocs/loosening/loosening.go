// Package loosening lists the ways in which one state of a project lets more
// through the gate than an earlier one, for a reviewer to judge. It never fails a check.
package loosening

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/approval"
	"lintel/designdocs/baseline"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/source"
)

// Kind says what was loosened.
type Kind string

// The kinds.
const (
	Guard     Kind = "guard"     // CODEOWNERS, or a workflow that runs the check
	Setting   Kind = "setting"   // of the gate, in the settings or the project graph
	Design    Kind = "design"    // deleted, or covering less code
	Exemption Kind = "exemption" // code marked as generated
	Waiver    Kind = "waiver"
	Stability Kind = "stability"
	Approval  Kind = "approval"
	Baseline  Kind = "baseline"
)

// order puts first the kinds that come singly and matter most.
var order = []Kind{Guard, Setting, Design, Exemption, Waiver, Stability, Approval, Baseline}

// Loosening is one change that lets more through.
type Loosening struct {
	Kind    Kind   `json:"kind"`
	File    string `json:"file"` // which may have been deleted
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// State is all that the gate goes by at one moment.
type State struct {
	settings  config.Settings
	designs   *designdocs.Set
	code      *analysis.Snapshot
	structure map[string]*projectgraph.Entry
	baseline  baseline.Baseline
	approvals map[string]approval.Record // by file
	guards    map[string][]byte
}

// Read completes a state from the project's files. It keeps no hold on them.
func Read(project fs.FS, settings config.Settings, designs *designdocs.Set, code *analysis.Snapshot) *State {
	s := &State{
		settings: settings, designs: designs, code: code,
		baseline: baseline.Load(project), approvals: readApprovals(project, designs), guards: readGuards(project),
	}
	if graph := projectgraph.Load(project); graph != nil {
		s.structure = graph.Structure
	}
	return s
}

// comparison gathers the loosenings between two states.
type comparison struct {
	before, now *State
	found       []Loosening
}

// Since lists how s is looser than before, by kind and place. The list is never nil.
func (s *State) Since(before *State) []Loosening {
	c := &comparison{before, s, []Loosening{}}
	c.guards()
	c.settings()
	c.structure()
	c.designs()
	c.exemptions()
	c.approvals()
	c.baseline()
	slices.SortFunc(c.found, func(a, b Loosening) int {
		return cmp.Or(slices.Index(order, a.Kind)-slices.Index(order, b.Kind),
			cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	return c.found
}

func (c *comparison) add(kind Kind, at source.Location, format string, args ...any) {
	c.found = append(c.found, Loosening{kind, at.File, at.Start.Line + 1, fmt.Sprintf(format, args...)})
}

func top(file string) source.Location { return source.Location{File: file} }

// without returns the items that are not among others.
func without[T comparable](items, others []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(others, item) })
}
