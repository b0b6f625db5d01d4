package designdocs

import (
	"maps"
	"slices"
	"sync"

	"lintel/analysis"
	"lintel/analysis/resolve"
	"lintel/designdocs/contract"
	"lintel/internal/source"
)

// memo keeps the last answer for each file and design, so that a keystroke
// costs only what it changed. Each answer is stored with what it was worked out from.
type memo struct {
	mu       sync.Mutex
	verdicts map[string]keptVerdict // by design file
	uses     map[string]*keptUses   // by file of code
	next     map[string][]string
	onRings  []ring
}

func newMemo() *memo { return &memo{verdicts: map[string]keptVerdict{}, uses: map[string]*keptUses{}} }

type keptVerdict struct {
	*contract.Verdict
	of  *contract.Contract
	own []*resolve.Unit
}

type keptUses struct {
	unit  *resolve.Unit
	links *resolve.Links
	all   []fileUses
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

func (m *memo) usesIn(graph *analysis.Snapshot, u *resolve.Unit) []fileUses {
	links := graph.Links(u)
	m.mu.Lock()
	defer m.mu.Unlock()
	kept := m.uses[u.Path]
	if kept == nil || kept.unit != u || kept.links != links {
		kept = &keptUses{u, links, usesIn(graph, u)}
		m.uses[u.Path] = kept
	}
	return kept.all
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
	return slices.DeleteFunc(all, func(uses fileUses) bool { return graph.Role(uses.file) != analysis.Product })
}
