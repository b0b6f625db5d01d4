package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// maxParts bounds a union, beyond which a value is as good as unknown.
const maxParts = 64

// group makes a union or intersection, flattened and without repeats.
func (r *resolver) group(of kind, members []*value) *value {
	parts := make([]*value, 0, len(members))
	for _, member := range members {
		flat := []*value{member}
		if member.kind == of {
			flat = member.parts
		}
		for _, v := range flat {
			if v.kind != nothing && !slices.ContainsFunc(parts, v.same) {
				parts = r.addPart(of, parts, v)
			}
		}
	}
	switch {
	case len(parts) == 0:
		return nothingValue
	case len(parts) == 1:
		return parts[0]
	case of == union && len(parts) > maxParts:
		return unknownValue
	}
	return r.values.add(value{kind: of, parts: parts})
}

// addPart keeps all of a union's primitives in one part.
func (r *resolver) addPart(of kind, parts []*value, v *value) []*value {
	at := -1
	if of == union && v.kind == primitive {
		at = slices.IndexFunc(parts, func(part *value) bool { return part.kind == primitive })
	}
	if at < 0 {
		return append(parts, v)
	}
	earlier, later := parts[at].literals(), v.literals()
	if parts[at] = primitiveValue; earlier != nil && later != nil && len(earlier) < maxParts {
		parts[at] = r.values.add(value{kind: primitive, parts: slices.Concat(earlier, later)})
	}
	return parts
}

// literals returns the constants that v must be one of, or nil.
func (v *value) literals() []*value {
	switch {
	case v.kind != primitive:
		return nil
	case v.id != 0:
		return []*value{v}
	}
	return v.parts
}

func (v *value) same(other *value) bool {
	return v == other || v.unit != nil && v.kind == other.kind && v.unit == other.unit && v.id == other.id && v.env == other.env
}

// unionOf makes a union. It is stated only if the unions among its members are too.
func (r *resolver) unionOf(members []*value, stated bool) *value {
	v := r.group(union, members)
	if v.kind == union {
		v.stated = stated && !slices.ContainsFunc(members, func(m *value) bool { return m.kind == union && !m.stated })
	}
	return v
}

// each applies f to every alternative of a union.
func (r *resolver) each(v *value, f func(*value) *value) *value {
	results := make([]*value, len(v.parts))
	for i, part := range v.parts {
		results[i] = f(part)
	}
	return r.unionOf(results, v.stated)
}

// without drops the alternatives of v that a test has ruled out.
func (r *resolver) without(v *value, ruledOut func(*value) bool) *value {
	switch v.kind {
	case intersection:
		parts := make([]*value, len(v.parts))
		for i, part := range v.parts {
			parts[i] = r.without(part, ruledOut)
		}
		return r.group(intersection, parts)
	case union:
		if left := slices.DeleteFunc(slices.Clone(v.parts), ruledOut); len(left) > 0 && len(left) < len(v.parts) {
			return r.unionOf(left, v.stated)
		}
	}
	return v
}

// excluding narrows v after a test that it is not an other.
func (r *resolver) excluding(v, other *value) *value {
	others := []*value{other}
	if other.kind == union {
		others = other.parts
	}
	return r.without(v, func(part *value) bool {
		return slices.ContainsFunc(others, func(o *value) bool {
			return part == o || part.kind == instance && o.kind == instance && part.decl() == o.decl()
		})
	})
}

// discriminated evaluates OpHaving and OpLacking.
func (r *resolver) discriminated(u *Unit, e facts.Expr, in *env) *value {
	v, items := r.eval(u, facts.ExprID(e.A), in), u.List(facts.ListID(e.B))
	if v.kind != union && v.kind != intersection {
		return v
	}
	var tested []*value
	for _, item := range items[1:] {
		literal := r.eval(u, item, in).literals()
		if len(literal) != 1 {
			return v
		}
		tested = append(tested, literal[0])
	}
	isTested := func(literal *value) bool {
		return slices.ContainsFunc(tested, func(t *value) bool { return t.id == literal.id })
	}
	tag := nameOf(u, facts.NameID(u.Exprs[items[0]].A))
	return r.without(v, func(part *value) bool {
		t := r.member(part, tag, facts.Values)
		if t.status != found || t.decl.Unit == nil {
			return e.Op == facts.OpHaving && t.status == missing
		}
		literals := r.valueOf(t).literals()
		if e.Op == facts.OpHaving {
			return tested != nil && literals != nil && !slices.ContainsFunc(literals, isTested)
		}
		always := literals != nil && !slices.ContainsFunc(literals, func(literal *value) bool { return !isTested(literal) })
		return !t.decl.Facts().Has(facts.Optional) && (tested == nil || always)
	})
}
