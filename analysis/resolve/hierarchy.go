package resolve

import (
	"go/token"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (r *resolver) instanceOf(d Decl) *value {
	r.steps = 0
	return r.values.add(value{kind: instance, unit: d.Unit, id: uint32(d.ID)})
}

// supertypes returns the project types that d inherits from or says it implements.
func (r *resolver) supertypes(d Decl) []*value {
	self := r.instanceOf(d)
	all := slices.Clone(r.ancestors(self))
	for _, holder := range append([]*value{self}, all...) {
		if holder.kind != instance {
			continue
		}
		for _, promised := range r.evalAll(holder.unit, holder.decl().Facts().Promises, holder.env) {
			if all = append(all, promised); promised.kind == instance {
				all = append(all, r.ancestors(promised)...)
			}
		}
	}
	return slices.DeleteFunc(all, func(v *value) bool { return v.kind != instance || v.unit.stub != nil })
}

// Overridden returns the members of interfaces and base classes whose callers may reach member.
func (p *Program) Overridden(member Decl) []Decl {
	if member.Unit.Lang.Includes {
		return p.standsFor(member)
	}
	own := member.Facts()
	if own.Kind != facts.Method && own.Kind != facts.Field || member.nameHash() == dialectOf(member.Unit.Lang).constructor {
		return nil
	}
	if member.Unit.Lang.Extensions {
		return p.implemented(member)
	}
	owner, found := p.Owner(member)
	if !found || !owner.Facts().Kind.IsType() {
		return nil
	}
	r := p.newResolver(member.Unit)
	defer r.release()
	if member.Unit.Lang.Structural {
		return r.satisfiedMethods(owner, member)
	}
	if member.Unit.Lang.ChoosesOverloads {
		return r.overriddenOverloads(owner, member)
	}
	var all []Decl
	for _, above := range r.supertypes(owner) {
		t := r.declaredIn(above, above, name{hash: member.nameHash()}, facts.Values, own.Has(facts.Static))
		if t != nil && t.decl.Unit != nil && !slices.Contains(all, t.decl) {
			all = append(all, t.decl)
		}
	}
	return all
}

func (r *resolver) satisfiedMethods(owner, method Decl) []Decl {
	if method.Facts().Kind != facts.Method {
		return nil
	}
	var all, holders []Decl
	for wanted := range r.program.methodsAt(r.program.indexedMethods().abstract[method.nameHash()]) {
		if wanted == method || wanted.Unit.Lang != method.Unit.Lang || !r.sameSignature(wanted, method) {
			continue
		}
		if holders == nil {
			holders = append(r.program.Subtypes(owner), owner)
		}
		contract, _ := r.program.Owner(wanted)
		if slices.ContainsFunc(holders, func(holder Decl) bool { return r.satisfies(holder, contract) }) {
			all = append(all, wanted)
		}
	}
	return all
}

// Subtypes returns the types that extend, embed or say they implement d, at any remove.
func (p *Program) Subtypes(d Decl) []Decl {
	known, found := p.subtypes.Load(d)
	if !found {
		known, _ = p.subtypes.LoadOrStore(d, p.findSubtypes(d))
	}
	return slices.Clone(known.([]Decl))
}

func (p *Program) findSubtypes(d Decl) []Decl {
	all := []Decl{d}
	for i := 0; i < len(all); i++ {
		for _, use := range p.Uses(all[i]) {
			if kind := use.Ref().Kind; kind != facts.Extends && kind != facts.Implements {
				continue
			}
			from := use.From()
			if block, found := blockAround(use); found {
				from, _ = p.extended(block)
			} else if from.Facts().Kind == facts.Field { // a Go embedding
				from, _ = p.Owner(from)
			}
			if from.Unit != nil && from.Facts().Kind.IsType() && !slices.Contains(all, from) {
				all = append(all, from)
			}
		}
	}
	return all[1:]
}

// Implementations returns the concrete types that can stand for contract: in
// Go those that have its methods, and elsewhere those that say so.
func (p *Program) Implementations(contract Decl) []Decl {
	if !contract.Unit.Lang.Structural {
		return slices.DeleteFunc(p.Subtypes(contract), func(d Decl) bool { return d.Facts().Kind != facts.Class })
	}
	r := p.newResolver(contract.Unit)
	defer r.release()
	required, complete := r.requirements(r.instanceOf(contract))
	if len(required) == 0 || !complete && len(required) == 1 {
		return nil
	}
	rarest := slices.MinFunc(required, func(a, b Decl) int {
		return len(p.methodPlaces(a.nameHash())) - len(p.methodPlaces(b.nameHash()))
	})
	var all []Decl
	seen := map[Decl]bool{}
	for method := range p.methodsNamed(rarest.nameHash()) {
		owner, found := p.Owner(method)
		if !found || seen[owner] || method.Unit.Lang != contract.Unit.Lang || !r.sameSignature(rarest, method) {
			continue
		}
		for _, holder := range append(p.Subtypes(owner), owner) {
			if !seen[holder] && holder.Facts().Kind == facts.Class && r.satisfies(holder, contract) {
				all = append(all, holder)
			}
			seen[holder] = true
		}
	}
	return all
}

func (r *resolver) satisfies(holder, contract Decl) bool {
	gap, _ := r.gap(r.instanceOf(holder), r.instanceOf(contract))
	return gap == nil
}

// requirements returns the members that an implementation of contract must have, and whether those are all.
func (r *resolver) requirements(contract *value) (required []Decl, complete bool) {
	complete = true
	for _, holder := range append([]*value{contract}, r.ancestors(contract)...) {
		if holder.kind != instance {
			complete = false
			continue
		}
		for _, member := range r.program.Members(holder.decl()) {
			if member.Unit == holder.unit && member.Facts().Has(facts.Abstract) && !member.Facts().Has(facts.Optional) {
				required = append(required, member)
			}
		}
	}
	return required, complete
}

// Gap is a way in which a type falls short of an interface or abstract class.
type Gap struct {
	Wanted Decl
	Found  Decl // the member of that name whose signature differs, if there is one
}

// gap returns the first shortfall, or nil, and whether it is certain.
func (r *resolver) gap(holder, contract *value) (gap *Gap, certain bool) {
	required, _ := r.requirements(contract)
	language := contract.unit.Lang
	if language.ChoosesOverloads {
		return r.overloadGap(holder, required)
	}
	for _, wanted := range required {
		r.steps = 0
		t := r.member(holder, nameOf(wanted.Unit, wanted.Facts().Name), facts.Values)
		switch {
		case t.status != found || t.decl.Unit == nil:
			if t.status == missing {
				return &Gap{Wanted: wanted}, true
			}
			gap = &Gap{Wanted: wanted}
		case !language.Structural:
			if t.decl.Facts().Has(facts.Abstract) {
				return &Gap{Wanted: wanted}, true
			}
		case !token.IsExported(wanted.Name()) && !t.decl.Unit.SharesScope(wanted.Unit), t.decl.Facts().Kind != facts.Method:
			return &Gap{Wanted: wanted}, true
		case !r.sameSignature(wanted, t.decl):
			return &Gap{wanted, t.decl}, !sameArity(wanted, t.decl)
		}
	}
	return gap, false
}

// Gap returns how holder falls short of contract, or nil, and whether that is certain.
func (p *Program) Gap(holder, contract Decl) (gap *Gap, certain bool) {
	r := p.newResolver(holder.Unit)
	defer r.release()
	return r.gap(r.instanceOf(holder), r.instanceOf(contract))
}

// HasMember reports whether a type declares or inherits a member.
func (p *Program) HasMember(holder Decl, member string) bool {
	r := p.newResolver(holder.Unit)
	defer r.release()
	return r.member(r.instanceOf(holder), name{hash: syntax.HashText(member), text: member}, facts.Values).status >= ambiguous
}

// IsEnforced reports whether a class refuses to be instantiated while it has a gap.
func (p *Program) IsEnforced(class Decl) bool {
	r := p.newResolver(class.Unit)
	defer r.release()
	return slices.ContainsFunc(r.supertypes(class), func(v *value) bool { return v.decl().Facts().Has(facts.Enforced) })
}

func sameArity(a, b Decl) bool {
	x, y := a.Unit.SignatureOf(a.Facts()), b.Unit.SignatureOf(b.Facts())
	return x != nil && y != nil && x.Results == y.Results &&
		slices.EqualFunc(a.Unit.Parameters(x), b.Unit.Parameters(y), func(p, q facts.Param) bool { return p.Kind == q.Kind })
}

func (r *resolver) sameSignature(a, b Decl) bool {
	if !sameArity(a, b) {
		return false
	}
	sameType := func(x, y facts.ExprID, sameSketch bool) bool {
		if sameSketch || a.Unit.Exprs[x].Open || b.Unit.Exprs[y].Open {
			return true
		}
		r.steps = 0
		v, w := r.eval(a.Unit, x, nil), r.eval(b.Unit, y, nil) // one may be an alias of the other
		return v.kind == instance && w.kind == instance && v.unit.stub == nil && v.decl() == w.decl() && v.decl().Name() != "" &&
			r.denoteType(a.Unit, x) != r.denoteType(b.Unit, y)
	}
	x, y := a.Unit.SignatureOf(a.Facts()), b.Unit.SignatureOf(b.Facts())
	return sameType(x.Result, y.Result, x.ResultSketch == y.ResultSketch) &&
		slices.EqualFunc(a.Unit.Parameters(x), b.Unit.Parameters(y), func(p, q facts.Param) bool {
			return sameType(p.Type, q.Type, p.Sketch == q.Sketch)
		})
}

// denoteType returns the declaration that a type is named by.
func (r *resolver) denoteType(u *Unit, t facts.ExprID) Decl {
	if e := u.Exprs[t]; e.Op == facts.OpInstance {
		return r.denote(u, facts.ExprID(e.A), facts.Values, nil).decl
	}
	return Decl{}
}

// Conversion is a place where a value of a project type is used as a project interface.
type Conversion struct {
	Flow             facts.Flow
	Holder, Contract Decl
}

// Conversions lists those that a file makes of the given types.
func (p *Program) Conversions(u *Unit, holders map[Decl]bool) []Conversion {
	r := p.newResolver(u)
	defer r.release()
	var all []Conversion
	for _, flow := range u.Flows {
		r.steps = 0
		v := r.eval(u, flow.Value, nil)
		if v.kind != instance || !holders[v.decl()] {
			continue
		}
		if into := r.eval(u, flow.Into, nil); into.kind == instance && into.decl().Facts().Kind == facts.Interface && v.decl() != into.decl() {
			all = append(all, Conversion{flow, v.decl(), into.decl()})
		}
	}
	return all
}
