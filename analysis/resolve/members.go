package resolve

import (
	"go/token"
	"slices"

	"lintel/analysis/facts"
)

// member finds v.name.
func (r *resolver) member(v *value, n name, space facts.Space) *target {
	if v.opaque() {
		if v.derived() == externalValue {
			return foreignTarget
		}
		return guessableTarget
	}
	if !r.enter() {
		return unresolvedTarget
	}
	defer func() { r.depth-- }()
	if r.unit.Lang.Extensions && (v.kind == module || v.kind == class || v.kind == instance) {
		return r.extendedMember(v, n, space)
	}
	switch v.kind {
	case module:
		return r.moduleMember(v.module, n, space)
	case instance, super:
		return r.inherited(v, n, space, false)
	case class:
		return r.classMember(v, n, space)
	case union:
		return r.unionMember(v, n, space)
	case intersection:
		return r.intersectionMember(v, n, space)
	case tuple:
		return r.member(r.asSequence(v), n, space)
	}
	return foreignTarget
}

func (r *resolver) classMember(v *value, n name, space facts.Space) *target {
	of := r.instantiate(v, arguments{})
	if of.kind != instance {
		return r.member(of, n, space)
	}
	t := r.inherited(of, n, space, r.unit.Lang.StaticsApart)
	if t.status == found && t.decl.Unit != nil {
		t.unbound = true
	}
	return t
}

func (r *resolver) unionMember(v *value, n name, space facts.Space) *target {
	var hits []*target
	var indexed []*value
	result, allOf, lacking := missingTarget, v.stated, false
	for _, part := range v.parts {
		t := r.member(part, n, space)
		lacking = lacking || t.status == missing && part.kind == instance
		switch allOf = allOf && (t.status == found || t.allOf); {
		case t.status == ambiguous:
			hits = append(hits, t.others...)
		case t.status == found:
			hits = append(hits, t)
		case t.isIndexed():
			indexed = append(indexed, t.value)
		case t.status == guessable || result == missingTarget && t.status != missing:
			result = t
		}
	}
	if len(hits) == 0 && indexed != nil {
		return r.targets.add(target{status: unresolved, value: r.group(union, indexed)})
	}
	if len(hits) == 0 && lacking && result == guessableTarget && !r.unit.Lang.OpenClasses {
		return missingTarget // an unknown alternative does not stop a use from being certain, so it excuses none
	}
	if len(hits) == 0 {
		return result
	}
	if !slices.ContainsFunc(hits, func(t *target) bool { return t.decl != hits[0].decl }) && hits[0].decl.Unit != nil && hits[0].decl.Unit.stub == nil {
		return hits[0]
	}
	if len(hits) == 1 {
		return hits[0]
	}
	return r.targets.add(target{status: ambiguous, others: hits, allOf: allOf})
}

func (r *resolver) intersectionMember(v *value, n name, space facts.Space) *target {
	result := missingTarget
	for _, part := range v.parts {
		t := r.member(part, n, space)
		if t.status >= ambiguous {
			return t
		}
		if t.isIndexed() && !result.isIndexed() || t.status != missing && result != guessableTarget && !result.isIndexed() {
			result = t
		}
	}
	if result == foreignTarget {
		return doubtfulTarget
	}
	return result
}

// inherited finds a member in an instance's type or that type's ancestors.
func (r *resolver) inherited(v *value, n name, space facts.Space, static bool) *target {
	self := v
	if v.kind == super {
		self = v.parts[0]
	} else if t := r.declaredIn(v, self, n, space, static); t != nil {
		return t
	}
	result, language := r.missingFrom(self), r.unit.Lang
	for _, ancestor := range r.ancestors(self) {
		switch {
		case ancestor.kind == instance:
			if t := r.declaredIn(ancestor, self, n, space, static); t != nil {
				return t
			}
			if r.missingFrom(ancestor) != missingTarget && result == missingTarget {
				result = doubtfulTarget
			}
		case ancestor.kind == union || ancestor.kind == module || ancestor.kind == tuple:
			if t := r.member(ancestor, n, space); t.status >= ambiguous {
				return t
			}
			result = doubtfulTarget
		case ancestor.kind == primitive || ancestor.kind == function || ancestor.kind == nothing:
		case language.CapitalsExport && ancestor.kind == external && !token.IsExported(n.text):
		case result == missingTarget:
			result = doubtfulTarget
		}
	}
	if language.AnyIndexIsMember && !static && n.text != "" {
		if index := r.inherited(v, name{hash: r.index}, space, false); index.status == found {
			return r.targets.add(target{status: unresolved, value: r.valueOf(index)})
		}
	}
	return result
}

// missingFrom says what it means that a type does not declare a member.
func (r *resolver) missingFrom(v *value) *target {
	switch {
	case v.unit.stub != nil && !v.unit.Lang.CompleteStubs:
		return foreignTarget
	case v.decl().Facts().Has(facts.Dynamic), r.isSpecialized(v):
		return doubtfulTarget
	}
	return missingTarget
}

func (r *resolver) declaredIn(holder, self *value, n name, space facts.Space, static bool) *target {
	if r.unit.Lang.Includes {
		return r.includedMember(holder, self, n, space)
	}
	owner := holder.decl().Facts()
	d, ok := r.findIn(r.program.scopeOf(holder.unit), holder.unit.scope, facts.MemberKey(owner.Key, n.hash), holder.unit, space,
		func(d *facts.Decl) bool {
			return d.Has(facts.Static) == static && (!holder.fieldsOnly || d.Kind != facts.Method)
		})
	if !ok || !n.canMean(d) || owner.Has(facts.Local) && d.Unit.Path != holder.unit.Path {
		return nil
	}
	if d.Facts().Kind == facts.Alias {
		return r.targets.add(*r.through(d, space, nil))
	}
	return r.targets.add(target{status: found, decl: d, env: holder.env, self: self})
}

const maxAncestors = 64

// ancestors lists what an instance inherits from, in the order that the language searches.
func (r *resolver) ancestors(v *value) []*value {
	if v.parts != nil {
		return v.parts
	}
	v.parts = []*value{} // a type that inherits from itself stops here
	pending, all := r.bases(v), []*value{}
	for len(pending) > 0 {
		if len(all) == maxAncestors {
			all = append(all, unknownValue)
			break
		}
		next, above := pending[0], []*value(nil)
		switch next.kind {
		case intersection:
			above = next.parts
		case instance:
			above = r.bases(next)
			fallthrough
		default:
			all = append(all, next)
		}
		if r.unit.Lang.ShallowestWins {
			pending = append(pending[1:], above...)
		} else {
			pending = slices.Concat(above, pending[1:])
		}
	}
	if r.unit.Lang.SharedBasesLast {
		all = keepLast(all)
	}
	v.parts = all
	return all
}

// keepLast puts a shared base after all that inherit from it, as Python does.
func keepLast(ancestors []*value) []*value {
	kept := ancestors[:0]
	for i, v := range ancestors {
		again := v.kind == instance && v.unit.stub == nil &&
			slices.ContainsFunc(ancestors[i+1:], func(later *value) bool { return later.kind == instance && later.decl() == v.decl() })
		if !again {
			kept = append(kept, v)
		}
	}
	return kept
}

func (r *resolver) bases(v *value) []*value {
	var bases []*value
	own := v.decl().Facts()
	if own.Type != facts.Unknown && own.Kind == facts.Class {
		underlying := r.eval(v.unit, own.Type, v.env)
		if underlying.kind == instance && underlying.decl().Facts().Kind == facts.Class {
			underlying = r.values.add(value{kind: instance, unit: underlying.unit, id: underlying.id, env: underlying.env, fieldsOnly: true})
		}
		bases = append(bases, underlying)
	}
	if own.Kind == facts.Object || own.Has(facts.Local) {
		return append(bases, r.evalAll(v.unit, own.Bases, v.env)...)
	}
	for merged := range r.program.scopeOf(v.unit).declared(own.Key) {
		if merged.Unit == v.unit && (merged.ID == v.decl().ID || merged.Facts().Kind == facts.Interface) {
			bases = append(bases, r.evalAll(v.unit, merged.Facts().Bases, v.env)...)
		}
	}
	if own.Kind == facts.Interface && own.Has(facts.Global) {
		return append(bases, r.nextPart(v)...)
	}
	return bases
}

func (r *resolver) superOf(v *value) *value {
	if v.kind != instance {
		return v.derived()
	}
	return r.values.add(value{kind: super, parts: []*value{v}})
}

// asSequence views a tuple as a collection of any of its items.
func (r *resolver) asSequence(v *value) *value {
	sequence := r.valueOf(r.builtin(r.sequence, facts.Types))
	if sequence.kind != class {
		return externalValue
	}
	parameter := sequence.unit.List(sequence.decl().Facts().Generics)[0]
	items := r.bind(nil, parameterName(sequence.unit, parameter), r.each(v, r.force))
	return r.values.add(value{kind: instance, unit: sequence.unit, id: sequence.id, env: items})
}

// part reads a member that the language uses unbidden, calling it if it is a method.
func (r *resolver) part(v *value, member uint64) *value {
	if v.kind == union {
		return r.each(v, func(alternative *value) *value { return r.part(alternative, member) })
	}
	t := r.member(v, name{hash: member}, facts.Values)
	if t.status == found && t.decl.Unit != nil && t.decl.Facts().Kind == facts.Method {
		return r.callResult(r.valueOf(t), arguments{})
	}
	return r.valueOf(t)
}

func (r *resolver) nth(v *value, i int) *value {
	switch {
	case v.opaque():
		return v.derived()
	case v.kind == union:
		return r.each(v, func(alternative *value) *value { return r.nth(alternative, i) })
	case v.kind == tuple && i < len(v.parts):
		return r.force(v.parts[i])
	case v.kind == instance && r.unit.Lang.Extensions:
		return r.positionalField(v, i)
	case v.kind == class:
		if generics := v.unit.List(v.decl().Facts().Generics); i < len(generics) {
			return r.eval(v.unit, generics[i], nil)
		}
	}
	return r.part(v, r.index)
}

// ranged returns the ith variable of a loop over a collection or an iterator function.
func (r *resolver) ranged(v *value, i int) *value {
	if iterator := r.callables(v, nil); len(iterator) > 0 {
		return r.parameter(r.parameter(iterator[0], 0), i)
	}
	if i == 0 {
		return r.part(v, r.key)
	}
	return r.part(v, r.index)
}

func (r *resolver) awaited(v *value) *value {
	if v.opaque() || !r.enter() {
		return v
	}
	defer func() { r.depth-- }()
	if v.kind == union {
		return r.each(v, r.awaited)
	}
	if t := r.member(v, name{hash: r.await}, facts.Values); t.status == found {
		return r.awaited(r.valueOf(t))
	}
	return v
}

// described returns what reading a field gives when it holds v, which may be a descriptor.
func (r *resolver) described(v *value) *value {
	if v.unit.stub != nil {
		return v
	}
	t := r.member(v, name{hash: r.get}, facts.Values)
	if t.status != found {
		return v
	}
	overloads := r.callables(r.valueOf(t), nil)
	if len(overloads) == 0 {
		return unknownValue
	}
	// The first overload is by custom the one for reading through the class.
	return r.group(intersection, []*value{r.callResult(overloads[len(overloads)-1], arguments{}), v})
}
