package ripple

import (
	"cmp"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
)

func (d *Diff) classify() {
	for symbol, c := range d.bySymbol {
		if c.kind = d.kindOf(symbol, c); c.kind == "" {
			delete(d.bySymbol, symbol)
			continue
		}
		d.leadWithChangedOverload(c)
		d.changes = append(d.changes, c)
	}
	d.sortChanges()
	for _, c := range d.changes {
		c.inner = c.kind == Added && d.ownerIs(Added, d.after, c.new[0]) || c.kind == Removed && d.ownerIs(Removed, d.before, c.old[0])
	}
	d.pair(nameAndKind, d.followMove)
	d.pair(d.contentAndPlace, d.followRename)
	d.changes = slices.DeleteFunc(d.changes, func(c *change) bool { return c.kind == "" })
	d.sortChanges()
}

func (d *Diff) sortChanges() {
	slices.SortFunc(d.changes, func(a, b *change) int {
		x, y := a.decl(), b.decl()
		return cmp.Or(cmp.Compare(x.Unit.Path, y.Unit.Path), cmp.Compare(x.Facts().NameSpan.Start, y.Facts().NameSpan.Start),
			cmp.Compare(a.kind, b.kind), cmp.Compare(x.ID, y.ID))
	})
}

// kindOf returns "" for a symbol that did not change, or that a syntax error hides.
func (d *Diff) kindOf(symbol resolve.Symbol, c *change) Kind {
	if differenceOf(c) == "" || slices.ContainsFunc(c.new, d.isDamaged) || len(c.new) < len(c.old) && d.damaged[c.old[0].Unit.Path] != nil {
		return ""
	}
	old, current := d.before.Declarations(symbol), d.after.Declarations(symbol)
	switch {
	case len(old) == 0:
		return Added
	case len(current) == 0:
		return Removed
	case len(c.new) == 0 || len(c.old) == 0: // one overload or twin among others
		if c.old, c.new = old, current; old[0].ID == 0 || old[0].Unit.Lang.TwinsAreBuilds {
			return Body
		}
	}
	return cmp.Or(differenceOf(c), Body)
}

// differenceOf compares a symbol's old and new declarations, in any order. It returns "" if they are alike.
func differenceOf(c *change) Kind {
	signature := func(f *facts.Decl) uint64 {
		if f.Has(facts.Implementation) {
			return 0
		}
		return f.Signature
	}
	body := func(f *facts.Decl) uint64 { return f.Body }
	switch {
	case sum(c.old, signature) != sum(c.new, signature):
		return Signature
	case sum(c.old, body) != sum(c.new, body) || len(c.old) != len(c.new):
		return Body
	}
	return ""
}

func sum(decls []resolve.Decl, hash func(*facts.Decl) uint64) (total uint64) {
	for _, d := range decls {
		total += hash(d.Facts())
	}
	return total
}

func (d *Diff) ownerIs(kind Kind, s *analysis.Snapshot, member resolve.Decl) bool {
	owner, found := namedOwner(s, member)
	return found && d.bySymbol[owner.Symbol()] != nil && d.bySymbol[owner.Symbol()].kind == kind
}

func namedOwner(s *analysis.Snapshot, member resolve.Decl) (resolve.Decl, bool) {
	owner, found := s.Owner(member)
	for found && owner.Facts().Kind == facts.Object {
		owner, found = s.Owner(owner)
	}
	return owner, found
}

// pair joins the removed and added symbols that are alone in sharing a fingerprint. A fingerprint of 0 matches none.
func (d *Diff) pair(fingerprint func(*change) uint64, join func(removed, added *change)) {
	groups := map[uint64][]*change{}
	for _, c := range d.changes {
		if (c.kind == Added || c.kind == Removed && c.movedTo.Unit == nil) && !c.inner && c.decl().ID != 0 {
			if key := fingerprint(c); key != 0 {
				groups[key] = append(groups[key], c)
			}
		}
	}
	for _, group := range groups {
		if len(group) == 2 && group[0].kind != group[1].kind {
			slices.SortFunc(group, func(a, b *change) int { return len(a.new) - len(b.new) })
			join(group[0], group[1])
		}
	}
}

func nameAndKind(c *change) uint64 {
	f := c.decl().Facts()
	if f.Owner != 0 && !c.decl().Unit.Decls[f.Parent].Has(facts.Extension) || f.Kind == facts.TestCase {
		return 0
	}
	return syntax.Mix(f.Key, syntax.HashText(c.decl().Unit.Lang.Name)+uint64(f.Kind))
}

// followMove handles a symbol that left one module for another.
func (d *Diff) followMove(removed, added *change) {
	removed.movedTo = added.new[0]
	if d.after.IsPassedOn(removed.old[0].Symbol()) {
		delete(d.bySymbol, removed.old[0].Symbol())
		removed.kind = ""
	}
	if before, after := removed.old[0].Facts(), added.new[0].Facts(); before.Signature != after.Signature {
		added.kind, added.old = Signature, removed.old
	}
	d.followMembers(removed.old[0], added.new[0])
}

// followMembers joins the members of a type that moved or was renamed, so that they show only what changed in them.
func (d *Diff) followMembers(old, now resolve.Decl) {
	type identity struct {
		name   string
		static bool
	}
	identify := func(m resolve.Decl) identity { return identity{m.Name(), m.Facts().Has(facts.Static)} }
	left := map[identity]*change{}
	for _, member := range d.before.Members(old) {
		if c := d.bySymbol[member.Symbol()]; c != nil && c.kind == Removed {
			left[identify(member)] = c
		}
	}
	for _, member := range d.after.Members(now) {
		removed, added := left[identify(member)], d.bySymbol[member.Symbol()]
		if removed == nil || added == nil || added.kind != Added {
			continue
		}
		removed.kind, added.inner, added.old = "", false, removed.old
		delete(d.bySymbol, removed.old[0].Symbol())
		if added.kind = differenceOf(added); added.kind == "" {
			delete(d.bySymbol, member.Symbol())
		}
	}
}

// contentAndPlace is the same before and after a rename. A body that names its own declaration cannot be compared.
func (d *Diff) contentAndPlace(c *change) uint64 {
	decl, in := c.decl(), d.after
	if c.kind == Removed {
		in = d.before
	}
	f := decl.Facts()
	hash := syntax.Mix(syntax.Mix(syntax.HashText(decl.Unit.Path), f.Owner+uint64(f.Kind)), f.Signature)
	if !namesItself(decl) {
		hash = syntax.Mix(hash, f.Body)
	}
	if f.Kind.IsType() {
		for _, member := range in.Members(decl) {
			if member.Facts().Parent == decl.ID && member.Unit == decl.Unit {
				hash += syntax.HashText(member.Name())
			}
		}
	}
	return hash
}

func namesItself(decl resolve.Decl) bool {
	refs, f := decl.Unit.Refs, decl.Facts()
	// References are nearly in the order of the text, and exactly so from one top-level declaration to the next.
	first, _ := slices.BinarySearchFunc(refs, f.Span.Start, func(r facts.Ref, start uint32) int { return cmp.Compare(r.Start, start) })
	for _, ref := range refs[first:] {
		if ref.Start >= f.Span.End {
			break
		}
		if ref.From == decl.ID && ref.Name == f.Name {
			return true
		}
	}
	return false
}

func (d *Diff) followRename(removed, added *change) {
	removed.kind, removed.new, added.kind = Renamed, added.new, ""
	d.bySymbol[added.new[0].Symbol()] = removed
	d.followMembers(removed.old[0], added.new[0])
}
