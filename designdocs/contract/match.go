package contract

import (
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// Match is what a module's code makes of an entry.
type Match struct {
	Entry *Entry
	Decl  resolve.Decl // none if the code lacks it
	// Differs says how Decl contradicts the entry, as "the code …" would go on.
	Differs string
}

// Holds reports whether the code satisfies the entry.
func (m Match) Holds() bool { return m.Decl.Unit != nil && m.Differs == "" }

// Verdict is a contract held against a module's code.
type Verdict struct {
	Matches []Match // less the members of what the code lacks
	// Inherited has the keys of the members that the contract lists under a type which only inherits them.
	Inherited []uint64
	// Followed is set if the verdict depends on more files than the module's own.
	Followed bool

	unmet map[*Entry]bool
}

// Holds reports whether the code satisfies an entry and the types that it is written in.
func (v *Verdict) Holds(e *Entry) bool { return e == nil || !v.unmet[e] && v.Holds(e.Parent) }

// Check compares the contract with a module's files. An entry holds if any of them satisfies it.
func (c *Contract) Check(graph *analysis.Snapshot, own []*resolve.Unit) *Verdict {
	m := matcher{graph: graph, own: own, byKey: map[uint64][]resolve.Decl{}, Verdict: &Verdict{unmet: map[*Entry]bool{}}}
	for _, u := range own {
		for id := 1; id < len(u.Decls); id++ {
			if d := &u.Decls[id]; c.offered[d.Key] && !d.Has(facts.Local) {
				m.byKey[d.Key] = append(m.byKey[d.Key], resolve.Decl{Unit: u, ID: facts.DeclID(id)})
			}
		}
	}
	found := make(map[*Entry]resolve.Decl, len(c.Entries))
	for _, e := range c.Entries {
		parent := found[e.Parent]
		if e.Parent != nil && (parent.Unit == nil || !hasMembers(parent) && !e.inline) {
			continue
		}
		match := best(e, m.candidates(e, parent))
		if match.Decl.Unit == nil && e.inline && !holdsObject(parent) {
			continue // the code spells the type another way
		}
		found[e], m.Matches = match.Decl, append(m.Matches, match)
		if !match.Holds() {
			m.unmet[e] = true
		}
	}
	return m.Verdict
}

func hasMembers(d resolve.Decl) bool {
	kind := d.Facts().Kind
	return d.Facts().Has(facts.Extension) || kind == facts.Class || kind == facts.Interface || kind == facts.Namespace
}

func holdsObject(d resolve.Decl) bool {
	return slices.ContainsFunc(d.Unit.Decls[d.ID:], func(inner facts.Decl) bool { return inner.Kind == facts.Object && inner.Parent == d.ID })
}

// best prefers a declaration that satisfies the entry, and then one of the same kind.
func best(e *Entry, candidates []resolve.Decl) Match {
	match := Match{Entry: e}
	for _, d := range candidates {
		differs := ""
		if d.Facts().Kind != facts.Alias {
			differs = e.differs(d)
		}
		if differs == "" {
			return Match{e, d, ""}
		}
		if match.Decl.Unit == nil || match.Decl.Facts().Kind != e.facts().Kind && d.Facts().Kind == e.facts().Kind {
			match = Match{e, d, differs}
		}
	}
	return match
}

type matcher struct {
	*Verdict
	graph *analysis.Snapshot
	own   []*resolve.Unit
	byKey map[uint64][]resolve.Decl
}

// candidates looks in the module's own declarations, and failing that in what it passes on or inherits.
func (m *matcher) candidates(e *Entry, parent resolve.Decl) (declared []resolve.Decl) {
	want := e.facts()
	var aliases []resolve.Decl
	for _, d := range m.byKey[want.Key] {
		switch {
		case d.Unit.Lang != e.block.Lang && !e.block.guessed:
		case d.Facts().Kind != facts.Alias || e.opaque && d.Facts().Has(facts.Exported):
			declared = append(declared, d)
		case d.Facts().Has(facts.Exported) || !d.Unit.Lang.ExportsOnly:
			aliases = append(aliases, d)
		}
	}
	if len(declared) > 0 {
		return declared
	}
	m.Followed = true
	if want.Owner == 0 {
		return append(m.targets(aliases), m.starred(want.Key)...)
	}
	owners := m.byKey[want.Owner]
	if parent.Unit != nil {
		owners = []resolve.Decl{parent}
	}
	for _, owner := range owners {
		declared = append(declared, m.members(owner, e.block.Text(want.Name), 0)...)
	}
	if e.block.Lang.ChoosesOverloads { // a field and a method may share a name
		declared = slices.DeleteFunc(declared, func(d resolve.Decl) bool { return d.Facts().Kind != want.Kind })
	}
	for _, d := range declared {
		m.Inherited = append(m.Inherited, d.Facts().Key)
	}
	return declared
}

// targets follows imports and re-exports. One that leaves the project stands for itself, and one that leads nowhere for nothing.
func (m *matcher) targets(aliases []resolve.Decl) (targets []resolve.Decl) {
	for _, alias := range aliases {
		names := func(ref uint32) bool { return alias.Unit.Refs[ref].Expr == alias.Facts().Type }
		references := m.graph.References(alias.Unit)
		if i := slices.IndexFunc(references, func(r resolve.Reference) bool { return names(r.Index) && r.Target.ID != 0 }); i >= 0 {
			targets = append(targets, m.graph.Declarations(references[i].Target.Symbol())...)
		} else if !slices.ContainsFunc(m.graph.Links(alias.Unit).Missing, func(missing resolve.Missing) bool { return names(missing.Ref) }) {
			targets = append(targets, alias)
		}
	}
	return targets
}

// starred finds a name in the files that the module passes on whole.
func (m *matcher) starred(key uint64) (found []resolve.Decl) {
	units := slices.Clone(m.own)
	for next := 0; next < len(units); next++ {
		for i, imp := range units[next].Imports {
			u := m.graph.Unit(units[next].ImportedFile(i))
			if !imp.Star || u == nil || !u.Lang.StarsAreExported || slices.Contains(units, u) {
				continue
			}
			units = append(units, u)
			if id := slices.IndexFunc(u.Decls, func(d facts.Decl) bool { return d.Key == key }); id > 0 {
				found = append(found, resolve.Decl{Unit: u, ID: facts.DeclID(id)})
			}
		}
	}
	return found
}

const maxInheritance = 8

// members finds a name in a type, or in the nearest types that it extends or embeds.
func (m *matcher) members(owner resolve.Decl, name string, depth int) (found []resolve.Decl) {
	found = slices.DeleteFunc(slices.Clone(m.graph.Members(owner)), func(d resolve.Decl) bool { return d.Name() != name })
	if len(found) > 0 || depth == maxInheritance || owner.Facts().Bases == 0 {
		return found
	}
	for _, ref := range m.graph.References(owner.Unit) {
		if ref.Ref().Kind == facts.Extends && ref.Certain() && owner.Facts().Span.Contains(ref.Ref().Start) && ref.Target != owner {
			found = append(found, m.members(ref.Target, name, depth+1)...)
		}
	}
	return found
}

// Needed returns the declaration that a contract must list for another module
// to make this reference. A key of a nameless type or object comes with whatever
// holds it, and a constructor with its class. Guesses and locals need nothing.
func Needed(graph *analysis.Snapshot, ref resolve.Reference) (resolve.Decl, bool) {
	needed := ref.Target
	if needed.Unit.IsTest && needed.Unit.Lang.InlineTests { // a helper of the tests in a product file
		return resolve.Decl{}, false
	}
	if !ref.Certain() || ref.Manner&resolve.Constructor != 0 || needed.Facts().Has(facts.Local|facts.Implicit) {
		return resolve.Decl{}, false
	}
	for d, found := needed, true; found; d, found = graph.Owner(d) {
		if own := d.Facts(); own.Name == 0 || own.Parent != 0 && !hasMembers(resolve.Decl{Unit: d.Unit, ID: own.Parent}) {
			needed = resolve.Decl{Unit: d.Unit, ID: own.Parent}
		}
	}
	return needed, needed.ID != 0
}
