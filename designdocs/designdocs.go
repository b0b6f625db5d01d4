// Package designdocs is the gate. It reads a project's designs, approvals and
// project graph, says which module owns each file, and finds where code has
// left its approved design. It never runs a command that a
// design names, and writes only what is passed to Save.
package designdocs

import (
	"slices"

	"lintel/analysis"
	"lintel/designdocs/approval"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
	"lintel/internal/finding"
	"lintel/internal/source"
)

// State is how far a design has come.
type State int

// The states. Only Approved opens the gate.
const (
	Invalid    State = iota // it or its approval cannot be read
	Incomplete              // a required section says nothing
	Draft                   // never approved
	Edited                  // changed since it was approved
	Approved
)

func (s State) String() string {
	return [...]string{"invalid", "incomplete", "draft", "edited", "approved"}[s]
}

// Design is one module's design. An Invalid one holds what could be read.
type Design struct {
	Module, File     string
	Kind             design.Kind
	Paths, DependsOn []string // both empty unless it is a module's
	Revision         int
	Generated        bool
	Verify           string
	Text             []byte
	Title            source.Location

	Responsibility, Contract, Acceptance string

	State    State
	Edits    []approval.Change // since the approval, if State is Edited
	Findings []finding.Finding // what is wrong with the design itself, whatever the code does

	document *design.Document
	contract *contract.Contract // nil if there is none to hold code to
	routes   []listedRoute
	gaps     []design.Gap
	record   approval.Record
	changes  []approval.Change // since the approval, in whatever state
}

// Set is all that the gate knows of a project. It never changes, so any number
// of goroutines may share it.
type Set struct {
	settings config.Settings
	designs  []*Design // by module, then by file
	byModule map[string]*Design
	byPath   map[string]*Design
	graph    *projectgraph.Graph // nil if the project has none
	modules  analysis.Modules
	problems []finding.Finding // those that belong to no design
	stored   stored
	memo     *memo
}

// Designs lists every design, valid or not, in order of module.
func (s *Set) Designs() []*Design { return slices.Clone(s.designs) }

// GraphText returns the project graph as it was read, or nil if there is none.
func (s *Set) GraphText() []byte {
	if s.graph == nil {
		return nil
	}
	return s.graph.Text
}

// Design returns the design of a module, or nil.
func (s *Set) Design(module string) *Design { return s.byModule[module] }

// DesignAt returns the design that is stored in file, or nil.
func (s *Set) DesignAt(file string) *Design {
	for _, d := range s.designs {
		if d.File == file {
			return d
		}
	}
	return nil
}

// Covering returns the design whose paths hold a file of code, or nil.
func (s *Set) Covering(file string) *Design {
	_, d := longestMatch(s.byPath, file)
	return d
}

// Modules says which module owns each file, and how stable it is.
func (s *Set) Modules() analysis.Modules { return s.modules }
