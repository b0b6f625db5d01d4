package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// method is one overload, as a receiver has it.
type method struct {
	decl Decl
	f    *value
}

func (m method) params() []facts.Param { return m.f.unit.Parameters(m.f.signature()) }

// maxOverloads is how many methods of one name, own and inherited, are weighed.
const maxOverloads = 1000

// ownMethods returns the overloads that a type itself declares, up to one more than maxOverloads.
func (r *resolver) ownMethods(holder *value, name uint64) (all []method) {
	if holder.kind != instance {
		return nil
	}
	key := facts.MemberKey(holder.decl().Facts().Key, name)
	if holder.unit.stub == nil {
		r.dependOn(holder.unit.scope, key)
	}
	for d := range r.program.scopeOf(holder.unit).declared(key) {
		if d.Unit.Path != holder.unit.Path || d.Facts().Kind != facts.Method {
			continue
		}
		if f := r.eval(d.Unit, d.Facts().Type, holder.env); f.kind == function {
			all = append(all, method{d, f})
		}
		if len(all) > maxOverloads {
			break
		}
	}
	return all
}

// visibleMethods returns the overloads that code in u can reach, from the one that t found on, less those overridden.
// open says that there may be more, in code that Lintel cannot see.
func (r *resolver) visibleMethods(u *Unit, t *target) (all []method, open bool) {
	name, reached := t.decl.nameHash(), false
	for _, holder := range append([]*value{t.self}, r.ancestors(t.self)...) {
		if holder.kind != instance {
			open = true
			continue
		}
		if reached = reached || holder.decl().Facts().Key == t.decl.Facts().Owner; !reached {
			continue
		}
		declared := r.ownMethods(holder, name)
		if len(all)+len(declared) > maxOverloads {
			return nil, true
		}
		isOverridden := r.overriders(all, len(declared))
		for _, m := range declared {
			hidden := m.decl.Facts().Has(facts.Private) && m.decl.Unit.Path != u.Path
			if !hidden && !isOverridden(m) {
				all = append(all, m)
			}
		}
		if name == r.constructor {
			return all, false
		}
		open = open || holder.decl().Facts().Has(facts.Dynamic)
	}
	return all, open
}

// bySubtyping ranks overloads where the most specific one that applies is meant, as in Java.
type bySubtyping struct{ *resolver }

var subtypingPasses = []pass{{}, {boxing: true}, {boxing: true, spread: true}}

func (bySubtyping) passes() []pass    { return subtypingPasses }
func (bySubtyping) settlesTies() bool { return true }

func (r bySubtyping) weigh(given, f *value, p facts.Param, in pass) offer {
	o := offer{wanted: r.wantedBy(f, p, in.spread)}
	if given != nil {
		o.verdict = r.assigns(given, o.wanted, in.boxing)
	}
	return o
}

// wantedBy returns a parameter's type. Unless spread, a variadic one wants an array.
func (r *resolver) wantedBy(f *value, p facts.Param, spread bool) *value {
	wanted := r.eval(f.unit, p.Type, f.env)
	if p.Kind == facts.Rest && !spread {
		return r.asSequence(&value{kind: tuple, parts: []*value{wanted}})
	}
	return wanted
}

func (r bySubtyping) compare(given *value, x, y offer) (asWell, better bool) {
	asSpecific := func(x, y *value) bool {
		return r.assigns(x, y, false) == assignable || x.kind == unknown && y.kind == unknown ||
			given != nil && (isSameType(given, x) || r.suitsLambdaBetter(given, x, y))
	}
	asWell = asSpecific(x.wanted, y.wanted)
	return asWell, asWell && !asSpecific(y.wanted, x.wanted)
}

// suitsLambdaBetter prefers the interface that keeps a lambda's result to the one that drops it.
func (r *resolver) suitsLambdaBetter(lambda, x, y *value) bool {
	if lambda.kind != function || lambda.signature().Lenient || lambda.signature().First != lambda.signature().Last {
		return false
	}
	keeps, drops := r.functionOf(x), r.functionOf(y)
	return keeps != nil && drops != nil && drops.signature().Result == facts.Nothing &&
		r.eval(lambda.unit, lambda.signature().Result, lambda.env).kind == instance
}

// bestMethods returns the overloads that a call may mean: one, if the arguments' types are known well enough.
func (r *resolver) bestMethods(all []method, args []*value) (best []method) {
	functions := make([]*value, len(all))
	for i, m := range all {
		functions[i] = m.f
	}
	for _, i := range fittest(bySubtyping{r}, functions, args) {
		best = append(best, all[i])
	}
	return best
}

// chosenByCall evaluates OpChosen.
func (r *resolver) chosenByCall(u *Unit, e facts.Expr, in *env) *target {
	return r.amongOverloads(u, facts.ExprID(e.A), in, func(all []method) []method {
		return r.bestMethods(all, r.evalAll(u, facts.ListID(e.B), in))
	})
}

// chosenByType evaluates OpChosenAs. A method named through its class may take the first argument as its receiver.
func (r *resolver) chosenByType(u *Unit, e facts.Expr, in *env) *target {
	return r.amongOverloads(u, facts.ExprID(e.A), in, func(all []method) []method {
		if len(all) == 1 {
			return all
		}
		f := r.functionOf(r.eval(u, facts.ExprID(e.B), in))
		if f == nil {
			return all
		}
		var args []*value
		for _, p := range f.unit.Parameters(f.signature()) {
			args = append(args, r.eval(f.unit, p.Type, f.env))
		}
		best := r.bestMethods(all, args)
		if len(args) > 0 && r.denote(u, facts.ExprID(e.A), facts.Values, in).unbound {
			best = slices.DeleteFunc(best, func(m method) bool { return m.f.signature().Receiver == facts.InstanceReceiver })
			ofInstances := slices.DeleteFunc(slices.Clone(all), func(m method) bool { return m.f.signature().Receiver == facts.NoReceiver })
			best = append(best, r.bestMethods(ofInstances, args[1:])...)
		}
		if len(best) == 0 {
			return all
		}
		return best
	})
}

// amongOverloads narrows what a member denotes to the overloads that choose returns.
func (r *resolver) amongOverloads(u *Unit, member facts.ExprID, in *env, choose func([]method) []method) *target {
	t := r.denote(u, member, facts.Values, in)
	if t.status != found || t.self == nil || t.decl.Facts().Kind != facts.Method {
		return t
	}
	all, open := r.visibleMethods(u, t)
	open = open || t.unbound && r.isAlsoImported(u, member, t, in)
	best := choose(all)
	if len(best) == 0 {
		// The name is still this method's, unless another overload lies out of sight.
		unfit := r.targets.add(target{status: found, decl: t.decl, env: t.env, self: t.self})
		if open || len(all) > 0 && all[len(all)-1].decl.Symbol() != t.decl.Symbol() {
			return r.targets.add(target{status: ambiguous, others: []*target{unfit}})
		}
		return unfit
	}
	told := len(best) <= maxTied
	if !told {
		best = slices.CompactFunc(best, func(a, b method) bool { return a.decl.Symbol() == b.decl.Symbol() })
	}
	targets := make([]*target, len(best))
	for i, m := range best {
		targets[i] = r.targets.add(target{status: found, decl: m.decl, value: m.f, chosen: told})
	}
	if len(targets) == 1 && told {
		return targets[0]
	}
	return r.targets.add(target{status: ambiguous, others: targets})
}

// isAlsoImported reports whether another import may supply a bare name.
func (r *resolver) isAlsoImported(u *Unit, member facts.ExprID, t *target, in *env) bool {
	e := u.Exprs[member]
	return e.Op == facts.OpLexical && slices.ContainsFunc(u.List(facts.ListID(e.B)), func(place facts.ExprID) bool {
		other := r.denote(u, place, facts.Values, in)
		return other.status != missing && other.decl != t.decl
	})
}

func (p *Program) overloadIndex(d Decl) (index uint16) {
	symbol := d.Symbol()
	for other := range p.scopeOf(d.Unit).declared(symbol.key) {
		if other.ID == d.ID && other.Unit.Path == d.Unit.Path {
			return index
		}
		if other.Symbol() == symbol && other.Facts().Kind != facts.Alias {
			index++
		}
	}
	return 0
}

// ChosenOverload returns the overload of a symbol that a use certainly means, if its arguments chose one.
func (p *Program) ChosenOverload(at Use, of Decl) (Decl, bool) {
	for _, e := range p.Links(at.Unit).edgesTo(of.Symbol()) {
		if e.ref == at.Index && e.manner&(Chosen|Possible) == Chosen {
			return p.Declarations(of.Symbol())[e.overload], true
		}
	}
	return Decl{}, false
}
