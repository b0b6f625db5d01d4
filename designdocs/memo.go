package designdocs

import (
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/internal/finding"
	"lintel/internal/parallel"
	"lintel/internal/source"
)

// memo keeps the last answer for each file and design, so that a keystroke
// costs only what it changed. Each answer is stored with what it was worked out from.
type memo struct {
	mu       sync.Mutex
	verdicts map[string]keptVerdict // by design file
	files    []*keptFile            // in the order of the graph's units
	next     map[string][]string
	onRings  []ring

	structured atomic.Pointer[keptStructure]
}

type keptStructure struct {
	of       *Set
	files    []*keptFile
	findings []finding.Finding
}

// structure calls find unless the designs, and every file's role and imports, are as they last were.
func (m *memo) structure(s *Set, files []*keptFile, find func() []finding.Finding) []finding.Finding {
	alike := func(a, b *keptFile) bool {
		return a == b || a.unit.Path == b.unit.Path && a.role == b.role && slices.Equal(a.imports, b.imports)
	}
	next := &keptStructure{of: s, files: files}
	if kept := m.structured.Load(); kept != nil && kept.of == s && slices.EqualFunc(kept.files, files, alike) {
		next.findings = kept.findings
	} else {
		next.findings = find()
	}
	m.structured.Store(next)
	return next.findings
}

func newMemo() *memo { return &memo{verdicts: map[string]keptVerdict{}} }

type keptVerdict struct {
	*contract.Verdict
	of  *contract.Contract
	own []*resolve.Unit
}

// keptFile is what the gate needs of one file, whatever the designs say. It never changes.
type keptFile struct {
	unit    *resolve.Unit
	role    analysis.Role
	links   *resolve.Links // nil unless it is product code
	drifted bool           // a half-typed edit has moved its imports
	imports []analysis.Import
	uses    []fileUses
}

// keptCode is a graph, with answers that were worked out once for each version of a file.
type keptCode struct {
	*analysis.Snapshot
	files  []*keptFile
	byPath map[string]*keptFile
}

func (k keptCode) Role(file string) analysis.Role {
	if kept := k.byPath[file]; kept != nil {
		return kept.role
	}
	return k.Snapshot.Role(file)
}

func (k keptCode) Imports(file string) []analysis.Import { return k.byPath[file].imports }

// fileUses are the names that a file takes from one other file.
type fileUses struct {
	file  string
	names []nameUse
}

// nameUse is a file's first use of a name.
type nameUse struct {
	symbol resolve.Symbol
	key    uint64
	name   string
	span   source.Span
}

func (m *memo) rings(next map[string][]string) []ring {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !maps.EqualFunc(next, m.next, slices.Equal) {
		m.next, m.onRings = next, findRings(next)
	}
	return m.onRings
}

func (m *memo) verdict(graph *analysis.Snapshot, d *Design, own []*resolve.Unit) *contract.Verdict {
	m.mu.Lock()
	defer m.mu.Unlock()
	kept := m.verdicts[d.File]
	if kept.of != d.contract || kept.Followed || !slices.Equal(kept.own, own) {
		kept = keptVerdict{d.contract.Check(graph, own), d.contract, own}
		m.verdicts[d.File] = kept
	}
	return kept.Verdict
}

func (m *memo) code(graph *analysis.Snapshot) keptCode {
	m.mu.Lock()
	defer m.mu.Unlock()
	units := graph.Units()
	code := keptCode{graph, make([]*keptFile, len(units)), make(map[string]*keptFile, len(units))}
	var pending []int
	earlier := m.files
	for i, u := range units {
		for len(earlier) > 0 && earlier[0].unit != u && earlier[0].unit.Path < u.Path {
			earlier = earlier[1:]
		}
		if len(earlier) > 0 && earlier[0].holds(graph, u) {
			code.files[i] = earlier[0]
		} else {
			pending = append(pending, i)
		}
	}
	parallel.Each(len(pending), func(i int) { code.files[pending[i]] = keepFile(graph, units[pending[i]]) })
	for _, file := range code.files {
		code.byPath[file.unit.Path] = file
	}
	m.files = code.files
	return code
}

func isDrifted(graph *analysis.Snapshot, u *resolve.Unit) bool {
	return graph.BeingTyped(u, source.Span{End: math.MaxUint32})
}

func (f *keptFile) holds(graph *analysis.Snapshot, u *resolve.Unit) bool {
	return f.unit == u && (f.links == nil || graph.HasLinks(u, f.links) && !f.drifted && !isDrifted(graph, u))
}

func keepFile(graph *analysis.Snapshot, u *resolve.Unit) *keptFile {
	f := &keptFile{unit: u, role: graph.Role(u.Path)}
	if f.role == analysis.Product {
		f.links, f.drifted, f.imports, f.uses = graph.Links(u), isDrifted(graph, u), graph.Imports(u.Path), usesIn(graph, u)
	}
	return f
}

func usesIn(graph *analysis.Snapshot, u *resolve.Unit) (all []fileUses) {
	seen := map[resolve.Decl]bool{}
	for _, ref := range graph.References(u) {
		if ref.Target.Unit.SharesScope(u) {
			continue
		}
		needed, isNeeded := contract.Needed(graph, ref)
		if !isNeeded || seen[needed] {
			continue
		}
		seen[needed] = true
		at := slices.IndexFunc(all, func(uses fileUses) bool { return uses.file == needed.Unit.Path })
		if at < 0 {
			at, all = len(all), append(all, fileUses{file: needed.Unit.Path})
		}
		all[at].names = append(all[at].names, nameUse{needed.Symbol(), needed.Facts().Key, needed.Name(), ref.Span()})
	}
	return all
}
