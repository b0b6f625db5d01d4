package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// arguments are the expressions given to a call or a generic type, not yet evaluated.
type arguments struct {
	unit  *Unit
	items []facts.ExprID
	env   *env
}

func (r *resolver) callResult(callee *value, args arguments) *value {
	if callee.opaque() {
		return callee.derived()
	}
	if !r.enter() {
		return unknownValue
	}
	defer func() { r.depth-- }()
	switch callee.kind {
	case union:
		return r.each(callee, func(alternative *value) *value { return r.callResult(alternative, args) })
	case class:
		return r.construct(callee, args)
	case super:
		return nothingValue
	}
	candidates := r.callables(callee, nil)
	if len(candidates) == 0 {
		return unknownValue
	}
	if len(candidates) > 1 && r.unit.Lang.Includes {
		return r.convertedResult(candidates, args)
	}
	for {
		chosen := r.overload(candidates, args)
		if chosen.kind != function {
			return r.callResult(chosen, args)
		}
		result := chosen.signature().Result
		if !chosen.unit.Exprs[result].Open {
			return r.eval(chosen.unit, result, nil)
		}
		v := r.eval(chosen.unit, result, r.withCall(chosen, args, nil))
		// An overload whose type parameters cannot be inferred is probably not the one that is meant.
		candidates = candidates[slices.Index(candidates, chosen)+1:]
		if v.kind != unknown || !slices.ContainsFunc(candidates, func(f *value) bool { return f.kind == function && r.accepts(f, args) }) {
			return v
		}
	}
}

// callables appends the functions and classes that calling v may run.
func (r *resolver) callables(v *value, all []*value) []*value {
	if v.opaque() || !r.enter() {
		return all
	}
	defer func() { r.depth-- }()
	switch v.kind {
	case function, class:
		return append(all, v)
	case union, intersection:
		for _, part := range v.parts {
			all = r.callables(part, all)
		}
	case module:
		return r.callables(r.valueOf(r.export(v.module, name{hash: r.wholeExport}, facts.Values, nil)), all)
	case instance:
		if r.unit.Lang.CallMember != "" {
			if t := r.member(v, name{hash: r.call}, facts.Values); t.status == found {
				return r.callables(r.valueOf(t), all)
			}
		}
		for _, ancestor := range r.ancestors(v) {
			if ancestor.kind == function {
				all = append(all, ancestor)
			}
		}
	}
	return all
}

// overload picks the first candidate that the arguments could fit.
func (r *resolver) overload(candidates []*value, args arguments) *value {
	if len(candidates) > 1 {
		for _, candidate := range candidates {
			if candidate.kind == function && r.accepts(candidate, args) {
				return candidate
			}
		}
	}
	return candidates[0]
}

// accepts checks the count, and that no function meets a string or number.
func (r *resolver) accepts(f *value, args arguments) bool {
	for i, p := range f.unit.Parameters(f.signature()) {
		if i >= len(args.items) && p.Kind == facts.Positional && !p.Optional {
			return false
		}
	}
	for i, item := range args.items {
		p := positional(f, i)
		if p == nil {
			return false
		}
		if given := args.unit.Exprs[item].Op; given == facts.OpFunc || given == facts.OpPrimitive {
			wanted := r.eval(f.unit, p.Type, f.env)
			if given == facts.OpFunc && wanted.kind == primitive || given == facts.OpPrimitive && r.isOnlyCallable(wanted) {
				return false
			}
		}
	}
	return true
}

func (r *resolver) isOnlyCallable(v *value) bool {
	if v.kind == union {
		for _, part := range v.parts {
			if part.kind != function {
				return false
			}
		}
		return true
	}
	return v.kind == function
}

// positional returns the parameter that takes the ith argument, or nil.
func positional(f *value, i int) *facts.Param {
	params := f.unit.Parameters(f.signature())
	for at := range params {
		if p := &params[at]; p.Kind == facts.Rest || at == i && p.Kind <= facts.PositionalOrKeyword {
			return p
		}
	}
	return nil
}

// parameter returns the type of a function's ith parameter.
func (r *resolver) parameter(v *value, i int) *value {
	for _, f := range r.callables(v, nil) {
		if f.kind != function {
			continue
		}
		if p := positional(f, i); p != nil {
			return r.eval(f.unit, p.Type, f.env)
		}
	}
	return v.derived()
}

func (r *resolver) constructors(of *value) []*value {
	if r.unit.Lang.Constructor == "" {
		return nil
	}
	return r.callables(r.valueOf(r.member(of, name{hash: r.constructor}, facts.Values)), nil)
}

// construct calls a class. Type arguments that were not given come from its constructor's arguments.
func (r *resolver) construct(v *value, args arguments) *value {
	made := r.instantiate(v, arguments{})
	if made.kind != instance || v.applied || len(args.items) == 0 || made.decl().Facts().Generics == 0 {
		return made
	}
	constructors := r.constructors(made)
	if len(constructors) == 0 || constructors[0].kind != function {
		return made
	}
	site := &callSite{callee: r.overload(constructors, args), args: args}
	return r.values.add(value{kind: instance, unit: made.unit, id: made.id, env: r.envs.add(env{next: made.env, call: site})})
}
