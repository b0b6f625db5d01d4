package designdocs

import (
	"slices"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/internal/source"
)

// Code is what the gate needs to know of the project's code.
type Code interface {
	Sources() []string              // sorted
	Role(file string) analysis.Role // for a deleted file too, by its path
	Imports(file string) []analysis.Import
	Anchor(file string) source.Location // where a finding about the whole file goes
}

// Changes says how the code differs from the fork point.
type Changes struct {
	Files  []string // the source files whose code differs, deleted ones too; sorted
	Before []string // every source file at the fork point; sorted
}

// Check returns, sorted, the findings that need only the code's files and imports. It reads no file, and does nothing
// in a project that has no design or project graph and asks for none.
func (s *Set) Check(code Code, changes Changes) []finding.Finding {
	findings := s.check(code, changes)
	finding.Sort(findings)
	return findings
}

func (s *Set) check(code Code, changes Changes) []finding.Finding {
	if len(s.designs) == 0 && s.graph == nil && !s.requiresWideDesigns() {
		return slices.Clone(s.problems)
	}
	c := &check{Set: s, code: code, sources: code.Sources(), before: changes.Before, existed: map[string]bool{}, imported: map[string]bool{}, reported: map[string]bool{}, links: links{}}
	if kept, isKept := code.(keptCode); isKept {
		c.findings = slices.Clip(kept.keepStructure(c.structure))
	} else {
		c.structure()
	}
	c.findings = append(c.findings, s.problems...)
	for _, d := range s.designs {
		c.findings = append(c.findings, d.Findings...)
	}
	for _, file := range changes.Files {
		if code.Role(file) == analysis.Product {
			c.changed(file)
		}
	}
	return c.findings
}

// structure finds what rests on nothing but the designs' headings, and the files' roles and imports.
func (c *check) structure() []finding.Finding {
	for _, d := range c.designs {
		c.dependencies(d)
	}
	c.cycles()
	return c.findings
}

// check is one run of Check.
type check struct {
	*Set
	code            Code
	sources, before []string
	existed         map[string]bool // by module path: did it hold code at the fork point?
	imported        map[string]bool // by folder: does designed code import from it?
	reported        map[string]bool // the files that have their one finding about code elsewhere
	links           links
	findings        []finding.Finding
}

func (c *check) report(f finding.Finding, related ...finding.Related) {
	f.Related = related
	c.findings = append(c.findings, f)
}

// reportOnce keeps the first such finding in each design or document.
func (c *check) reportOnce(f finding.Finding) {
	if !c.reported[f.At.File] {
		c.reported[f.At.File] = true
		c.report(f)
	}
}

func (c *check) changed(file string) {
	_, present := slices.BinarySearch(c.sources, file)
	switch d := c.Covering(file); {
	case d == nil && present:
		c.newModule(file)
	case d == nil, d.State == Approved:
	case present:
		c.unapproved(file, d)
	case d.State == Draft, d.State == Edited:
		// In the other states the design already fails the check.
		c.reportOnce(fault(finding.DesignUnapproved, d.Module, "code", d.Title, "%s was deleted, but %s", file, d.Obstacle()))
	}
	if present && c.isBelowContainer(file) {
		c.newModule(file)
	}
	if present {
		c.wideDesigns(file)
	}
	if c.graph != nil {
		c.designDocs(file, present)
	}
}

func (c *check) unapproved(file string, d *Design) {
	code := finding.DesignUnapproved
	if d.State == Incomplete {
		code = finding.DesignIncomplete
	}
	c.report(fault(code, d.Module, "code", c.code.Anchor(file), "this file changed, but %s", d.Obstacle()),
		finding.Related{At: d.Findings[0].At, Message: "the design of " + d.Module})
}
