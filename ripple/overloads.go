package ripple

import (
	"slices"

	"lintel/analysis/resolve"
)

// usesOfOverloads returns the uses of a changed symbol, less the calls that choose an overload which is as it was.
func (d *Diff) usesOfOverloads(c *change) (uses []use) {
	earlier := d.before.Declarations(c.old[0].Symbol())
	unchanged := func(now resolve.Decl) bool {
		return slices.ContainsFunc(earlier, func(old resolve.Decl) bool {
			return old.Facts().Signature == now.Facts().Signature && old.Facts().Body == now.Facts().Body
		})
	}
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
	if u == nil || u.Facts != at.Unit.Facts {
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
	return known && slices.ContainsFunc(earlier, func(old resolve.Decl) bool { return old.Facts().Signature == meant.Facts().Signature })
}
