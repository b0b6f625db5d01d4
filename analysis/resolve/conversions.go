package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// conversion is how well an argument suits a parameter where values convert unbidden, worst first.
type conversion uint8

const (
	inconvertible conversion = iota
	undecided
	byConstructor
	byStandard
	sameKind // both integers or both reals, of whatever size
	identical
)

// fittest returns the positions of the functions that a call may mean: one if the arguments decide, and none if it fits none.
func (r *resolver) fittest(functions []*value, args arguments) []int {
	var viable []int
	for i, f := range functions {
		if f.kind == function && takesCount(f, len(args.items)) {
			viable = append(viable, i)
		}
	}
	if len(viable) < 2 {
		return viable
	}
	ranks := make([][]conversion, len(functions))
	for _, i := range viable {
		for at, item := range args.items {
			f, rank := functions[i], undecided
			if p := positional(f, at); p.Kind != facts.Rest {
				rank = r.converts(r.eval(args.unit, item, args.env), r.eval(f.unit, p.Type, f.env))
			}
			ranks[i] = append(ranks[i], rank)
		}
	}
	if suitable := slices.DeleteFunc(slices.Clone(viable), func(i int) bool { return slices.Contains(ranks[i], inconvertible) }); len(suitable) > 0 {
		viable = suitable
	}
	beats := func(a, b int) (better bool) {
		for at, mine := range ranks[a] {
			switch theirs := ranks[b][at]; {
			case positional(functions[a], at).Sketch == positional(functions[b], at).Sketch, mine == theirs && mine != undecided:
			case mine > theirs && (theirs != undecided || mine == identical):
				better = true
			default:
				return false
			}
		}
		return better
	}
	return slices.DeleteFunc(slices.Clone(viable), func(b int) bool { return slices.ContainsFunc(viable, func(a int) bool { return beats(a, b) }) })
}

func takesCount(f *value, count int) bool {
	params := f.unit.Parameters(f.signature())
	return (count == 0 || positional(f, count-1) != nil) && (count >= len(params) || params[count].Optional || params[count].Kind == facts.Rest)
}

func (r *resolver) converts(given, wanted *value) conversion {
	isScalar := func(v *value) bool { return v.kind == primitive && v.id != 0 }
	isText := func(v *value) bool { return isScalar(v) && facts.Scalar(v.id) == facts.Text }
	isAddress := func(v *value) bool { return isText(v) || r.isPointer(v) }
	switch {
	case given.kind == nothing && isAddress(wanted):
		return byStandard
	case !isScalar(given) && given.kind != instance, !isScalar(wanted) && wanted.kind != instance:
		return undecided
	case isScalar(given) && isScalar(wanted) && given.id == wanted.id:
		if kind := facts.Scalar(given.id); kind == facts.Integer || kind == facts.Real {
			return sameKind
		}
		return identical
	case r.isPointer(given) && r.isPointer(wanted):
		from, to := r.pointee(given, facts.ByStar), r.pointee(wanted, facts.ByStar)
		if rank := r.converts(from, to); rank != byConstructor {
			return rank
		}
		return inconvertible
	case wanted.kind == instance && !isAddress(wanted):
		return r.convertsToClass(given, wanted)
	case isText(given) && r.isPointer(wanted) && r.pointee(wanted, facts.ByStar).kind == instance,
		isText(wanted) && r.isPointer(given) && r.pointee(given, facts.ByStar).kind == instance:
		return inconvertible
	case isAddress(given) && isAddress(wanted):
		return undecided
	case isAddress(wanted) && isScalar(given): // it may be a zero
		return byConstructor
	case isAddress(given) && facts.Scalar(wanted.id) != facts.Truth, given.kind == instance && given.unit.stub != nil && isAddress(wanted):
		return inconvertible
	case given.kind == instance && !isAddress(given): // an enum, or a class that converts itself
		return byConstructor
	}
	return byStandard
}

func (r *resolver) convertsToClass(given, wanted *value) conversion {
	isWanted := func(v *value) bool { return v.kind == instance && v.decl().Symbol() == wanted.decl().Symbol() }
	switch {
	case isWanted(given):
		return identical
	case given.kind == instance && slices.ContainsFunc(r.ancestors(given), isWanted):
		return byStandard
	case given.kind == instance && slices.ContainsFunc(r.ancestors(given), (*value).opaque):
		return undecided
	}
	return byConstructor
}

// convertedResult is what a call of overloads gives: any of the results that the arguments leave open.
func (r *resolver) convertedResult(functions []*value, args arguments) *value {
	var results []*value
	for _, i := range r.fittest(functions, args) {
		results = append(results, r.callResult(functions[i], args))
	}
	if results == nil {
		return unknownValue
	}
	return r.unionOf(results, false)
}
