package resolve

import (
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// assignability says whether a value can be given where a type is wanted.
type assignability uint8

const (
	neverAssignable assignability = iota
	maybeAssignable
	assignable
)

func assignableIf(condition bool) assignability {
	if condition {
		return assignable
	}
	return neverAssignable
}

func (r *resolver) isRoot(v *value) bool {
	return v.kind == instance && v.unit.stub != nil && v.decl().Name() == r.unit.Lang.RootType
}

// isValueType reports whether v is a primitive. The stubs describe those as classes that inherit from the ones they widen to.
func (r *resolver) isValueType(v *value) bool {
	return v.kind == instance && v.unit.stub != nil && !r.isRoot(v) && !slices.ContainsFunc(r.ancestors(v), r.isRoot)
}

func (r *resolver) derivesFrom(v, base *value) bool {
	is := func(a *value) bool { return isSameType(a, base) }
	return is(v) || v.kind == instance && slices.ContainsFunc(r.ancestors(v), is)
}

// isSameType ignores type arguments.
func isSameType(a, b *value) bool {
	return a.kind == b.kind && a.id == b.id && a.unit == b.unit && (a.kind == instance || isNamedLibraryType(a))
}

func isNamedLibraryType(v *value) bool { return v.kind == external && v.id != 0 }

// inheritsUnseen reports whether some of an instance's ancestors are unknown.
func (r *resolver) inheritsUnseen(v *value) bool {
	return slices.ContainsFunc(r.ancestors(v), func(a *value) bool { return a.kind != instance })
}

func (r *resolver) isArray(v *value) bool {
	return v.kind == instance && v.unit.stub != nil && v.decl().nameHash() == r.sequence
}

// boxed returns a primitive's class or such a class's primitive, or nil.
func (r *resolver) boxed(v *value) *value {
	if v.kind != instance || v.unit.stub == nil {
		return nil
	}
	if t := r.declaredIn(v, v, name{hash: syntax.HashText(r.unit.Lang.BoxMember)}, facts.Values, false); t != nil {
		return r.valueOf(t)
	}
	return nil
}

// assigns says whether given suits wanted, type arguments aside.
func (r *resolver) assigns(given, wanted *value, boxing bool) assignability {
	if wanted.kind == intersection {
		wanted = wanted.parts[0]
	}
	switch {
	case given.kind == union:
		return r.assignsEach(given.parts, wanted, boxing)
	case given.kind == intersection:
		best := neverAssignable
		for _, part := range given.parts {
			best = max(best, r.assigns(part, wanted, boxing))
		}
		return best
	case given.kind == nothing:
		return assignableIf(!r.isValueType(wanted))
	case wanted.kind != instance && !isNamedLibraryType(wanted):
		return maybeAssignable
	case given.kind == function:
		return r.assignsLambda(given, wanted)
	case given.kind == instance:
		return r.assignsInstance(given, wanted, boxing)
	case isSameType(given, wanted), r.isRoot(wanted) && (boxing || isNamedLibraryType(given)):
		return assignable
	case wanted.kind == instance && isNamedLibraryType(given) && (wanted.unit.stub == nil || wanted.decl().Facts().Has(facts.Final)):
		return neverAssignable
	}
	return maybeAssignable
}

func (r *resolver) assignsEach(alternatives []*value, wanted *value, boxing bool) assignability {
	worst := assignable
	for _, alternative := range alternatives {
		worst = min(worst, r.assigns(alternative, wanted, boxing))
	}
	return worst
}

func (r *resolver) assignsInstance(given, wanted *value, boxing bool) assignability {
	if r.isValueType(given) != r.isValueType(wanted) {
		if given = r.boxed(given); given == nil || !boxing {
			return neverAssignable
		}
	}
	switch {
	case r.isArray(given) && r.isArray(wanted):
		if !r.enter() {
			return maybeAssignable
		}
		defer func() { r.depth-- }()
		item, wantedItem := r.part(given, r.index), r.part(wanted, r.index)
		if r.isValueType(item) && wantedItem.kind == instance {
			return assignableIf(isSameType(item, wantedItem))
		}
		return r.assigns(item, wantedItem, false)
	case r.isRoot(wanted), r.derivesFrom(given, wanted):
		return assignable
	case wanted.kind == instance && (wanted.unit.stub == nil || wanted.decl().Facts().Has(facts.Final)), !r.inheritsUnseen(given):
		return neverAssignable
	}
	return maybeAssignable
}

// functionOf returns the one abstract method of an interface that a lambda can stand for, or nil.
func (r *resolver) functionOf(v *value) *value {
	if v.kind == instance && v.decl().Facts().Kind == facts.Interface {
		if all := r.callables(v, nil); len(all) > 0 {
			return all[0]
		}
	}
	return nil
}

func (r *resolver) assignsLambda(lambda, wanted *value) assignability {
	f := r.functionOf(wanted)
	if f == nil {
		if wanted.kind != instance || wanted.decl().Facts().Kind == facts.Interface && r.inheritsUnseen(wanted) {
			return maybeAssignable
		}
		return neverAssignable
	}
	has, wants := lambda.signature(), f.signature()
	if has.Lenient { // a method's name says neither what it takes nor what it returns
		return maybeAssignable
	}
	isVoid := wants.Result == facts.Nothing
	return assignableIf(has.Last-has.First == wants.Last-wants.First && (isVoid && has.Results == 0 || !isVoid && has.Result != facts.Nothing))
}

// lambdaArgument views a lambda as an instance of a generic interface, and returns one of its type arguments, or nil.
func (r *resolver) lambdaArgument(generic *value, parameter uint64, lambda *value) *value {
	if !r.unit.Lang.ChoosesOverloads {
		return nil
	}
	if t := r.declaredIn(generic, generic, name{hash: r.call}, facts.Values, false); t != nil {
		return r.match(t.decl.Unit, t.decl.Facts().Type, lambda, parameter)
	}
	return nil
}

// wider returns the type of arithmetic on two operands, or of joining a text to anything.
func (r *resolver) wider(a, b *value) *value {
	switch {
	case a.kind == instance && !r.isValueType(a):
		return a
	case b.kind == instance && !r.isValueType(b), r.derivesFrom(a, b):
		return b
	case r.derivesFrom(b, a):
		return a
	}
	return unknownValue
}
