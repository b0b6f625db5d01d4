package ripple

import (
	"slices"
	"sync"

	"lintel/analysis"
	"lintel/analysis/facts"
	"lintel/analysis/resolve"
)

// duty is a type's obligation to an interface or abstract class.
type duty struct{ holder, contract resolve.Decl }

// stake is a duty that was met in the baseline and that a change touches, in today's declarations.
type stake struct {
	duty
	contractChanged bool
}

func (d *Diff) dutiesAtStake() (stakes []stake) {
	var ofContracts, ofMembers []duty
	for _, c := range d.changes {
		switch f := c.decl().Facts(); {
		case c.kind == Body && f.Kind.IsType() && f.Bases != 0: // it may inherit more than it did
			ofContracts = append(ofContracts, d.dutiesTo(c.new[0])...)
		case c.kind == Body || c.inner || f.Kind != facts.Method && f.Kind != facts.Field:
		case f.Has(facts.Abstract) && c.kind != Removed:
			if owner, found := d.after.Owner(c.new[0]); found {
				ofContracts = append(ofContracts, d.dutiesTo(owner)...)
			}
		case c.kind != Added:
			for _, member := range append(promotedBy(d.before, c.old[0]), c.old[0]) {
				ofMembers = append(ofMembers, d.baseline.dutiesOf(member)...)
			}
		}
	}
	seen := map[duty]bool{}
	for i, old := range slices.Concat(ofContracts, ofMembers) {
		if !seen[old] {
			if now, stands := d.carryOver(old); stands {
				stakes = append(stakes, stake{now, i < len(ofContracts)})
			}
		}
		seen[old] = true
	}
	return stakes
}

// carryOver finds a duty of the baseline in today's code.
func (d *Diff) carryOver(old duty) (now duty, stands bool) {
	holder, holderStays := d.after.Declaration(old.holder.Symbol(), old.holder.Unit)
	contract, contractStays := d.after.Declaration(old.contract.Symbol(), old.contract.Unit)
	stands = holderStays && contractStays && (holder.Unit.Lang.Structural || slices.Contains(d.after.Implementations(contract), holder))
	return duty{holder, contract}, stands
}

// promotedBy returns the members that an embedded field lends to its struct.
func promotedBy(s *analysis.Snapshot, field resolve.Decl) []resolve.Decl {
	if field.Facts().Kind != facts.Field || !field.Unit.Lang.Embedding {
		return nil
	}
	for _, ref := range s.References(field.Unit) {
		if ref.Ref().Kind == facts.Extends && ref.From() == field {
			return slices.Clone(s.Members(ref.Target))
		}
	}
	return nil
}

// withEmbedders returns a contract and, where types implement implicitly, the interfaces that embed it.
func withEmbedders(s *analysis.Snapshot, contract resolve.Decl) []resolve.Decl {
	if !contract.Unit.Lang.Structural {
		return []resolve.Decl{contract}
	}
	return slices.DeleteFunc(append([]resolve.Decl{contract}, s.Subtypes(contract)...), func(d resolve.Decl) bool { return d.Facts().Kind != facts.Interface })
}

// dutiesTo returns who implemented, in the baseline, one of today's types.
func (d *Diff) dutiesTo(changed resolve.Decl) (duties []duty) {
	for _, contract := range withEmbedders(d.after, changed) {
		if old, existed := d.before.Declaration(contract.Symbol(), contract.Unit); existed {
			duties = append(duties, remembered(&d.baseline.dutiesByContract, old, func() []duty {
				return met(d.before, d.before.Implementations(old), old)
			})...)
		}
	}
	return duties
}

// dutiesOf returns those that a member of the baseline helped to meet.
func (b *Baseline) dutiesOf(member resolve.Decl) []duty {
	return remembered(&b.dutiesByMember, member, func() (duties []duty) {
		s := b.Snapshot
		owner, isOwned := s.Owner(member)
		if !isOwned { // it extends a dependency's type
			return nil
		}
		for _, wanted := range s.Overridden(member) {
			if above, found := s.Owner(wanted); found && wanted.Facts().Has(facts.Abstract) {
				holders := append(s.Subtypes(owner), owner)
				for _, contract := range withEmbedders(s, above) {
					duties = append(duties, met(s, holders, contract)...)
				}
			}
		}
		return duties
	})
}

func met(s *analysis.Snapshot, holders []resolve.Decl, contract resolve.Decl) (duties []duty) {
	for _, holder := range holders {
		if gap, _ := s.Gap(holder, contract); gap == nil {
			duties = append(duties, duty{holder, contract})
		}
	}
	return duties
}

func remembered(known *sync.Map, key resolve.Decl, compute func() []duty) []duty {
	duties, found := known.Load(key)
	if !found {
		duties = compute()
		known.Store(key, duties)
	}
	return duties.([]duty)
}
