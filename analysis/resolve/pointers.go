package resolve

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// pointee evaluates *v, v[i] and v->.
func (r *resolver) pointee(v *value, how uint32) *value {
	switch {
	case v.kind == union:
		return r.each(v, func(alternative *value) *value { return r.pointee(alternative, how) })
	case v.kind == function:
		return v
	case v.kind != instance:
		return v.derived()
	case r.isPointer(v):
		if to := r.bound(parameterName(v.unit, v.unit.List(v.decl().Facts().Generics)[0]), v.env); to != nil {
			return to
		}
		return unknownValue
	case !r.enter():
		return unknownValue
	}
	defer func() { r.depth-- }()
	language := r.unit.Lang
	operator := [...]string{facts.ByStar: language.DerefMember, facts.ByIndex: language.IndexMember, facts.ByArrow: language.ArrowMember}[how]
	t := r.member(v, name{hash: syntax.HashText(operator), text: operator}, facts.Values)
	if t.status != found {
		return unknownValue
	}
	args := arguments{unit: r.unit}
	if how == facts.ByIndex {
		args.items = []facts.ExprID{facts.Unknown}
	}
	result := r.callResult(r.valueOf(t), args)
	if how == facts.ByArrow {
		return r.pointee(result, how)
	}
	return result
}

func (r *resolver) isPointer(v *value) bool {
	return v.kind == instance && v.unit.stub != nil && v.decl().Name() == r.unit.Lang.Pointer
}
