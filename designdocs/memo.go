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

// memo keeps the gate's last answers, so that a keystroke costs only what it changed.
type memo struct {
	last atomic.Pointer[kept]

	mu      sync.Mutex
	next    map[string][]string
	onRings []ring
}

func newMemo() *memo {
	m := &memo{}
	m.last.Store(&kept{})
	return m
}

// Apart returns the same set with a memo of its own, so that it can be held against another graph
// without slowing s down. After keep, s has the benefit of that work.
func (s *Set) Apart() (apart *Set, keep func()) {
	apart = new(*s)
	apart.memo = newMemo()
	apart.memo.last.Store(s.memo.last.Load())
	return apart, func() { s.memo.last.Store(apart.memo.last.Load()) }
}

// kept is what one run of Gate worked out, with what it was worked out from. It never changes after that run.
type kept struct {
	designs   []*Design
	byPath    map[string]*Design
	files     []*keptFile // in the order of the graph's units
	covering  []int       // by file, a position in designs or -1
	structure []finding.Finding
	verdicts  map[string]keptVerdict // by design file
	objected  []bool                 // by file: it uses a name that no contract lists
}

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
	*kept
	earlier    *kept
	sameLayout bool // the designs' headings, and the files' paths and roles, are as they were earlier
}

func (k keptCode) Role(file string) analysis.Role {
	if i, found := k.Position(file); found {
		return k.files[i].role
	}
	return k.Snapshot.Role(file)
}

func (k keptCode) Imports(file string) []analysis.Import {
	i, _ := k.Position(file)
	return k.files[i].imports
}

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

// keepStructure calls find unless the layout and every file's imports are as they were.
func (k keptCode) keepStructure(find func() []finding.Finding) []finding.Finding {
	if k.sameLayout && slices.EqualFunc(k.earlier.files, k.files, func(a, b *keptFile) bool { return a == b || slices.Equal(a.imports, b.imports) }) {
		k.structure = k.earlier.structure
	} else {
		k.structure = find()
	}
	return k.structure
}

func (k keptCode) keepVerdict(d *Design, own []*resolve.Unit) *contract.Verdict {
	verdict := k.earlier.verdicts[d.File]
	if verdict.of != d.contract || verdict.Followed || !slices.Equal(verdict.own, own) {
		verdict = keptVerdict{d.contract.Check(k.Snapshot, own), d.contract, own}
	}
	k.verdicts[d.File] = verdict
	return verdict.Verdict
}

// sameOffers reports, once every verdict is in, whether each module owns and offers what it did.
func (k keptCode) sameOffers() bool {
	return k.sameLayout && maps.EqualFunc(k.earlier.verdicts, k.verdicts, func(a, b keptVerdict) bool {
		return a.of == b.of && slices.Equal(a.Inherited, b.Inherited)
	})
}

func (s *Set) keepCode(graph *analysis.Snapshot) keptCode {
	units, earlier := graph.Units(), s.memo.last.Load()
	now := &kept{designs: s.designs, byPath: s.byPath, files: make([]*keptFile, len(units)), verdicts: map[string]keptVerdict{}, objected: make([]bool, len(units))}
	var pending []int
	old := earlier.files
	for i, u := range units {
		for len(old) > 0 && old[0].unit != u && old[0].unit.Path < u.Path {
			old = old[1:]
		}
		if len(old) > 0 && old[0].holds(graph, u) {
			now.files[i], old = old[0], old[1:]
		} else {
			pending = append(pending, i)
		}
	}
	parallel.Each(len(pending), func(i int) { now.files[pending[i]] = keepFile(graph, units[pending[i]]) })
	sameLayout := slices.EqualFunc(earlier.designs, s.designs, sameHeading) &&
		maps.EqualFunc(earlier.byPath, s.byPath, func(a, b *Design) bool { return a.File == b.File }) &&
		slices.EqualFunc(earlier.files, now.files, func(a, b *keptFile) bool { return a == b || a.unit.Path == b.unit.Path && a.role == b.role })
	if now.covering = earlier.covering; !sameLayout {
		now.covering = s.coveringOf(units)
	}
	return keptCode{graph, now, earlier, sameLayout}
}

// sameHeading compares all that the rules on imports take from a design.
func sameHeading(a, b *Design) bool {
	return a.document == b.document || a.File == b.File && a.Module == b.Module && a.Kind == b.Kind && a.Title == b.Title &&
		slices.Equal(a.Paths, b.Paths) && slices.Equal(a.document.DependsOn, b.document.DependsOn)
}

func (s *Set) coveringOf(units []*resolve.Unit) []int {
	positions := map[*Design]int{nil: -1}
	for i, d := range s.designs {
		positions[d] = i
	}
	covering := make([]int, len(units))
	for i, u := range units {
		covering[i] = positions[s.Covering(u.Path)]
	}
	return covering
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
	for _, ref := range graph.OutwardReferences(u) {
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
