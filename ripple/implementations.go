package ripple

import (
	"fmt"
	"maps"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/finding"
	"lintel/internal/parallel"
)

// breach is how a type now fails a duty.
type breach struct {
	certain bool
	message string
	related []finding.Related
}

// judgeImplementations flags the types that a change has parted from an interface they implemented.
func (j *judge) judgeImplementations() {
	implicit := map[duty]breach{}
	for _, owed := range j.dutiesAtStake() {
		gap, certain := j.after.Gap(owed.holder, owed.contract)
		if gap == nil || j.damaged[owed.holder.Unit.Path] != nil || j.damaged[owed.contract.Unit.Path] != nil {
			continue
		}
		b := j.describeGap(owed.duty, gap, certain)
		switch language := owed.holder.Unit.Lang; {
		case language.Structural: // it is an error only where the type is used as the interface
			implicit[owed.duty] = b
			if owed.contractChanged && owed.holder.Facts().Kind == facts.Class {
				j.report(false, j.placeOf(owed.holder), b.message, b.related)
			}
		case language.OpenClasses: // it is an error only where the class is instantiated
			j.judgeInstances(owed.holder, b)
			j.report(false, j.placeOf(owed.holder), b.message, b.related)
		case owed.contract.Facts().Kind == facts.Interface && !language.ChoosesOverloads && j.after.HasMember(owed.holder, gap.Wanted.Name()): // from an interface merged with the class
		case !owed.holder.Facts().Has(facts.Abstract):
			j.report(certain, j.placeOf(owed.holder), b.message, b.related)
		}
	}
	j.judgeConversions(implicit)
}

func (j *judge) describeGap(owed duty, gap *resolve.Gap, certain bool) breach {
	holder, contract := j.after.QualifiedName(owed.holder), j.after.QualifiedName(owed.contract)
	b := breach{certain: certain, message: fmt.Sprintf("%s no longer implements %s: it lacks %s", holder, contract, gap.Wanted.Name())}
	if gap.Found.Unit != nil {
		b.message = fmt.Sprintf("%s no longer implements %s: the signatures of %s differ", holder, contract, gap.Wanted.Name())
	}
	if j.isToday(gap.Wanted) {
		b.related = j.pointAt(gap.Wanted, contract+" requires this")
	}
	return b
}

func (j *judge) judgeInstances(class resolve.Decl, b breach) {
	for _, at := range j.after.Uses(class) {
		if at.Ref().Kind == facts.Called && !at.Ref().Guarded && j.isSettled(at) {
			j.report(b.certain && at.Certain() && j.after.IsEnforced(class), j.place(at), b.message, b.related)
		}
	}
}

func (j *judge) judgeConversions(breaches map[duty]breach) {
	holders, named, units := map[resolve.Decl]bool{}, map[resolve.Decl]bool{}, map[*resolve.Unit]bool{}
	for owed := range breaches {
		holders[owed.holder], named[owed.holder], named[owed.contract] = true, true, true
	}
	for decl := range named {
		for _, at := range j.after.Uses(decl) {
			units[at.Unit] = true
		}
	}
	users := slices.DeleteFunc(slices.Collect(maps.Keys(units)), func(u *resolve.Unit) bool { return j.damaged[u.Path] != nil })
	conversions := make([][]resolve.Conversion, len(users))
	parallel.Each(len(users), func(i int) { conversions[i] = j.after.Conversions(users[i], holders) })
	for i, u := range users {
		for _, conversion := range conversions[i] {
			if b, found := breaches[duty{conversion.Holder, conversion.Contract}]; found && !j.after.BeingTyped(u, conversion.Flow.Span) {
				j.report(b.certain, j.after.Locate(u, conversion.Flow.Span), b.message, b.related)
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
			if override.Name() == member.Name() && j.bySymbol[override.Symbol()] == nil && (slices.Contains(j.after.Overridden(override), member) || j.overrodeBefore(override, member)) {
				j.reviewOverride(override, member, name)
			}
		}
	}
}

func (j *judge) reviewOverride(override, member resolve.Decl, name string) {
	message := fmt.Sprintf("The %s of %s changed; check that this override still fits", aspect(member), name)
	j.report(false, j.placeOf(override), message, j.pointAt(member, name+" is declared here"))
}
