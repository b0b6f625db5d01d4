package designdocs

import (
	"maps"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/internal/paths"
	"lintel/internal/source"
)

// Mention is something that a design names, and where that is.
type Mention struct {
	At     source.Location
	Target source.Location // zero if it is nowhere yet

	Module string // set for a module's id or path, and for a name taken from another contract
	Symbol string // set for a name in the contract
	// Match is set for the contract's own entries, if the code has them.
	Match *contract.Match
}

func holds(at source.Location, line, column int) bool {
	return at.Start.Line == line && at.Start.Byte <= column && column <= at.End.Byte
}

// MentionAt returns what a design names at a line and byte column, both from 0, or nil.
func (s *Set) MentionAt(graph *analysis.Snapshot, d *Design, line, column int) *Mention {
	for _, id := range append([]design.Mention{d.document.Module}, d.document.DependsOn...) {
		if id.Name != "" && holds(id.At, line, column) {
			m := &Mention{At: id.At, Module: id.Name}
			if other := s.byModule[id.Name]; other != nil && other != d {
				m.Target = other.Title
			} else {
				m.Target = firstFile(graph, func(file string) bool { return s.modules.Owner(file).ID == id.Name })
			}
			return m
		}
	}
	for _, path := range d.document.Paths {
		if holds(path.At, line, column) {
			return &Mention{At: path.At, Module: d.Module, Target: firstFile(graph, func(file string) bool { return paths.Within(file, path.Name) })}
		}
	}
	if d.contract == nil {
		return nil
	}
	if i := slices.IndexFunc(d.contract.Reliances, func(r contract.Reliance) bool { return holds(r.At, line, column) }); i >= 0 {
		return s.relianceMention(d, d.contract.Reliances[i])
	}
	if i := slices.IndexFunc(d.contract.Entries, func(e *contract.Entry) bool { return holds(e.At, line, column) }); i >= 0 {
		return s.entryMention(graph, d, d.contract.Entries[i])
	}
	return nil
}

func firstFile(graph *analysis.Snapshot, wanted func(file string) bool) source.Location {
	for _, file := range graph.Sources() {
		if wanted(file) && graph.Role(file) == analysis.Product {
			return graph.Anchor(file)
		}
	}
	return source.Location{}
}

func (s *Set) relianceMention(d *Design, r contract.Reliance) *Mention {
	for _, other := range append([]*Design{d}, s.upstreamOf(d)...) {
		if other.contract == nil || len(r.From) > 0 && !goesBy(r.From...)(other) {
			continue
		}
		if e := other.contract.Entry(r.Name); e != nil {
			return &Mention{At: r.At, Target: e.At, Module: other.Module, Symbol: r.Name}
		}
	}
	return nil
}

func (s *Set) entryMention(graph *analysis.Snapshot, d *Design, e *contract.Entry) *Mention {
	own := slices.DeleteFunc(slices.Clone(graph.Units()), func(u *resolve.Unit) bool { return u.IsTest || s.Covering(u.Path) != d })
	m := &Mention{At: e.At, Symbol: e.Name}
	for _, match := range d.contract.Check(graph, own).Matches {
		if match.Entry == e && match.Decl.Unit != nil {
			m.Match, m.Target = &match, graph.Locate(match.Decl.Unit, match.Decl.NameSpan())
		}
	}
	return m
}

// ModuleIDs lists, sorted, what depends_on may name.
func (s *Set) ModuleIDs() []string {
	ids := slices.Compact(slices.Sorted(maps.Values(s.modules.Owners)))
	return slices.DeleteFunc(ids, func(id string) bool { return strings.HasSuffix(id, undesigned) })
}
