package designdocs

import (
	"iter"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/internal/finding"
	"lintel/internal/paths"
)

// dependencies objects to each import of a designed module that d does not allow.
func (c *check) dependencies(d *Design) {
	for imported, used := range c.imports(c.code, c.sources, d) {
		c.links.add(d, used, imported.At)
		if !c.permits(d, used) {
			c.report(fault(finding.DesignDependency, d.Module, used.Module, imported.At,
				"%s uses %s, which is not in its depends_on; remove this import, or add %[2]s to %s and approve it", d.Module, used.Module, d.File), d.related())
		}
	}
}

// permits reports whether d's code may import another module's. The first two tests spare most imports the third.
func (s *Set) permits(d, used *Design) bool {
	return paths.Within(used.Module, d.Module) || slices.Contains(d.DependsOn, used.Module) || slices.Contains(s.Allowed(d.Module), used.Module)
}

func (d *Design) related() finding.Related {
	return finding.Related{At: d.Title, Message: "the design of " + d.Module}
}

// imports yields those in d's own code that lead to another designed module, each with that module's design.
func (s *Set) imports(code Code, sources []string, d *Design) iter.Seq2[analysis.Import, *Design] {
	return func(yield func(analysis.Import, *Design) bool) {
		for file := range s.ownFiles(code, sources, d) {
			var previous analysis.Import
			for _, imported := range code.Imports(file) {
				used := s.Covering(imported.Target)
				if used == nil || used.Module == d.Module {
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

// HasCode reports whether any product code is d's own.
func (s *Set) HasCode(graph *analysis.Snapshot, d *Design) bool {
	units := graph.Units()
	for _, path := range d.Paths {
		start, _ := slices.BinarySearchFunc(units, path, func(u *resolve.Unit, path string) int { return strings.Compare(u.Path, path) })
		if path == "." {
			start, path = 0, ""
		}
		for i := start; i < len(units) && strings.HasPrefix(units[i].Path, path); i++ {
			if s.Covering(units[i].Path) == d && graph.Role(units[i].Path) == analysis.Product {
				return true
			}
		}
	}
	return false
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
