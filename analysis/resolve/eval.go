package resolve

import (
	"slices"
	"sync"

	"lintel/analysis/facts"
)

// Bounds on the work for one reference. Past either, its meaning is unknown.
const (
	maxDepth = 100
	maxSteps = 4000
)

// resolver evaluates expressions on behalf of one file. It shares nothing with
// other files' resolvers, so that a file's links depend only on what it looked
// up, and never on which file was linked first.
type resolver struct {
	program *Program
	unit    *Unit
	*dialect

	own          []memo // by expression of unit
	foreign      map[place]*memo
	dependencies []dependency
	depth, steps int
	sight        map[string]facts.Condition // Program.Included of unit, once known
	build        *configuration             // once known
	hosted       []*configuration           // the builds of the files that include unit, once known

	values  arena[value]
	envs    arena[env]
	targets arena[target]
	memos   arena[memo]
}

// memo holds an expression's meaning where no type parameter is bound.
type memo struct {
	value  *value
	target [2]*target // by facts.Space
}

type place struct {
	unit *Unit
	expr facts.ExprID
}

var resolvers = sync.Pool{New: func() any { return &resolver{} }}

func (p *Program) newResolver(u *Unit) *resolver {
	r := resolvers.Get().(*resolver)
	r.program, r.unit, r.dialect = p, u, dialectOf(u.Lang)
	r.own = slices.Grow(r.own, len(u.Exprs))[:len(u.Exprs)]
	if r.foreign == nil {
		r.foreign = map[place]*memo{}
	}
	return r
}

// release lets the resolver's memory serve another file. Its values end with it.
func (r *resolver) release() {
	clear(r.own)
	if clear(r.foreign); r.memos.used > 2048 {
		r.foreign = nil // clearing a large map would tax every small file
	}
	r.sight, r.build, r.hosted = nil, nil, nil
	r.values.reset()
	r.envs.reset()
	r.targets.reset()
	r.memos.reset()
	r.program, r.unit, r.own, r.dependencies, r.depth, r.steps = nil, nil, r.own[:0], r.dependencies[:0], 0, 0
	resolvers.Put(r)
}

func (r *resolver) memoOf(u *Unit, id facts.ExprID) *memo {
	if u == r.unit {
		return &r.own[id]
	}
	m := r.foreign[place{u, id}]
	if m == nil {
		m = r.memos.add(memo{})
		r.foreign[place{u, id}] = m
	}
	return m
}

// enter takes one step deeper, if the bounds allow. The caller then decrements depth.
func (r *resolver) enter() bool {
	if r.steps++; r.steps > maxSteps || r.depth >= maxDepth {
		return false
	}
	r.depth++
	return true
}

var constants = [...]*value{unknownValue, externalValue, nothingValue, primitiveValue}

func (r *resolver) eval(u *Unit, id facts.ExprID, in *env) *value {
	if id <= facts.Primitive {
		return constants[id]
	}
	var m *memo
	if in == nil || !u.Exprs[id].Open {
		if in, m = nil, r.memoOf(u, id); m.value != nil {
			return m.value
		}
	}
	if !r.enter() {
		return unknownValue
	}
	if m != nil {
		m.value = nothingValue // a value that is defined by itself adds nothing to what it may be
	}
	v := r.compute(u, id, in)
	r.depth--
	if m != nil {
		m.value = v
	}
	return v
}

func (r *resolver) compute(u *Unit, id facts.ExprID, in *env) *value {
	e := u.Exprs[id]
	operand, list := facts.ExprID(e.A), facts.ListID(e.B)
	switch e.Op {
	case facts.OpSlot, facts.OpWanted:
		return r.eval(u, operand, in)
	case facts.OpInstance:
		return r.instantiate(r.eval(u, operand, in), arguments{u, u.List(list), in})
	case facts.OpApply:
		return r.apply(r.eval(u, operand, in), arguments{u, u.List(list), in})
	case facts.OpClassOf:
		return r.classOf(r.eval(u, operand, in))
	case facts.OpCall:
		return r.callResult(r.eval(u, operand, in), arguments{u, u.List(list), in})
	case facts.OpPointee:
		return r.pointee(r.eval(u, operand, in), e.B)
	case facts.OpAwait:
		return r.awaited(r.eval(u, operand, in))
	case facts.OpRange:
		return r.ranged(r.eval(u, operand, in), int(e.B))
	case facts.OpNth:
		return r.nth(r.eval(u, operand, in), int(e.B))
	case facts.OpTuple:
		return r.values.add(value{kind: tuple, parts: mapItems(u.List(list), func(item facts.ExprID) *value { return r.later(u, item, in) })})
	case facts.OpUnion:
		return r.unionOf(r.evalAll(u, list, in), e.A == 1)
	case facts.OpWider:
		return r.wider(r.eval(u, operand, in), r.eval(u, facts.ExprID(e.B), in))
	case facts.OpLiteral:
		return r.values.add(value{kind: primitive, id: e.A})
	case facts.OpHaving, facts.OpLacking:
		return r.discriminated(u, e, in)
	case facts.OpExcept:
		v := r.eval(u, operand, in)
		if v.kind == union || v.kind == intersection {
			return r.excluding(v, r.eval(u, facts.ExprID(e.B), in))
		}
		return v
	case facts.OpIntersection:
		return r.group(intersection, r.evalAll(u, list, in))
	case facts.OpNarrow:
		wide, narrow := r.eval(u, operand, in), r.eval(u, facts.ExprID(e.B), in)
		if narrow.opaque() {
			return wide
		}
		return r.group(intersection, []*value{narrow, wide})
	case facts.OpFunc:
		return r.values.add(value{kind: function, unit: u, id: e.A, env: in})
	case facts.OpParam:
		return r.parameter(r.eval(u, operand, in), int(e.B))
	case facts.OpArgument:
		v, _ := r.expected(u, operand, int(e.B), in)
		return v
	case facts.OpTypeParam:
		return r.boundOr(u, u.Names[e.A].Hash, facts.ExprID(e.B), in)
	case facts.OpInferred:
		return r.inferred(u, e, in)
	case facts.OpSelf:
		return r.boundOr(u, selfName, operand, in)
	case facts.OpSuper:
		return r.superOf(r.eval(u, operand, in))
	case facts.OpMatched:
		return r.matched(r.denote(u, operand, facts.Values, in), r.later(u, facts.ExprID(e.B), in))
	case facts.OpBinding:
		return r.withAssociated(r.eval(u, operand, in), arguments{u, u.List(list), in})
	case facts.OpFixture:
		return r.fixtureValue(r.denote(u, id, facts.Values, in))
	}
	return r.valueOf(r.denote(u, id, facts.Values, in))
}

func (r *resolver) evalAll(u *Unit, list facts.ListID, in *env) []*value {
	return mapItems(u.List(list), func(item facts.ExprID) *value { return r.eval(u, item, in) })
}

func mapItems(items []facts.ExprID, f func(facts.ExprID) *value) []*value {
	values := make([]*value, len(items))
	for i, item := range items {
		values[i] = f(item)
	}
	return values
}

// later puts off evaluating a type argument or tuple item, most of which nobody asks for.
func (r *resolver) later(u *Unit, id facts.ExprID, in *env) *value {
	if id <= facts.Primitive {
		return constants[id]
	}
	return r.values.add(value{kind: deferred, unit: u, id: uint32(id), env: in})
}

func (r *resolver) force(v *value) *value {
	if v.kind != deferred {
		return v
	}
	if v.parts == nil {
		v.parts = []*value{unknownValue}
		v.parts[0] = r.eval(v.unit, facts.ExprID(v.id), v.env)
	}
	return v.parts[0]
}

func (r *resolver) boundOr(u *Unit, name uint64, fallback facts.ExprID, in *env) *value {
	if v := r.bound(name, in); v != nil {
		return v
	}
	return r.eval(u, fallback, in)
}

// valueOf returns the value of whatever a name denotes.
func (r *resolver) valueOf(t *target) *value {
	switch {
	case t.value != nil:
	case t.status == ambiguous:
		values := make([]*value, len(t.others))
		for i, other := range t.others {
			values[i] = r.valueOf(other)
		}
		t.value = r.unionOf(values, t.allOf)
	case t.status == found && t.others != nil:
		overloads := make([]*value, len(t.others))
		for i, other := range t.others {
			overloads[i] = r.valueOf(other)
		}
		t.value = r.group(intersection, overloads)
	case t.status == found:
		t.value = r.declaredValue(t)
	case t.status == foreign, t.status == doubtful:
		return externalValue
	default:
		return unknownValue
	}
	return t.value
}

func (r *resolver) declaredValue(t *target) *value {
	d := t.decl.Facts()
	switch d.Kind {
	case facts.Class, facts.Interface, facts.TypeAlias, facts.Namespace:
		return r.values.add(value{kind: class, unit: t.decl.Unit, id: uint32(t.decl.ID), env: t.env})
	case facts.Object:
		return r.values.add(value{kind: instance, unit: t.decl.Unit, id: uint32(t.decl.ID), env: t.env})
	case facts.TypeVariable:
		return r.values.add(value{kind: typeVariable, unit: t.decl.Unit, id: uint32(t.decl.ID)})
	}
	in := t.env
	if t.self != nil && t.decl.Unit.Exprs[d.Type].Open {
		in = r.bind(in, selfName, t.self)
	}
	v := r.eval(t.decl.Unit, d.Type, in)
	switch {
	case v.kind == instance && d.Kind == facts.Field && r.unit.Lang.GetMember != "" && !t.unbound:
		return r.described(v)
	case r.unit.Lang.Includes, v.kind != function || d.Kind != facts.Function && d.Kind != facts.Method:
		return v
	case d.Has(facts.Getter):
		return r.callResult(v, arguments{})
	}
	var overloads []*value
	for other := range r.program.scopeOf(t.decl.Unit).declared(d.Key) {
		if other.Unit == t.decl.Unit && other.ID > t.decl.ID && other.Facts().Flags&(facts.Static|facts.Implementation) == d.Flags&facts.Static {
			overloads = append(overloads, r.eval(other.Unit, other.Facts().Type, in))
		}
	}
	if overloads == nil {
		return v
	}
	return r.group(intersection, append([]*value{v}, overloads...))
}
