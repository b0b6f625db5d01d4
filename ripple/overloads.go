package ripple

import (
	"slices"

	"lintel/analysis/resolve"
)

// changeTo says how one overload differs from the likest of the earlier ones, or "" if it does not.
func changeTo(now resolve.Decl, earlier []resolve.Decl) Kind {
	switch at := slices.IndexFunc(earlier, func(old resolve.Decl) bool { return old.Facts().Signature == now.Facts().Signature }); {
	case at < 0:
		return Signature
	case earlier[at].Facts().Body != now.Facts().Body:
		return Body
	}
	return ""
}

// leadWithChangedOverload makes the overloads that differ stand for a change.
func (d *Diff) leadWithChangedOverload(c *change) {
	if !c.decl().Unit.Lang.ChoosesOverloads {
		return
	}
	lead := func(decls, others []resolve.Decl) {
		if at := slices.IndexFunc(decls, func(decl resolve.Decl) bool { return changeTo(decl, others) == c.kind }); at > 0 {
			decls[0], decls[at] = decls[at], decls[0]
		}
	}
	lead(c.new, c.old)
	lead(c.old, c.new)
}

// judgeOverloadOverrides asks for a look at the methods that overrode an overload whose signature is gone.
func (j *judge) judgeOverloadOverrides(c *change) {
	for _, old := range c.old {
		owner, found := j.before.Owner(old)
		if !found || changeTo(old, c.new) != Signature {
			continue
		}
		name := j.after.QualifiedName(c.new[0])
		for _, below := range j.before.Subtypes(owner) {
			for _, override := range j.before.Members(below) {
				if override.Name() != old.Name() || j.bySymbol[override.Symbol()] != nil || !slices.Contains(j.before.Overridden(override), old) {
					continue
				}
				for _, now := range j.after.Declarations(override.Symbol()) {
					if now.Facts().Signature == override.Facts().Signature {
						j.reviewOverride(now, c.new[0], name)
					}
				}
			}
		}
	}
}

// usesOfOverloads returns the uses of a changed symbol, less the calls that choose an overload which is as it was.
func (d *Diff) usesOfOverloads(c *change) (uses []use) {
	earlier := d.before.Declarations(c.old[0].Symbol())
	unchanged := func(now resolve.Decl) bool { return changeTo(now, earlier) == "" }
	changed := slices.DeleteFunc(slices.Clone(c.new), unchanged)
	for _, at := range d.after.Uses(c.new[0]) {
		// A call may have fallen back on an old overload because its own is gone.
		meant, known := d.after.ChosenOverload(at, c.new[0])
		if !known || !unchanged(meant) || c.kind == Signature && !d.choseAlike(at, c.old[0], meant) {
			uses = append(uses, use{Use: at})
		}
	}
	for _, decl := range changed {
		uses = appendThrough(uses, d.after, d.after.Overridden(decl))
	}
	return uses
}

// choseAlike reports whether a call chose the same overload in the baseline, or is in a file that was edited since.
func (d *Diff) choseAlike(at resolve.Use, old, meant resolve.Decl) bool {
	u := d.before.Unit(at.Unit.Path)
	if u == nil || !d.after.SameText(d.before, u.Path) {
		return true
	}
	former, known := d.before.ChosenOverload(resolve.Use{Unit: u, Index: at.Index}, old)
	return known && former.Facts().Signature == meant.Facts().Signature
}

// keepsOverload reports whether a call chooses an overload whose signature the baseline has too.
func (j *judge) keepsOverload(at resolve.Use, of resolve.Decl, earlier []resolve.Decl) bool {
	if at.Manner&resolve.Chosen == 0 {
		return false
	}
	meant, known := j.after.ChosenOverload(at, of)
	return known && changeTo(meant, earlier) != Signature
}
