package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// callSite lets a call's arguments decide the callee's type parameters, when one is asked for.
type callSite struct {
	callee   *value
	args     arguments
	wanted   *value // what its result should be, or nil
	inferred *env
}

func (r *resolver) withCall(f *value, args arguments, wanted *value) *env {
	if f.applied || len(args.items) == 0 {
		return f.env
	}
	return r.envs.add(env{next: f.env, call: &callSite{callee: f, args: args, wanted: wanted}})
}

func parameterName(u *Unit, parameter facts.ExprID) uint64 { return u.Names[u.Exprs[parameter].A].Hash }

// bound returns what a type parameter or the receiver stands for, or nil.
func (r *resolver) bound(name uint64, in *env) *value {
	for ; in != nil; in = in.next {
		site := in.call
		if site == nil {
			if in.name == name {
				return r.force(in.value)
			}
			continue
		}
		f := site.callee
		declared := slices.ContainsFunc(f.unit.List(f.signature().Generics),
			func(parameter facts.ExprID) bool { return parameterName(f.unit, parameter) == name })
		if !declared {
			if outer := r.bound(name, in.next); outer != nil || name == selfName {
				return outer
			}
		}
		return r.infer(site, name)
	}
	return nil
}

func (r *resolver) infer(site *callSite, name uint64) *value {
	for known := site.inferred; known != nil; known = known.next {
		if known.name == name {
			return known.value
		}
	}
	result := r.bind(site.inferred, name, nil) // nil while an argument depends on the answer
	site.inferred = result
	f := site.callee
	for i, item := range site.args.items {
		if p := positional(f, i); p != nil && item != facts.Unknown {
			if v := r.match(f.unit, p.Type, r.later(site.args.unit, item, site.args.env), name); isInformative(v) {
				result.value = v
				return v
			}
		}
	}
	if site.wanted != nil {
		if v := r.match(f.unit, f.signature().Result, site.wanted, name); isInformative(v) {
			result.value = v
		}
	}
	return result.value
}

func (r *resolver) inferred(u *Unit, e facts.Expr, in *env) *value {
	pair := u.List(facts.ListID(u.Exprs[e.A].B))
	if v := r.match(u, pair[1], r.later(u, pair[0], in), u.Names[e.B].Hash); isInformative(v) {
		return v
	}
	return unknownValue
}

func isInformative(v *value) bool { return v != nil && v.kind != unknown && v.kind != nothing }

// match returns the part of actual that stands where pattern has the named type parameter, or nil.
func (r *resolver) match(u *Unit, pattern facts.ExprID, actual *value, name uint64) *value {
	e := u.Exprs[pattern]
	if !e.Open || !r.enter() {
		return nil
	}
	defer func() { r.depth-- }()
	operand := facts.ExprID(e.A)
	switch e.Op {
	case facts.OpTypeParam:
		if u.Names[e.A].Hash == name {
			return r.force(actual)
		}
		return r.match(u, facts.ExprID(e.B), actual, name)
	case facts.OpSlot:
		return r.match(u, operand, actual, name)
	case facts.OpClassOf:
		if of := r.force(actual); of.kind == class {
			return r.match(u, operand, r.instantiate(of, arguments{}), name)
		}
	case facts.OpFunc:
		return r.matchFunction(u, &u.Signatures[e.A], actual, name)
	case facts.OpBinding:
		return r.matchAssociated(u, e, actual, name)
	case facts.OpInstance:
		return r.matchInstance(u, e, actual, name)
	case facts.OpTuple, facts.OpUnion, facts.OpIntersection:
		return r.matchGroup(u, e, actual, name)
	}
	return nil
}

func (r *resolver) matchFunction(u *Unit, pattern *facts.Signature, actual *value, name uint64) *value {
	for i, p := range u.Parameters(pattern) {
		if u.Exprs[p.Type].Open {
			if v := r.match(u, p.Type, r.parameter(r.force(actual), i), name); isInformative(v) {
				return v
			}
		}
	}
	if !r.mentions(u, pattern.Result, name) { // a callback's result often depends on what is being inferred
		return nil
	}
	return r.match(u, pattern.Result, r.callResult(r.force(actual), arguments{}), name)
}

// mentions reports whether matching a pattern may find the named type parameter.
func (r *resolver) mentions(u *Unit, pattern facts.ExprID, name uint64) bool {
	if e := u.Exprs[pattern]; e.Op == facts.OpTypeParam && u.Exprs[u.Exprs[e.B].A].Op <= facts.OpPrimitive {
		return u.Names[e.A].Hash == name
	}
	return u.Exprs[pattern].Open
}

func (r *resolver) matchGroup(u *Unit, e facts.Expr, actual *value, name uint64) *value {
	var whole *value
	for i, item := range u.List(facts.ListID(e.B)) {
		against := actual
		if e.Op == facts.OpTuple {
			against = r.nth(r.force(actual), i)
		}
		// In T | Promise<T>, the alternative that looks inside the argument wins.
		if v := r.match(u, item, against, name); v != nil && v != r.force(actual) {
			return v
		} else if v != nil {
			whole = v
		}
	}
	return whole
}

func (r *resolver) matchInstance(u *Unit, e facts.Expr, actual *value, name uint64) *value {
	generic := r.eval(u, facts.ExprID(e.A), nil)
	if generic.kind == typeVariable && generic.decl().nameHash() == name {
		return r.force(actual)
	}
	if generic.kind != class {
		return nil
	}
	parameters := generic.unit.List(generic.decl().Facts().Generics)
	for i, argument := range u.List(facts.ListID(e.B)) {
		if i >= len(parameters) || !u.Exprs[argument].Open {
			continue
		}
		if inner := r.typeArgument(generic, parameterName(generic.unit, parameters[i]), r.force(actual)); inner != nil {
			if v := r.match(u, argument, inner, name); v != nil {
				return v
			}
		}
	}
	return nil
}

// typeArgument views actual as an instance of generic, and returns one of its type arguments, or nil.
func (r *resolver) typeArgument(generic *value, parameter uint64, actual *value) *value {
	if d := generic.decl().Facts(); d.Kind == facts.TypeAlias || generic.unit.Exprs[d.Type].Op == facts.OpFunc {
		return r.match(generic.unit, d.Type, actual, parameter)
	}
	switch actual.kind {
	case external:
		return actual
	case function:
		return r.lambdaArgument(generic, parameter, actual)
	case tuple:
		return r.typeArgument(generic, parameter, r.asSequence(actual))
	case union, intersection:
		for _, part := range actual.parts {
			if v := r.typeArgument(generic, parameter, part); v != nil {
				return v
			}
		}
	case instance:
		if actual.decl() == generic.decl() {
			return r.bound(parameter, actual.env)
		}
		for _, ancestor := range r.ancestors(actual) {
			if ancestor.kind == instance && ancestor.decl() == generic.decl() {
				return r.bound(parameter, ancestor.env)
			}
		}
	}
	return nil
}

func (r *resolver) bindAll(in *env, u *Unit, parameters facts.ListID, args arguments) *env {
	for i, parameter := range u.List(parameters) {
		if i < len(args.items) {
			in = r.bind(in, parameterName(u, parameter), r.later(args.unit, args.items[i], args.env))
		}
	}
	return in
}

// instantiate returns an instance of a type.
func (r *resolver) instantiate(v *value, args arguments) *value {
	switch v.kind {
	case union:
		return r.each(v, func(alternative *value) *value { return r.instantiate(alternative, args) })
	case typeVariable:
		return r.boundOr(v.unit, v.decl().nameHash(), v.decl().Facts().Type, args.env)
	case module:
		return unknownValue
	case class:
	default:
		return v // Python names a type by any value, such as Callable[...] or None
	}
	plain := len(args.items) == 0
	if plain && v.parts != nil {
		return v.parts[0]
	}
	d := v.decl().Facts()
	in := r.bindAll(v.env, v.unit, d.Generics, args)
	for i, fallback := range v.unit.List(d.Defaults) {
		if i >= len(args.items) && fallback != facts.Unknown && !v.applied {
			in = r.bind(in, parameterName(v.unit, v.unit.List(d.Generics)[i]), r.later(v.unit, fallback, in))
		}
	}
	var made *value
	if d.Kind == facts.TypeAlias {
		made = r.eval(v.unit, d.Type, in)
	} else {
		made = r.values.add(value{kind: instance, unit: v.unit, id: v.id, env: in})
	}
	if plain {
		v.parts = []*value{made}
	}
	return made
}

// apply evaluates v[args].
func (r *resolver) apply(v *value, args arguments) *value {
	switch v.kind {
	case class:
		return r.values.add(value{kind: class, unit: v.unit, id: v.id, applied: true, env: r.bindAll(v.env, v.unit, v.decl().Facts().Generics, args)})
	case function:
		generics := v.signature().Generics
		return r.values.add(value{
			kind: function, unit: v.unit, id: v.id, env: r.bindAll(v.env, v.unit, generics, args),
			applied: len(args.items) >= len(v.unit.List(generics)),
		})
	case union:
		return r.each(v, func(alternative *value) *value { return r.apply(alternative, args) })
	case instance, intersection:
		// Where indexing has syntax of its own, only something callable can be meant.
		if r.unit.Lang.AnyIndexIsMember {
			var applied []*value
			for _, f := range r.callables(v, nil) {
				applied = append(applied, r.apply(f, args))
			}
			return r.group(intersection, applied)
		}
	}
	if v.opaque() {
		return v.derived()
	}
	return r.part(v, r.index)
}

func (r *resolver) classOf(v *value) *value {
	switch v.kind {
	case instance:
		return r.values.add(value{kind: class, unit: v.unit, id: v.id, env: v.env, applied: v.env != nil})
	case union:
		return r.each(v, r.classOf)
	case intersection:
		if r.unit.Lang.Extensions {
			return r.classesOf(v)
		}
	}
	return v.derived()
}
