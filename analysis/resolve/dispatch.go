package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// maxDereferences bounds how many wrappers a member is looked for through.
const maxDereferences = 6

// extendedMember finds v.name or v::name where blocks extend types. Fields share the space of associated types.
func (r *resolver) extendedMember(v *value, n name, space facts.Space) *target {
	if in, isModule := r.moduleOf(v); isModule {
		return r.pathItem(in, n, space)
	}
	if v.kind == module {
		return unresolvedTarget
	}
	if v.kind == instance {
		return r.dereferencedMember(v, n, space)
	}
	of := r.instantiate(v, arguments{})
	if of.kind != instance {
		return r.member(of, n, space)
	}
	t := r.dereferencedMember(of, n, space)
	for _, each := range append([]*target{t}, t.others...) {
		if each.status == found {
			each.unbound = true
		}
	}
	return t
}

// dereferencedMember looks in a value, and then in what it wraps.
func (r *resolver) dereferencedMember(v *value, n name, space facts.Space) *target {
	result, at := missingTarget, v
	for range maxDereferences {
		t, open := r.directMember(at, n, space)
		if t == nil && at == v {
			t = r.blanketMember(v, n, space, true)
		}
		switch {
		case t != nil:
			return t
		case at.unit.stub != nil:
			result = foreignTarget
		case open && result == missingTarget:
			result = doubtfulTarget
		}
		inner, _ := r.directMember(at, name{hash: r.dereference}, facts.Types)
		if inner == nil {
			break
		}
		if at = r.instantiate(r.valueOf(inner), arguments{}); at.kind != instance {
			if result = r.member(at, n, space); result.status >= ambiguous || result.isIndexed() {
				return result
			}
			if result.status == foreign && v.unit.stub == nil {
				result = doubtfulTarget
			}
			break
		}
	}
	if t := r.blanketMember(v, n, space, false); t != nil {
		return t
	}
	return result
}

// ownMember finds what a type's own declaration holds, or nil.
func (r *resolver) ownMember(v *value, n name, space facts.Space) *target {
	if v.kind != instance {
		return nil
	}
	owner := v.decl().Facts()
	d, ok := r.find(r.program.scopeOf(v.unit), v.unit.scope, facts.MemberKey(owner.Key, n.hash), v.unit, func(d Decl) bool {
		f := d.Facts()
		return !d.Unit.Decls[f.Parent].Has(facts.Extension) && (f.Kind == facts.TypeAlias || f.Has(facts.TypeOnly) == (space == facts.Types))
	})
	if !ok {
		return nil
	}
	return r.targets.add(target{status: found, decl: d, env: v.env, self: v})
}

// directMember finds a member of v itself, or nil. open says that it may have members which cannot be seen.
func (r *resolver) directMember(v *value, n name, space facts.Space) (t *target, open bool) {
	own := v.decl().Facts()
	open = own.Has(facts.Dynamic)
	if own.Kind == facts.Interface {
		if t, open = r.interfaceMember(v, n, space); t != nil {
			return t, open
		}
	} else if t = r.ownMember(v, n, space); t != nil {
		return t, open
	}
	var inherent, promised, defaults []*target
	for _, block := range r.blocksNamed(v.decl().nameHash(), n) {
		t, isDefault := r.blockMember(block, v, n, space)
		switch open = open || t == nil && r.isOpen(block) && r.mayBe(r.eval(block.Unit, block.Facts().Type, nil), v, block); {
		case t == nil:
		case block.Facts().Promises == 0:
			inherent = append(inherent, t)
		case isDefault:
			defaults = append(defaults, t)
		default:
			promised = append(promised, t)
		}
	}
	if inherent != nil {
		return r.oneOf(inherent), open
	}
	if promised != nil {
		return r.oneOf(promised), open
	}
	if v.unit.stub == nil { // a macro beside the type may extend it
		r.dependOn(v.unit.scope, own.Owner)
		open = open || v.unit.Decls[own.Parent].Has(facts.Dynamic)
	}
	return r.oneOf(defaults), open
}

// isOpen reports whether a block may give members that cannot be seen: by a macro, or as the defaults of a dependency's interface.
func (r *resolver) isOpen(block Decl) bool {
	contract := r.promised(block, nil)
	if contract.kind != instance {
		return block.Facts().Has(facts.Dynamic) || block.Facts().Promises != 0
	}
	return block.Facts().Has(facts.Dynamic) || contract.decl().Facts().Has(facts.Dynamic)
}

// interfaceMember finds a member of a value that is known only by an interface.
func (r *resolver) interfaceMember(v *value, n name, space facts.Space) (t *target, open bool) {
	for _, holder := range append([]*value{v}, r.ancestors(v)...) {
		if holder.kind != instance {
			open = true
			continue
		}
		for in := holder.env; in != nil && space == facts.Types; in = in.next {
			if in.name == ^n.hash {
				return r.targets.add(target{status: unresolved, value: r.force(in.value)}), false
			}
		}
		if t == nil {
			if t = r.ownMember(holder, n, space); t != nil {
				t.self = v
			}
		}
		open = open || holder.unit.stub != nil || holder.decl().Facts().Has(facts.Dynamic)
	}
	return t, open
}

// blockMember finds what a block gives v: its own member, or else the default of the interface that it implements.
func (r *resolver) blockMember(block Decl, v *value, n name, space facts.Space) (t *target, isDefault bool) {
	var member Decl
	for child := range block.children() {
		if child.nameHash() == n.hash && (space == facts.Values || child.Facts().Kind == facts.TypeAlias) {
			member = child
			break
		}
	}
	if member.Unit == nil && (space == facts.Types || block.Facts().Promises == 0) {
		return nil, false
	}
	contract := r.promised(block, nil)
	if member.Unit == nil {
		if t = r.ownMember(contract, n, space); t == nil || t.decl.Facts().Has(facts.Abstract) {
			return nil, false
		}
	}
	// The library's types have many more implementations of its interfaces than the stubs list.
	if v.unit.stub != nil && block.Unit.stub == nil && (contract.kind != instance || contract.unit.stub != nil) {
		return nil, false
	}
	if block.typeName() != anyType && !r.mayBe(r.eval(block.Unit, block.Facts().Type, nil), v, block) {
		return nil, false
	}
	in := r.blockParameters(block, v)
	if member.Unit == nil {
		t.env, t.self = r.promised(block, in).env, v
		return t, true
	}
	return r.targets.add(target{status: found, decl: member, env: in, self: v}), false
}

// mayBe reports whether v may be of the type that a block extends.
func (r *resolver) mayBe(extended, v *value, block Decl) bool {
	if extended.kind != instance || extended.decl().Symbol() != v.decl().Symbol() {
		return false
	}
	u, e := block.Unit, block.Unit.Exprs[block.Facts().Type]
	parameters := v.unit.List(v.decl().Facts().Generics)
	if e.Op != facts.OpInstance || block.typeName() != v.decl().nameHash() { // an alias has parameters of its own
		return true
	}
	for i, argument := range u.List(facts.ListID(e.B)) {
		if i >= len(parameters) || u.Exprs[argument].Op == facts.OpTypeParam {
			continue
		}
		wanted, given := r.eval(u, argument, nil), r.bound(parameterName(v.unit, parameters[i]), v.env)
		switch {
		case !isInformative(given) || !isInformative(wanted) || given.kind == union:
		case wanted.kind == instance && given.kind == instance:
			if wanted.decl().Symbol() != given.decl().Symbol() {
				return false
			}
		case wanted.kind == instance && wanted.unit.stub == nil, given.kind == instance && given.unit.stub == nil:
			return false
		}
	}
	return true
}

// blockParameters binds the type parameters of a block to what they are in v.
func (r *resolver) blockParameters(block Decl, v *value) (in *env) {
	u, f := block.Unit, block.Facts()
	for _, parameter := range u.List(f.Generics) {
		name := parameterName(u, parameter)
		if given := r.match(u, f.Type, v, name); isInformative(given) {
			in = r.bind(in, name, given)
		}
	}
	return in
}

// blanketMember finds a member that the library, or else the project, gives to every type within a bound.
func (r *resolver) blanketMember(v *value, n name, space facts.Space, library bool) *target {
	if library != r.members[n.hash] || space == facts.Types {
		return nil
	}
	var hits []*target
	for _, block := range r.blocksNamed(anyType, n) {
		if (block.Unit.stub != nil) != library {
			continue
		}
		if t, _ := r.blockMember(block, v, n, space); t != nil {
			hits = append(hits, t)
		}
	}
	return r.oneOf(hits)
}

// matched returns a struct or variant with the type arguments of the value that it is matched against.
func (r *resolver) matched(t *target, subject *value) *value {
	if t.status != found || t.decl.Unit == nil {
		if v := r.valueOf(t); v.kind == instance {
			return v
		}
		return r.valueOf(t).derived()
	}
	made := &value{kind: instance, unit: t.decl.Unit, id: uint32(t.decl.ID), env: t.env}
	whole := Decl{t.decl.Unit, t.decl.Facts().Parent}
	if t.decl.Facts().Kind != facts.Field {
		if made = r.instantiate(r.valueOf(t), arguments{}); made.kind != instance {
			return made
		}
		whole = made.decl()
	}
	if whole.Facts().Generics == 0 {
		return made
	}
	switch subject = r.force(subject); {
	case subject.kind == instance && subject.decl() == whole:
		return r.values.add(value{kind: instance, unit: made.unit, id: made.id, env: subject.env})
	case subject.kind == union:
		return r.each(subject, func(alternative *value) *value { return r.matched(t, alternative) })
	case whole.Unit.stub != nil:
		return subject.derived()
	}
	return made
}

// positionalField returns a field that has a number for a name, which is a parameter of the constructor.
func (r *resolver) positionalField(v *value, i int) *value {
	if own := v.decl().Facts(); own.Kind == facts.Field {
		return r.parameter(r.eval(v.unit, own.Type, v.env), i)
	}
	return r.parameter(r.valueOf(r.member(v, name{hash: r.constructor}, facts.Values)), i)
}

// withAssociated binds associated types under the complement of their names, apart from type parameters.
func (r *resolver) withAssociated(v *value, bindings arguments) *value {
	if v.kind != instance {
		return v
	}
	u, in := bindings.unit, v.env
	for _, binding := range bindings.items {
		in = r.bind(in, ^parameterName(u, binding), r.later(u, facts.ExprID(u.Exprs[binding].B), bindings.env))
	}
	return r.values.add(value{kind: instance, unit: v.unit, id: v.id, env: in})
}

func (r *resolver) matchAssociated(u *Unit, e facts.Expr, actual *value, parameter uint64) *value {
	for _, binding := range u.List(facts.ListID(e.B)) {
		if pattern := facts.ExprID(u.Exprs[binding].B); r.mentions(u, pattern, parameter) {
			given := r.member(r.force(actual), name{hash: parameterName(u, binding)}, facts.Types)
			if v := r.match(u, pattern, r.instantiate(r.valueOf(given), arguments{}), parameter); isInformative(v) {
				return v
			}
		}
	}
	return r.match(u, facts.ExprID(e.A), actual, parameter)
}

// classesOf is classOf for a type parameter with several bounds.
func (r *resolver) classesOf(v *value) *value {
	classes := slices.Clone(v.parts)
	for i, part := range classes {
		classes[i] = r.classOf(part)
	}
	return r.group(intersection, classes)
}
