package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// scoped finds a name in the classes and namespaces around it, and then at the top level.
func (r *resolver) scoped(u *Unit, e facts.Expr, in *env) *target {
	n, space, result, hedged := nameOf(u, facts.NameID(e.A)), facts.Types, absentTarget, false
	if e.Op == facts.OpScoped {
		space = facts.Values
	}
	for _, beyond := range [...]bool{false, true} {
		for _, item := range u.List(facts.ListID(e.B)) {
			var t *target
			switch v := r.instantiate(r.eval(u, item, in), arguments{}); {
			case v.kind == instance && v.decl().Facts().Kind == facts.Namespace:
				t = r.among(r.visible(facts.MemberKey(v.decl().Facts().Key, n.hash), u, beyond), e.Op, nil, nil)
			case beyond:
			case v.kind == instance || v.kind == union:
				if t = r.memberOrBase(v, n, space); t.status == doubtful {
					result = doubtfulTarget
				}
			case v.kind == unknown:
				hedged, result = true, unresolvedTarget
			}
			if t != nil && t.status >= ambiguous {
				return r.hedge(t, hedged, beyond)
			}
		}
		if t := r.among(r.visible(facts.MemberKey(0, n.hash), u, beyond), e.Op, nil, nil); t != nil {
			return r.hedge(t, hedged, beyond)
		}
		if !beyond && u.stub == nil {
			if t := r.lent(facts.MemberKey(0, n.hash), e.Op); t != nil {
				return r.hedge(t, hedged, false)
			}
		}
	}
	return result
}

// memberOrBase also finds a base class, which needs no namespace inside what derives from it.
func (r *resolver) memberOrBase(v *value, n name, space facts.Space) *target {
	t := r.member(v, n, space)
	if t.status >= ambiguous || v.kind != instance {
		return t
	}
	for _, base := range r.ancestors(v) {
		if base.kind == instance && base.decl().nameHash() == n.hash {
			return r.targets.add(target{status: found, decl: base.decl(), env: base.env})
		}
	}
	return t
}

func (r *resolver) hedge(t *target, hedged, beyond bool) *target {
	if t.status < ambiguous || !hedged && !beyond {
		return t
	}
	if beyond && len(t.others) > maxCandidates {
		return doubtfulTarget
	}
	t = r.targets.add(*t)
	t.hedged, t.unseen = true, beyond
	return t
}

// includedMember finds what a class or namespace itself declares, or returns nil.
func (r *resolver) includedMember(holder, self *value, n name, space facts.Space) *target {
	owner, op := holder.decl().Facts(), facts.OpScoped
	if space == facts.Types {
		op = facts.OpScopedType
	}
	key := facts.MemberKey(owner.Key, n.hash)
	if n.hash == r.constructor && holder != self {
		return nil
	}
	if owner.Kind != facts.Namespace {
		r.dependOn(holder.unit.scope, key)
		var own []Decl
		for d := range r.program.scopeOf(holder.unit).declared(key) {
			// An earlier program has the file in another version.
			if d.Facts().Parent == holder.decl().ID || d.Unit != holder.unit && !d.Facts().Has(facts.Implementation) {
				own = append(own, d)
			}
		}
		if t := r.among(own, op, holder.env, self); t != nil {
			return r.hedge(t, r.isSpecialized(holder), false)
		}
	}
	if t := r.among(r.visible(key, r.unit, false), op, nil, nil); t != nil || owner.Kind != facts.Namespace {
		return t
	}
	if t := r.among(r.visible(key, r.unit, true), op, nil, nil); t != nil {
		return r.hedge(t, true, true)
	}
	return nil
}

// isSpecialized reports whether some arguments of a template give it other members.
func (r *resolver) isSpecialized(v *value) bool {
	own := v.decl().Facts()
	return v.unit.Lang.Includes && own.Generics != 0 && len(r.visible(facts.SpecializedKey(own.Key), v.unit, false)) > 0
}

// preference ranks what may share a name, highest first. It is 0 for what op cannot mean.
func preference(d *facts.Decl, op facts.Op) int {
	switch {
	case d.Kind == facts.Class:
		return 2
	case op == facts.OpScopedTag:
		return 0
	case d.Kind == facts.TypeAlias || d.Kind == facts.Namespace:
		return 3
	case op == facts.OpScoped || d.Kind == facts.Alias:
		return 4
	case d.Has(facts.Macro) && d.Kind == facts.Variable:
		return 1
	}
	return 0
}

// among makes a target of declarations that share a key, or returns nil. Overloads are found together, in others.
func (r *resolver) among(decls []Decl, op facts.Op, in *env, self *value) *target {
	best := 1
	for _, d := range decls {
		best = max(best, preference(d.Facts(), op))
	}
	var all []*target
	var aliased *target
	for _, d := range decls {
		switch {
		case preference(d.Facts(), op) != best || r.isRedeclared(d, decls) || r.renamesBoth(d, decls):
		case d.Facts().Kind == facts.Alias:
			if aliased = r.through(d, facts.Values, nil); aliased.status >= ambiguous {
				all = append(all, aliased.alternatives()...)
			}
		case d.Facts().Kind != facts.Namespace || all == nil:
			all = append(all, r.targets.add(target{status: found, decl: d, env: in, self: self}))
		}
	}
	switch {
	case len(all) == 0:
		return aliased
	case len(all) == 1:
		return all[0]
	case slices.ContainsFunc(all, func(t *target) bool { return !isFunction(t.decl) }):
		return r.targets.add(target{status: ambiguous, others: all})
	}
	return r.targets.add(target{status: found, decl: all[0].decl, others: all})
}

// alternatives returns the single declarations that a target may be.
func (t *target) alternatives() (all []*target) {
	if t.others == nil {
		return []*target{t}
	}
	for _, other := range t.others {
		all = append(all, other.alternatives()...)
	}
	return all
}

func isFunction(d Decl) bool {
	own := d.Facts()
	return (own.Kind == facts.Function || own.Kind == facts.Method) && !own.Has(facts.Macro) && d.Unit.SignatureOf(own) != nil
}

// isRedeclared reports whether another file's declaration of the same thing is the one to go by.
func (r *resolver) isRedeclared(d Decl, decls []Decl) bool {
	rank := func(d Decl) (rank int) {
		for _, merit := range [...]bool{r.condition(d) == 0, d.Facts().Has(facts.Prototype), d.Unit.Path != r.unit.Path} {
			if rank <<= 1; merit {
				rank++
			}
		}
		return rank
	}
	const alwaysThere = 4
	return len(decls) > 1 && slices.ContainsFunc(decls, func(other Decl) bool {
		if other.Unit == d.Unit || !r.isSameEntity(d, other) {
			return false
		}
		mine, theirs := rank(d), rank(other)
		return theirs > mine && (theirs >= alwaysThere || !d.Facts().Has(facts.Prototype)) || theirs == mine && mine >= alwaysThere && other.Unit.Path < d.Unit.Path
	})
}

// renamesBoth reports whether a macro renames a declaration along with its uses, as a library's prefix does.
func (r *resolver) renamesBoth(macro Decl, decls []Decl) bool {
	return macro.Facts().Has(facts.Renames) && slices.ContainsFunc(decls, func(d Decl) bool {
		if d.Facts().Has(facts.Macro) || d.Unit == macro.Unit || d.Unit.stub != nil {
			return false
		}
		_, comesFirst := r.program.included(d.Unit, r.dependOnIncludes)[macro.Unit.Path]
		return comesFirst && r.unit.Lang.IsHeader(d.Unit.Path)
	})
}

// isSameEntity reports whether the linker joins two declarations that share a key.
func (r *resolver) isSameEntity(a, b Decl) bool {
	x, y := a.Facts(), b.Facts()
	return x.Has(facts.Exported) && y.Has(facts.Exported) && x.Kind == y.Kind &&
		(x.Kind != facts.Function || r.unit.NoOverloads || facts.SameParameters(a.Unit.Facts, x, b.Unit.Facts, y))
}
