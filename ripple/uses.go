package ripple

import (
	"cmp"
	"slices"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/analysis/syntax"
)

// use is a use in today's code, perhaps of an interface's or base class's member that leads to the symbol.
type use struct {
	resolve.Use
	through resolve.Decl
	route   string // set for a request, which reaches the symbol through this route
}

// lostUse is a reference that finds nothing today, and found a project symbol in the baseline.
type lostUse struct {
	resolve.Use
	former  resolve.Decl
	certain bool
}

func (b *Baseline) findLost(d *Diff) {
	b.mu.Lock()
	defer b.mu.Unlock()
	formers := map[*resolve.Links][]resolve.Decl{}
	d.lostBy = map[resolve.Symbol][]resolve.Use{}
	for u, links := range d.after.Incomplete() {
		former, known := b.formers[links]
		if !known && !d.before.HasLinks(u, links) {
			former = d.after.Former(d.before.Program, u, links.Missing)
		}
		formers[links] = former
		for i, decl := range former {
			if decl.Unit == nil || d.after.IsSkipped(decl.Unit.Path) || d.damaged[decl.Unit.Path] != nil {
				continue
			}
			at := resolve.Use{Unit: u, Index: links.Missing[i].Ref}
			d.lost = append(d.lost, lostUse{at, decl, links.Missing[i].Certain})
			d.lostBy[decl.Symbol()] = append(d.lostBy[decl.Symbol()], at)
		}
	}
	b.formers = formers
}

// usesOf returns the uses that a change affects, by file and position.
func (d *Diff) usesOf(c *change) []use {
	c.usesOnce.Do(func() {
		switch {
		case c.gone():
			c.uses = d.usesOfGone(c)
		case c.new[0].Unit.Lang.ChoosesOverloads && (c.kind == Signature || c.kind == Body):
			c.uses = d.usesOfOverloads(c)
		default:
			c.uses = reachers(d.after, c.new[0])
		}
		if c.kind == Signature { // it may have stopped being an implementation by this very change
			c.uses = appendThrough(c.uses, d.after, d.overriddenBefore(c.old[0]))
		}
		slices.SortStableFunc(c.uses, func(a, b use) int { return resolve.CompareUses(a.Use, b.Use) })
		c.uses = slices.CompactFunc(c.uses, func(a, b use) bool { return a.Unit == b.Unit && a.Index == b.Index })
	})
	return c.uses
}

// reachers returns the uses of a declaration and of what it implements or overrides.
func reachers(s *analysis.Snapshot, decl resolve.Decl) []use {
	direct := s.Uses(decl)
	uses := make([]use, 0, len(direct))
	for _, u := range direct {
		if u.Unit.BuiltWith(decl.Unit) || len(s.Declarations(decl.Symbol())) == 1 {
			uses = append(uses, use{Use: u})
		}
	}
	return appendThrough(appendRequests(uses, s.Services().CallsOf(decl)), s, s.Overridden(decl))
}

func appendThrough(uses []use, s *analysis.Snapshot, overridden []resolve.Decl) []use {
	for _, above := range overridden {
		owner, _ := s.Owner(above)
		if above.Facts().Has(facts.Prototype) && !above.Facts().Has(facts.Virtual) {
			owner = above
		}
		for _, u := range s.Uses(above) {
			if !u.OnBase() && u.Ref().Kind != facts.Implements {
				uses = append(uses, use{Use: u, through: owner})
			}
		}
	}
	return uses
}

// overriddenBefore returns today's versions of what a member of the baseline implemented.
func (d *Diff) overriddenBefore(old resolve.Decl) (surviving []resolve.Decl) {
	for _, above := range d.before.Overridden(old) {
		if now, found := d.after.Declaration(above.Symbol(), above.Unit); found {
			surviving = append(surviving, now)
		}
	}
	return surviving
}

// usesOfGone returns the uses that still name what was removed or renamed.
func (d *Diff) usesOfGone(c *change) []use {
	var uses []use
	old := c.old[0]
	for _, at := range d.lostBy[old.Symbol()] {
		uses = append(uses, use{Use: at})
		uses = append(uses, throughImport(at)...)
	}
	followed := map[*facts.Ref]bool{} // led to its new place or name, as by a re-export
	if successor := cmp.Or(c.movedTo, c.decl()); successor != old {
		for _, at := range d.after.Uses(successor) {
			followed[at.Ref()] = true
		}
	}
	for _, at := range d.survivors(old) {
		if !followed[at.Ref()] {
			uses = append(uses, use{Use: at})
		}
	}
	return appendThrough(uses, d.after, d.overriddenBefore(old))
}

// survivors returns the baseline's uses of a declaration that stand unedited today, whatever they now find.
func (d *Diff) survivors(old resolve.Decl) (uses []resolve.Use) {
	edited := map[*resolve.Unit]map[uint64]bool{}
	for _, at := range d.before.Uses(old) {
		switch now := d.after.Unit(at.Unit.Path); {
		case now == nil || !at.Certain():
		case d.after.SameText(d.before, now.Path):
			uses = append(uses, resolve.Use{Unit: now, Index: at.Index, Manner: at.Manner})
		case old.Facts().Owner != 0 || d.after.IsPassedOn(old.Symbol()): // any other name may have been mended by an import alone
			if edited[now] == nil {
				edited[now] = map[uint64]bool{}
			}
			edited[now][placedKey(at.Unit, at.Ref())] = true
		}
	}
	for u, keys := range edited {
		for i := range u.Refs {
			if keys[placedKey(u, &u.Refs[i])] {
				uses = append(uses, resolve.Use{Unit: u, Index: uint32(i)})
			}
		}
	}
	return uses
}

// refKey is the same for a reference until it or its line is edited.
func refKey(u *resolve.Unit, ref *facts.Ref) uint64 {
	return syntax.Mix(u.Names[ref.Name].Hash, uint64(ref.Code))
}

// placedKey also tells like references in different declarations apart.
func placedKey(u *resolve.Unit, ref *facts.Ref) uint64 {
	return syntax.Mix(refKey(u, ref), u.Decls[ref.From].Key)
}

// throughImport returns the uses of the name that a failed import binds.
func throughImport(failed resolve.Use) (uses []use) {
	u, ref := failed.Unit, failed.Ref()
	if ref.Kind != facts.Imported {
		return nil
	}
	alias := slices.IndexFunc(u.Decls, func(d facts.Decl) bool { return d.Kind == facts.Alias && d.Type == ref.Expr })
	for i := 0; alias >= 0 && i < len(u.Refs); i++ {
		if e := u.Exprs[u.Refs[i].Expr]; e.Op.IsBareName() && facts.NameID(e.A) == u.Decls[alias].Name {
			uses = append(uses, use{Use: resolve.Use{Unit: u, Index: uint32(i)}})
		}
	}
	return uses
}

// isUnedited reports whether the baseline has the very same use.
func (d *Diff) isUnedited(at resolve.Use) bool {
	old := d.before.Unit(at.Unit.Path)
	if old == nil || d.after.SameText(d.before, old.Path) {
		return old != nil
	}
	made, known := d.oldUses.Load(old.Path)
	if !known {
		keys := make(map[uint64]bool, len(old.Refs))
		for i := range old.Refs {
			keys[refKey(old, &old.Refs[i])] = true
		}
		made, _ = d.oldUses.LoadOrStore(old.Path, keys)
	}
	return made.(map[uint64]bool)[refKey(at.Unit, at.Ref())]
}

// isSettled reports whether a use stands in code that is fit to judge.
func (d *Diff) isSettled(at resolve.Use) bool {
	return !d.isDamaged(at.From()) && !d.after.BeingTyped(at.Unit, at.Span())
}
