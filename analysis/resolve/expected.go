package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// expected returns the type that a call wants for its ith argument, which types a callback's
// parameters, and whether that type depends on what the call's type parameters are inferred to be.
func (r *resolver) expected(u *Unit, call facts.ExprID, i int, in *env) (v *value, inferred bool) {
	e := u.Exprs[call]
	if e.Op == facts.OpSlot {
		call = facts.ExprID(e.A)
		e = u.Exprs[call]
	}
	var wanted *value
	if e.Op == facts.OpWanted {
		wanted, e = r.later(u, facts.ExprID(e.B), in), u.Exprs[e.A]
	}
	if e.Op != facts.OpCall {
		return r.eval(u, call, in).derived(), false
	}
	callee, args := r.eval(u, facts.ExprID(e.A), in), arguments{u, u.List(facts.ListID(e.B)), in}
	candidates := r.callables(callee, nil)
	if len(candidates) > 0 && candidates[0].kind == class {
		candidates = r.constructors(r.instantiate(candidates[0], arguments{}))
	}
	if len(candidates) == 0 {
		return callee.derived(), false
	}
	f := r.overload(candidates, args)
	if f.kind != function || i >= len(args.items) || positional(f, i) == nil {
		return unknownValue, false
	}
	args.items = slices.Clone(args.items)
	args.items[i] = facts.Unknown // an argument cannot decide what is expected of it
	t := positional(f, i).Type
	return r.eval(f.unit, t, r.withCall(f, args, wanted)), !f.applied && isOwnParameter(f, t)
}

// isOwnParameter reports whether t is one of f's type parameters, perhaps as the first argument of a type such as Readonly.
func isOwnParameter(f *value, t facts.ExprID) bool {
	if e := f.unit.Exprs[t]; e.Op == facts.OpInstance && e.B != 0 {
		t = f.unit.List(facts.ListID(e.B))[0]
	}
	return slices.Contains(f.unit.List(f.signature().Generics), t)
}

// refusesExtraKeys reports whether the literal that holds a key may have only the members of its
// expected type. One that a callback returns, or that a type is inferred from, may have more.
func (r *resolver) refusesExtraKeys(u *Unit, key facts.ExprID) bool {
	e := u.Exprs[key]
	for e.Op == facts.OpMember || e.Op == facts.OpNth || e.Op == facts.OpAwait {
		e = u.Exprs[e.A]
	}
	if e.Op == facts.OpArgument {
		_, inferred := r.expected(u, facts.ExprID(e.A), int(e.B), nil)
		return !inferred
	}
	return e.Op != facts.OpCall
}

// WantedFunction returns the counts of the function type that a use is passed or stored as, if there is one.
func (p *Program) WantedFunction(use Use) (params, results int, known bool) {
	at := slices.IndexFunc(use.Unit.Flows, func(flow facts.Flow) bool {
		return flow.Span.End == use.Span().End && flow.Value == use.Ref().Expr
	})
	if at < 0 {
		return 0, 0, false
	}
	r := p.newResolver(use.Unit)
	defer r.release()
	wanted := r.callables(r.eval(use.Unit, use.Unit.Flows[at].Into, nil), nil)
	if len(wanted) != 1 || wanted[0].kind != function {
		return 0, 0, false
	}
	signature := wanted[0].signature()
	return len(wanted[0].unit.Parameters(signature)), int(signature.Results), true
}
