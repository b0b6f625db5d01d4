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

// byConversion ranks overloads where the one whose arguments convert least is meant, as in C++.
type byConversion struct{ *resolver }

var conversionPasses = []pass{{spread: true}, {spread: true, anyTypes: true}}

func (byConversion) passes() []pass    { return conversionPasses }
func (byConversion) settlesTies() bool { return false }

func (r byConversion) weigh(given, f *value, p facts.Param, in pass) offer {
	rank := undecided
	if p.Kind != facts.Rest {
		rank = r.converts(given, r.eval(f.unit, p.Type, f.env))
	}
	return offer{Param: p, rank: rank, verdict: assignableIf(rank != inconvertible || in.anyTypes)}
}

func (byConversion) compare(_ *value, x, y offer) (asWell, better bool) {
	if x.Sketch == y.Sketch || x.rank == y.rank && x.rank != undecided {
		return true, false
	}
	better = x.rank > y.rank && (y.rank != undecided || x.rank == identical)
	return better, better
}

// convertible returns the positions of the functions that a call may mean. It reads the arguments only if their number leaves a choice.
func (r *resolver) convertible(functions []*value, args arguments) (viable []int) {
	for i, f := range functions {
		if takesCount(f, len(args.items), true) {
			viable = append(viable, i)
		}
	}
	if len(viable) < 2 {
		return viable
	}
	given := make([]*value, len(args.items))
	for i, item := range args.items {
		given[i] = r.eval(args.unit, item, args.env)
	}
	return fittest(byConversion{r}, functions, given)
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
	for _, i := range r.convertible(functions, args) {
		results = append(results, r.callResult(functions[i], args))
	}
	if results == nil {
		return unknownValue
	}
	return r.unionOf(results, false)
}
