package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// linkIncluded adds the edges of a reference in a language that includes, where t is what its name denotes.
func (l *linker) linkIncluded(i uint32, ref *facts.Ref, t *target) {
	if ref.Kind == facts.Implements {
		for _, d := range l.prototypes(Decl{l.unit, ref.From}) {
			l.addOverload(i, d, 0)
		}
		return
	}
	all := t.alternatives()
	if all[0].decl.Facts().Kind == facts.Namespace {
		return
	}
	if t.unseen {
		l.links.Missing = append(l.links.Missing, Missing{Ref: i})
	}
	all = l.compiledWith(ref, all)
	own := all[0].decl.Facts()
	// A pointer to a function is given its value, or cast to, in the shape of a call.
	onlyLooksCalled := ref.Call != 0 && (ref.Kind != facts.Called || own.Kind == facts.TypeAlias) && all[0].decl.Unit.SignatureOf(own) != nil
	var manner Manner
	if t.hedged || ref.Guarded || onlyLooksCalled {
		manner = Possible
	}
	manner = l.addChosen(i, all, manner, t.lent)
	if ref.Call == 0 || own.Kind != facts.Class {
		return
	}
	made := l.instantiate(l.valueOf(all[0]), arguments{})
	if constructors := l.member(made, name{hash: l.constructor}, facts.Values); constructors.status == found {
		// One argument may be for the copy constructor that the compiler supplies.
		if args := l.argumentsOf(ref); len(args.items) == 1 && l.converts(l.eval(l.unit, args.items[0], nil), made) != byConstructor {
			manner = Possible
		}
		l.addChosen(i, constructors.alternatives(), manner|Constructor, false)
	}
}

func (l *linker) argumentsOf(ref *facts.Ref) arguments {
	return arguments{unit: l.unit, items: l.unit.List(l.unit.Calls[ref.Call].Arguments)}
}

// isThere reports whether every configuration that compiles a use has the declaration.
func (l *linker) isThere(d Decl, ref *facts.Ref) bool {
	return l.unit.ConditionAt(ref.Start).Implies(l.condition(d))
}

// compiledWith keeps the declarations in the use's own branch of a conditional, if it is in one that has some.
func (l *linker) compiledWith(ref *facts.Ref, all []*target) []*target {
	if len(all) == 1 || !slices.ContainsFunc(all, func(t *target) bool { return l.condition(t.decl) != 0 && l.isThere(t.decl, ref) }) {
		return all
	}
	return slices.DeleteFunc(all, func(t *target) bool { return !l.isThere(t.decl, ref) })
}

// addChosen links a reference to those of some declarations that its arguments allow, and returns in what manner.
func (l *linker) addChosen(i uint32, all []*target, manner Manner, lent bool) Manner {
	if ref := &l.unit.Refs[i]; len(all) > 1 && ref.Call != 0 && !slices.ContainsFunc(all, func(t *target) bool { return !isFunction(t.decl) }) {
		functions := make([]*value, len(all))
		for at, t := range all {
			functions[at] = l.valueOf(t)
		}
		var chosen []*target
		for _, at := range l.convertible(functions, l.argumentsOf(ref)) {
			chosen = append(chosen, all[at])
		}
		if chosen != nil {
			all = chosen
		} else if all[0].decl.Symbol() == all[len(all)-1].decl.Symbol() { // it fits none, which is for ripple to say
			first := all[0].decl
			all = slices.DeleteFunc(all, func(t *target) bool { return !l.isAlternative(first, t.decl) })
		}
	}
	if len(all) > maxTied && !l.unit.NoOverloads {
		all, manner = slices.CompactFunc(all, func(a, b *target) bool { return a.decl.Symbol() == b.decl.Symbol() }), manner|Possible
	}
	var distinct []Decl
	for _, t := range all {
		if !slices.ContainsFunc(distinct, func(d Decl) bool { return l.isTwin(d, t.decl) }) {
			distinct = append(distinct, t.decl)
		}
	}
	ref := &l.unit.Refs[i]
	redefined := len(all) > 1 && distinct[0].Facts().Has(facts.Macro)
	if manner&Possible == 0 && (lent || len(distinct) > 1 || redefined || !l.isThere(distinct[0], ref)) {
		decls := make([]Decl, len(all))
		for at, t := range all {
			decls[at] = t.decl
		}
		chosen, how := l.choose(decls, ref, lent)
		if how != Possible {
			l.addOverload(i, chosen, manner|how)
			for _, d := range distinct {
				if d.Symbol() != chosen.Symbol() {
					l.addOverload(i, d, manner|Possible)
				}
			}
			return manner | how
		}
		manner |= Possible
	}
	for _, d := range distinct {
		l.addOverload(i, d, manner)
	}
	return manner
}

// isTwin reports whether two declarations are one symbol that no call can tell apart, and no configuration chooses between.
func (r *resolver) isTwin(a, b Decl) bool {
	return r.isAlternative(a, b) && a.Facts().Has(facts.Macro) == b.Facts().Has(facts.Macro) && r.condition(b).Implies(r.condition(a))
}

// addOverload remembers which of a symbol's declarations is meant.
func (l *linker) addOverload(i uint32, d Decl, manner Manner) {
	if d.Unit.stub != nil {
		return
	}
	l.add(i, &target{decl: d}, manner)
	l.found[len(l.found)-1].overload = l.program.overloadIndex(d)
}

// prototypes returns the declarations that a definition fulfils and that its file can see.
func (r *resolver) prototypes(d Decl) (all []Decl) {
	own := d.Facts()
	if own.Promises == 0 {
		if !own.Has(facts.Exported) || own.Has(facts.Prototype) {
			return nil
		}
		return slices.DeleteFunc(r.visible(own.Key, d.Unit, false), func(other Decl) bool {
			return other.Unit == d.Unit || !other.Facts().Has(facts.Prototype) || !r.isSameEntity(d, other)
		})
	}
	if t := r.denote(d.Unit, d.Unit.List(own.Promises)[0], facts.Values, nil); t.status >= ambiguous {
		return closest(d, t.alternatives())
	}
	return nil
}

// closest returns the declarations whose parameters are spelled as d's are, or else the only one that has as many.
func closest(d Decl, candidates []*target) []Decl {
	var alike, asMany []Decl
	for _, t := range candidates {
		switch other := t.decl; {
		case other.Unit.stub != nil || other == d:
		case !isFunction(d) || facts.SameParameters(d.Unit.Facts, d.Facts(), other.Unit.Facts, other.Facts()):
			alike = append(alike, other)
		case sameArity(d, other):
			asMany = append(asMany, other)
		}
	}
	if alike == nil && len(asMany) == 1 {
		return asMany
	}
	return alike
}

// Prototypes returns the declarations through which callers reach a definition.
func (p *Program) Prototypes(d Decl) []Decl {
	r := p.newResolver(d.Unit)
	defer r.release()
	all, own := r.prototypes(d), d.Facts()
	if !own.Has(facts.Exported) || own.Has(facts.Prototype) {
		return all
	}
	// A prototype that the definition's file does not include is its own, unless another definition answers to it.
	others := p.DeclaredAnywhere(own.Key)
	rivals := slices.DeleteFunc(slices.Clone(others), func(other Decl) bool {
		return other.Unit == d.Unit || other.Facts().Has(facts.Prototype) || !r.isSameEntity(d, other)
	})
	for _, other := range others {
		if other.Unit != d.Unit && other.Facts().Has(facts.Prototype) && r.isSameEntity(d, other) && !slices.Contains(all, other) &&
			!slices.ContainsFunc(rivals, func(rival Decl) bool { _, sees := p.Included(rival.Unit)[other.Unit.Path]; return sees }) {
			all = append(all, other)
		}
	}
	return all
}

// Definitions returns the bodies that a prototype leads to, one for each platform that has its own.
func (p *Program) Definitions(prototype Decl) (all []Decl) {
	if !prototype.Facts().Has(facts.Prototype) {
		return nil
	}
	for _, d := range p.DeclaredAnywhere(prototype.Facts().Key) {
		inSameFile := d.Unit == prototype.Unit && d.Facts().Has(facts.Implementation) && facts.SameParameters(d.Unit.Facts, d.Facts(), d.Unit.Facts, prototype.Facts())
		if inSameFile || slices.Contains(p.Prototypes(d), prototype) {
			all = append(all, d)
		}
	}
	return all
}

// standsFor returns a definition's prototypes in other files, and the virtual methods that it overrides.
func (p *Program) standsFor(d Decl) (all []Decl) {
	r := p.newResolver(d.Unit)
	defer r.release()
	for _, declared := range append(p.Prototypes(d), d) {
		if declared.Symbol() != d.Symbol() {
			all = append(all, declared)
		}
		owner := Decl{declared.Unit, declared.Facts().Parent}
		if declared.Facts().Kind != facts.Method || owner.Facts().Kind != facts.Class {
			continue
		}
		var above []Decl
		for _, base := range r.supertypes(owner) {
			if t := r.declaredIn(base, base, name{hash: declared.nameHash()}, facts.Values, false); t != nil && t.status >= ambiguous {
				above = append(above, closest(declared, t.alternatives())...)
			}
		}
		if slices.ContainsFunc(above, func(other Decl) bool { return other.Facts().Has(facts.Virtual) }) {
			all = append(all, above...)
		}
	}
	return all
}

// MaySpread reports whether an argument of a call is a macro that may stand for several, or for none.
func (p *Program) MaySpread(u *Unit, call facts.Call) bool {
	r := p.newResolver(u)
	defer r.release()
	return slices.ContainsFunc(u.List(call.Arguments), func(argument facts.ExprID) bool {
		if e := u.Exprs[argument]; e.Op == facts.OpCall {
			argument = facts.ExprID(e.A)
		}
		if u.Exprs[argument].Op != facts.OpScoped {
			return false
		}
		t := r.denote(u, argument, facts.Values, nil)
		return t.status >= ambiguous && slices.ContainsFunc(t.alternatives(), func(t *target) bool { return t.decl.Facts().Has(facts.Spreads) })
	})
}

// includedOwner finds the class of a member that is defined outside it.
func (p *Program) includedOwner(d Decl) (owner Decl, found bool) {
	all := p.DeclaredAnywhere(d.Facts().Owner)
	if len(all) > 1 {
		included := p.Included(d.Unit)
		all = slices.DeleteFunc(all, func(other Decl) bool { _, seen := included[other.Unit.Path]; return !seen })
	}
	if len(all) == 0 {
		return Decl{}, false
	}
	return all[0], true
}
