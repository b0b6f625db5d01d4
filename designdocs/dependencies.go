package designdocs

import (
	"iter"
	"slices"

	"lintel/analysis"
	"lintel/internal/finding"
)

// dependencies objects to each import of a designed module that d does not allow.
func (c *check) dependencies(d *Design) {
	related := finding.Related{At: d.Title, Message: "the design of " + d.Module}
	for imported, used := range c.unlisted(c.code, c.sources, d, c.Allowed(d.Module)) {
		c.report(fault(finding.DesignDependency, d.Module, imported.At,
			"%s uses %s, which is not in its depends_on; remove this import, or add %[2]s to %s and approve it", d.Module, used.Module, d.File), related)
	}
}

// unlisted yields the imports in d's own code that lead to a designed module
// other than its sub-modules and those allowed, each with that module's design.
func (s *Set) unlisted(code Code, sources []string, d *Design, allowed []string) iter.Seq2[analysis.Import, *Design] {
	return func(yield func(analysis.Import, *Design) bool) {
		for file := range s.ownFiles(code, sources, d) {
			var previous analysis.Import
			for _, imported := range code.Imports(file) {
				used := s.Covering(imported.Target)
				if used == nil || within(used.Module, d.Module) || slices.Contains(allowed, used.Module) {
					continue
				}
				// One statement can lead to several files of a module.
				repeated := imported.At == previous.At && s.Covering(previous.Target) == used
				if previous = imported; !repeated && !yield(imported, used) {
					return
				}
			}
		}
	}
}

// ownFiles yields the product code in d's paths, less what another design claims more closely.
func (s *Set) ownFiles(code Code, sources []string, d *Design) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, path := range d.Paths {
			for file := range filesWithin(sources, path) {
				claimed, owner := longestMatch(s.byPath, file)
				if owner == d && claimed == path && code.Role(file) == analysis.Product && !yield(file) {
					return
				}
			}
		}
	}
}
