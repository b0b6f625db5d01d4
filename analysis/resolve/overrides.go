package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// takesTheSame reports whether a method's parameters are those of an inherited one, as far as is known.
func (r *resolver) takesTheSame(own, inherited method) bool {
	if len(own.params()) != len(inherited.params()) {
		return false
	}
	for i, p := range inherited.params() {
		x, y := r.wantedBy(own.f, own.params()[i], false), r.wantedBy(inherited.f, p, false)
		if own.params()[i].TypeCode == p.TypeCode {
			continue
		}
		if r.assigns(x, y, false) == neverAssignable || r.assigns(y, x, false) == neverAssignable ||
			isNamedLibraryType(x) != isNamedLibraryType(y) && x.kind != unknown && y.kind != unknown ||
			isNamedLibraryType(x) && isNamedLibraryType(y) && x.id != y.id {
			return false
		}
	}
	return true
}

// overriders returns a test of whether one of some methods overrides an inherited one, to be asked about count times.
func (r *resolver) overriders(own []method, count int) func(inherited method) bool {
	const fewPairs = 256
	var byClass map[Decl][]method
	if len(own)*count > fewPairs {
		byClass = map[Decl][]method{}
		for _, m := range own {
			class := r.firstClass(m)
			byClass[class] = append(byClass[class], m)
		}
	}
	return func(inherited method) bool {
		overrides := func(m method) bool { return r.takesTheSame(m, inherited) }
		if byClass != nil {
			if class := r.firstClass(inherited); class.Unit != nil {
				return slices.ContainsFunc(byClass[class], overrides) || slices.ContainsFunc(byClass[Decl{}], overrides)
			}
		}
		return slices.ContainsFunc(own, overrides)
	}
}

// firstClass returns the project's class that a method takes first, if it takes one. No method that takes another overrides it.
func (r *resolver) firstClass(m method) Decl {
	if params := m.params(); len(params) > 0 {
		if v := r.wantedBy(m.f, params[0], false); v.kind == instance && v.unit.stub == nil {
			return v.decl()
		}
	}
	return Decl{}
}

// overriddenOverloads is Overridden where a method overrides only the overload with its own parameters.
func (r *resolver) overriddenOverloads(owner, member Decl) (all []Decl) {
	supertypes := r.supertypes(owner)
	own := method{member, r.eval(member.Unit, member.Facts().Type, nil)}
	if member.Facts().Kind != facts.Method || own.f.kind != function || own.f.signature().Receiver == facts.NoReceiver {
		return nil
	}
	for _, above := range supertypes {
		r.steps = 0
		for _, m := range r.ownMethods(above, member.nameHash()) {
			if !m.decl.Facts().Has(facts.Private) && !slices.Contains(all, m.decl) && r.takesTheSame(own, m) {
				all = append(all, m.decl)
			}
		}
	}
	return all
}

// overloadGap is gap where each abstract overload needs a body of its own.
func (r *resolver) overloadGap(holder *value, required []Decl) (gap *Gap, certain bool) {
	holders := append([]*value{holder}, r.ancestors(holder)...)
	for _, wanted := range required {
		if wanted.Unit.stub != nil {
			continue
		}
		r.steps = 0
		var all []method
		for _, above := range holders {
			all = append(all, r.ownMethods(above, wanted.nameHash())...)
		}
		at := slices.IndexFunc(all, func(m method) bool { return m.decl == wanted })
		if at < 0 || len(all) > maxOverloads || slices.ContainsFunc(all, func(m method) bool { return !m.decl.Facts().Has(facts.Abstract) && r.takesTheSame(m, all[at]) }) {
			continue
		}
		gap = &Gap{Wanted: wanted}
		if other := slices.IndexFunc(all, func(m method) bool { return m.decl.Facts().Owner == holder.decl().Facts().Key }); other >= 0 {
			gap.Found = all[other].decl
		}
		return gap, !slices.ContainsFunc(holders, func(v *value) bool { return v.kind != instance || v.decl().Facts().Has(facts.Dynamic) })
	}
	return nil, false
}
