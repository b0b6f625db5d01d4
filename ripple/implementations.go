package ripple

import (
	"fmt"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/finding"
)

// duty is a type's obligation to an interface or abstract class, in today's code.
type duty struct {
	holder, contract resolve.Decl
	contractChanged  bool
}

// judgeImplementations flags the types that a change has parted from an interface they implemented.
func (j *judge) judgeImplementations() {
	var duties []duty
	asked := map[resolve.Symbol]bool{}
	for _, c := range j.changes {
		if c.kind == Body && c.new[0].Facts().Kind.IsType() && c.new[0].Facts().Bases != 0 { // it may inherit more than it did
			duties = append(duties, j.dutiesTo(c.new[0], asked)...)
		}
		if kind := c.decl().Facts().Kind; c.kind == Body || c.inner || kind != facts.Method && kind != facts.Field {
			continue
		}
		if c.decl().Facts().Has(facts.Abstract) && c.kind != Removed {
			if owner, found := j.after.Owner(c.new[0]); found {
				duties = append(duties, j.dutiesTo(owner, asked)...)
			}
		} else if c.kind != Added {
			for _, member := range append(j.promotedBy(c.old[0]), c.old[0]) {
				duties = append(duties, j.dutiesOf(member)...)
			}
		}
		if c.kind == Signature && !c.new[0].Unit.Lang.Structural {
			j.judgeOverrides(c.new[0])
		}
	}
	for _, owed := range duties {
		if gap, certain := j.after.Gap(owed.holder, owed.contract); gap != nil && !j.isDamaged(owed.holder) && j.damaged[owed.holder.Unit.Path] == nil {
			j.judgeGap(owed, gap, certain)
		}
	}
}

// promotedBy returns the members that an embedded field of the baseline lent to its struct.
func (j *judge) promotedBy(field resolve.Decl) []resolve.Decl {
	if field.Facts().Kind != facts.Field || !field.Unit.Lang.Structural {
		return nil
	}
	for _, ref := range j.before.References(field.Unit) {
		if ref.Ref().Kind == facts.Extends && ref.From() == field {
			return slices.Clone(j.before.Members(ref.Target))
		}
	}
	return nil
}

// dutiesTo returns who implemented, in the baseline, a type that has changed or an interface that embeds it.
func (j *judge) dutiesTo(owner resolve.Decl, asked map[resolve.Symbol]bool) (duties []duty) {
	if asked[owner.Symbol()] || owner.Unit.Lang.Structural && owner.Facts().Kind != facts.Interface {
		return nil
	}
	asked[owner.Symbol()] = true
	contracts := []resolve.Decl{owner}
	if owner.Unit.Lang.Structural {
		contracts = append(contracts, slices.DeleteFunc(j.after.Subtypes(owner), func(d resolve.Decl) bool { return d.Facts().Kind != facts.Interface })...)
	}
	for _, contract := range contracts {
		if old, existed := j.before.Declaration(contract.Symbol(), contract.Unit); existed {
			for _, holder := range j.before.Implementations(old) {
				duties = j.appendIfMet(duties, holder, old, true)
			}
		}
	}
	return duties
}

// dutiesOf returns the interfaces that a member of the baseline helped to implement.
func (j *judge) dutiesOf(member resolve.Decl) (duties []duty) {
	owner, _ := j.before.Owner(member)
	for _, wanted := range j.before.Overridden(member) {
		if !wanted.Facts().Has(facts.Abstract) {
			continue
		}
		contract, _ := j.before.Owner(wanted)
		contracts := []resolve.Decl{contract}
		for _, below := range j.before.Subtypes(contract) {
			if below.Facts().Kind == facts.Interface && contract.Unit.Lang.Structural {
				contracts = append(contracts, below)
			}
		}
		for _, holder := range append(j.before.Subtypes(owner), owner) {
			for _, contract := range contracts {
				duties = j.appendIfMet(duties, holder, contract, false)
			}
		}
	}
	return duties
}

// appendIfMet carries a duty that was met in the baseline over to today's declarations.
func (j *judge) appendIfMet(duties []duty, holder, contract resolve.Decl, contractChanged bool) []duty {
	nowHolder, holderStays := j.after.Declaration(holder.Symbol(), holder.Unit)
	nowContract, contractStays := j.after.Declaration(contract.Symbol(), contract.Unit)
	if gap, _ := j.before.Gap(holder, contract); gap != nil || !holderStays || !contractStays {
		return duties
	}
	if !holder.Unit.Lang.Structural && !slices.Contains(j.after.Implementations(nowContract), nowHolder) {
		return duties
	}
	return append(duties, duty{nowHolder, nowContract, contractChanged})
}

func (j *judge) judgeGap(owed duty, gap *resolve.Gap, certain bool) {
	holder, contract := j.after.QualifiedName(owed.holder), j.after.QualifiedName(owed.contract)
	message := fmt.Sprintf("%s no longer implements %s: it lacks %s", holder, contract, gap.Wanted.Name())
	if gap.Found.Unit != nil {
		message = fmt.Sprintf("%s no longer implements %s: the signatures of %s differ", holder, contract, gap.Wanted.Name())
	}
	var related []finding.Related
	if j.after.Unit(gap.Wanted.Unit.Path) == gap.Wanted.Unit {
		related = j.pointAt(gap.Wanted, contract+" requires this")
	}
	switch language := owed.holder.Unit.Lang; {
	case language.Structural: // it is an error only where the type is used as the interface
		j.judgeConversions(owed, certain, message, related)
		if owed.contractChanged && owed.holder.Facts().Kind == facts.Class {
			j.report(false, j.placeOf(owed.holder), message, related)
		}
	case language.OpenClasses: // it is an error only where the class is instantiated
		for _, at := range j.after.Uses(owed.holder) {
			if at.Ref().Kind == facts.Called && !at.Ref().Guarded && j.isSettled(at) {
				j.report(certain && at.Certain() && j.after.IsEnforced(owed.holder), j.place(at), message, related)
			}
		}
		j.report(false, j.placeOf(owed.holder), message, related)
	case !owed.holder.Facts().Has(facts.Abstract):
		j.report(certain, j.placeOf(owed.holder), message, related)
	}
}

func (j *judge) judgeConversions(owed duty, certain bool, message string, related []finding.Related) {
	var units []*resolve.Unit
	for _, at := range slices.Concat(j.after.Uses(owed.holder), j.after.Uses(owed.contract)) {
		if !slices.Contains(units, at.Unit) && j.damaged[at.Unit.Path] == nil {
			units = append(units, at.Unit)
		}
	}
	for _, u := range units {
		for _, conversion := range j.after.Conversions(u) {
			if conversion.Holder == owed.holder && conversion.Contract == owed.contract && !j.after.BeingTyped(u, conversion.Flow.Span) {
				j.report(certain, j.after.Locate(u, conversion.Flow.Span), message, related)
			}
		}
	}
}

// judgeOverrides asks for a look at the overrides that were left as they were.
func (j *judge) judgeOverrides(member resolve.Decl) {
	owner, found := j.after.Owner(member)
	if !found || !owner.Facts().Kind.IsType() {
		return
	}
	name := j.after.QualifiedName(member)
	for _, below := range j.after.Subtypes(owner) {
		for _, override := range j.after.Members(below) {
			if override.Name() == member.Name() && j.bySymbol[override.Symbol()] == nil && slices.Contains(j.after.Overridden(override), member) {
				message := fmt.Sprintf("The %s of %s changed; check that this override still fits", aspect(member), name)
				j.report(false, j.placeOf(override), message, j.pointAt(member, name+" is declared here"))
			}
		}
	}
}
