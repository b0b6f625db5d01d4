package resolve

import (
	"slices"

	"lintel/analysis/facts"
)

// ranking is how a language weighs an argument against the parameters of overloads.
type ranking interface {
	passes() []pass
	// weigh is given a nil argument for a variadic parameter that the call leaves empty.
	weigh(given *value, f *value, p facts.Param, in pass) offer
	// compare says whether x suits an argument as well as y does, and whether it suits it better.
	compare(given *value, x, y offer) (asWell, better bool)
	// settlesTies reports whether the nearest of equals is meant, where otherwise any may be.
	settlesTies() bool
}

// pass is one attempt to find an overload. Each allows more than the last.
type pass struct {
	boxing   bool
	spread   bool // a variadic parameter takes any number of arguments, and not one array
	anyTypes bool // only the number of arguments counts
}

// offer is what one overload makes of one argument.
type offer struct {
	facts.Param
	wanted  *value
	rank    conversion
	verdict assignability
}

// contender is an overload that a call may fit.
type contender struct {
	position int
	offers   []offer
	sure     bool
}

// fittest returns the positions of the overloads that a call may mean: one if its arguments decide, and none if it fits none.
func fittest(rules ranking, functions, args []*value) (best []int) {
	for _, in := range rules.passes() {
		all := contenders(rules, functions, args, in)
		rivals, earlier := strongest(rules, all, args), slices.Clone(best)
		slices.Sort(earlier)
		for _, b := range all {
			if _, known := slices.BinarySearch(earlier, b.position); !known && !slices.ContainsFunc(rivals, func(a contender) bool { return beats(rules, a, b, args) }) {
				best = append(best, b.position)
			}
		}
		if slices.ContainsFunc(rivals, func(c contender) bool { return c.sure }) {
			break
		}
	}
	return best
}

// maxTied is how many overloads that suit one call are told apart. A call that may mean more is a possible use of their symbol.
const maxTied = 64

// strongest returns the contenders that may beat others: all of a few, and of many the one that beats each of the rest, if any does.
func strongest(rules ranking, all []contender, args []*value) []contender {
	if len(all) <= maxTied {
		return all
	}
	champion := 0
	for i, c := range all {
		if c.sure && (!all[champion].sure || beats(rules, c, all[champion], args)) {
			champion = i
		}
	}
	return all[champion : champion+1]
}

func contenders(rules ranking, functions, args []*value, in pass) (all []contender) {
	for position, f := range functions {
		if !takesCount(f, len(args), in.spread) {
			continue
		}
		params, verdict := f.unit.Parameters(f.signature()), assignable
		offers := make([]offer, 0, len(params))
		for i := 0; i < len(args) && verdict != neverAssignable; i++ {
			offers = append(offers, rules.weigh(args[i], f, params[min(i, len(params)-1)], in))
			verdict = min(verdict, offers[i].verdict)
		}
		if verdict == neverAssignable {
			continue
		}
		if rest := len(args); rest < len(params) && params[rest].Kind == facts.Rest && rules.settlesTies() {
			offers = append(offers, rules.weigh(nil, f, params[rest], in))
		}
		all = append(all, contender{position, offers, verdict == assignable})
	}
	return all
}

func takesCount(f *value, count int, spread bool) bool {
	if f.kind != function {
		return false
	}
	params := f.unit.Parameters(f.signature())
	if count < len(params) {
		return params[count].Optional || spread && params[count].Kind == facts.Rest
	}
	return count == len(params) || spread && len(params) > 0 && params[len(params)-1].Kind == facts.Rest
}

// beats reports whether a call that fits a cannot mean b.
func beats(rules ranking, a, b contender, args []*value) bool {
	if !a.sure || a.position == b.position {
		return false
	}
	wins := rules.settlesTies() && (a.position < b.position || !b.sure)
	for i := 0; i < max(len(a.offers), len(b.offers)) && min(len(a.offers), len(b.offers)) > 0; i++ {
		var given *value
		if i < len(args) {
			given = args[i]
		}
		asWell, better := rules.compare(given, a.offers[min(i, len(a.offers)-1)], b.offers[min(i, len(b.offers)-1)])
		if !asWell {
			return false
		}
		wins = wins || better
	}
	return wins
}
