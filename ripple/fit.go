package ripple

import (
	"fmt"
	"slices"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/plain"
)

// call is what a use passes.
type call struct {
	facts.Call
	positional int // -1 if that is not known
	keywords   []string
	unbound    bool
}

// callAt describes a use, if it is a call.
func (d *Diff) callAt(at resolve.Use) (c call, isCall bool) {
	if at.Ref().Call == 0 {
		return call{}, false
	}
	c.Call, c.unbound = at.Unit.Calls[at.Ref().Call], at.Manner&resolve.Unbound != 0
	c.positional = int(c.Positional)
	c.Lenient = c.Lenient || at.Unit.Lang.Includes && d.after.MaySpread(at.Unit, c.Call)
	for _, name := range at.Unit.List(c.Keywords) {
		c.keywords = append(c.keywords, at.Unit.Text(facts.NameID(at.Unit.Exprs[name].A)))
	}
	if c.Forwarded != facts.Unknown {
		if c.positional = d.after.ArgumentsForwarded(at.Unit, c.Forwarded); c.positional == 0 {
			c.positional = -1
		}
	}
	return c, true
}

// fixedArity returns how many arguments a call of unknown length passed, given that it fitted; or -1.
func fixedArity(overloads []callable, c call) int {
	if len(overloads) != 1 || c.unbound {
		return -1
	}
	if least, most := overloads[0].arity(); least == most && least > 0 {
		return least
	}
	return -1
}

// mayForwardAnew reports whether a call's sole argument may be a call of something that now returns another number of values.
func (d *Diff) mayForwardAnew(u *resolve.Unit, c call) bool {
	name := "" // any, unless it is plainly a member
	if inner := u.Exprs[c.Forwarded]; inner.Op == facts.OpCall && u.Exprs[inner.A].Op == facts.OpMember {
		name = u.Text(facts.NameID(u.Exprs[inner.A].B))
	}
	return slices.ContainsFunc(d.changes, func(c *change) bool {
		if c.kind != Signature || name != "" && c.new[0].Name() != name {
			return false
		}
		before, after := c.old[0].Unit.SignatureOf(c.old[0].Facts()), c.new[0].Unit.SignatureOf(c.new[0].Facts())
		return before != nil && after != nil && before.Results != after.Results
	})
}

// callable is one way to call a symbol.
type callable struct {
	resolve.Decl
	*facts.Signature
	params []facts.Param
}

// callables returns the overloads that a file would be built with. It is empty if any of them states no signature.
func callables(decls []resolve.Decl, from *resolve.Unit) []callable {
	var all []callable
	for _, decl := range decls {
		if decl.Facts().Has(facts.Implementation) || len(decls) > 1 && !decl.Unit.BuiltWith(from) {
			continue
		}
		signature := decl.Unit.SignatureOf(decl.Facts())
		if signature == nil || decl.Facts().Has(facts.Getter) {
			return nil
		}
		all = append(all, callable{decl, signature, decl.Unit.Parameters(signature)})
	}
	return all
}

// misfit is why a call cannot be right, to follow the callee's name.
type misfit struct {
	// changed and always word it for a callee that did and did not exist before.
	changed, always string
}

// misfitOf returns why a call fits none of the overloads, and whether the language is sure to reject it.
func misfitOf(overloads []callable, c call) (why *misfit, certain bool) {
	if len(overloads) > 1 && !overloads[0].Unit.BuiltWith(overloads[1].Unit) { // twins, each of which must fit
		for i := range overloads {
			if why, certain = misfitOf(overloads[i:i+1], c); why != nil {
				break
			}
		}
		return why, certain
	}
	certain = !c.Lenient
	for _, f := range overloads {
		reason := f.reject(c)
		if reason == nil {
			return nil, false
		}
		why, certain = reason, certain && !f.Lenient && !f.Facts().Has(facts.Wrapped)
	}
	if len(overloads) > 1 && overloads[0].Unit == overloads[1].Unit {
		why = &misfit{"no longer has an overload that fits this call", "has no overload that fits this call"}
	}
	return why, certain
}

// passed returns how many positional parameters a call fills, or -1.
func (f callable) passed(c call) int {
	if c.positional > 0 && c.unbound && f.Receiver == facts.InstanceReceiver {
		return c.positional - 1
	}
	return c.positional
}

func (f callable) reject(c call) *misfit {
	if c.Results > 0 && c.Results != f.Results {
		return nowAnd(fmt.Sprintf("returns %s; this call expects %d", plain.Count(int(f.Results), "value"), c.Results))
	}
	passed := f.passed(c)
	if passed < 0 {
		return nil
	}
	least, most := f.arity()
	if c.Spread && f.Unit.Lang.SpreadsLast {
		switch {
		case most >= 0:
			return &misfit{"is no longer variadic; this call passes a slice with ...", "is not variadic; this call passes a slice with ..."}
		case passed != least:
			return nowAnd(fmt.Sprintf("takes %s before its variadic one; this call passes %d", plain.Count(least, "argument"), passed))
		}
		return nil
	}
	if most >= 0 && passed > most || passed < least && len(c.keywords) == 0 && !c.Spread && !c.SpreadKeywords {
		return nowAnd(fmt.Sprintf("takes %s; this call passes %d", f.describeArity(len(c.keywords) > 0), passed))
	}
	for i, given := range c.Literals[:min(passed, len(c.Literals))] {
		if wanted := f.positionalAt(i).Family; wanted != facts.AnyFamily && given != facts.AnyFamily && given != wanted {
			return nowAnd(fmt.Sprintf("takes %s as argument %d; this call passes %s", familyNames[wanted], i+1, familyNames[given]))
		}
	}
	return f.rejectKeywords(c, passed)
}

var familyNames = [...]string{facts.Texts: "a string", facts.Truths: "a boolean", facts.Numbers: "a number", facts.Composites: "an object"}

func nowAnd(predicate string) *misfit { return &misfit{"now " + predicate, predicate} }

func (f callable) rejectKeywords(c call, passed int) *misfit {
	takesAny := slices.ContainsFunc(f.params, func(p facts.Param) bool { return p.Kind == facts.RestKeywords })
	for _, keyword := range c.keywords {
		switch at := f.named(keyword); {
		case at < 0 && !takesAny:
			return &misfit{"no longer takes the keyword argument " + keyword, "takes no keyword argument " + keyword}
		case at >= 0 && at < passed && f.params[at].Kind == facts.PositionalOrKeyword:
			return nowAnd(fmt.Sprintf("gets %s twice from this call: by position and by keyword", keyword))
		}
	}
	for at, p := range f.params {
		name := f.Unit.Text(p.Name)
		byPosition := p.Kind <= facts.PositionalOrKeyword && (at < passed || c.Spread)
		byKeyword := p.Kind != facts.Positional && (c.SpreadKeywords || slices.Contains(c.keywords, name))
		if !p.Optional && p.Kind < facts.Rest && !byPosition && !byKeyword {
			return nowAnd(fmt.Sprintf("needs the argument %s, which this call leaves out", name))
		}
	}
	return nil
}

// named returns the position of the parameter that a keyword fills, or -1.
func (f callable) named(keyword string) int {
	return slices.IndexFunc(f.params, func(p facts.Param) bool {
		return (p.Kind == facts.PositionalOrKeyword || p.Kind == facts.KeywordOnly) && f.Unit.Text(p.Name) == keyword
	})
}

// arity returns how many positional arguments f takes; most is -1 for any number.
func (f callable) arity() (least, most int) {
	for _, p := range f.params {
		switch {
		case p.Kind == facts.Rest:
			return least, -1
		case p.Kind <= facts.PositionalOrKeyword:
			if most++; !p.Optional {
				least = most
			}
		}
	}
	return least, most
}

func (f callable) describeArity(besideKeywords bool) string {
	noun := "argument"
	if besideKeywords || slices.ContainsFunc(f.params, func(p facts.Param) bool { return p.Kind == facts.KeywordOnly }) {
		noun = "positional argument"
	}
	switch least, most := f.arity(); {
	case most < 0:
		return "at least " + plain.Count(least, noun)
	case least < most:
		return fmt.Sprintf("%d to %s", least, plain.Count(most, noun))
	default:
		return plain.Count(most, noun)
	}
}

// stillFits reports whether a call that fitted before means the same to one of today's overloads.
func stillFits(before, after []callable, c call) bool {
	for _, old := range before {
		if old.reject(c) != nil {
			continue
		}
		if !slices.ContainsFunc(after, func(f callable) bool { return f.reject(c) == nil && f.takesAsBefore(old, c) }) {
			return false
		}
	}
	return len(before) > 0 && len(after) > 0
}

func (f callable) takesAsBefore(old callable, c call) bool {
	passed := f.passed(c)
	if passed < 0 || c.Spread || c.SpreadKeywords {
		if !slices.EqualFunc(f.params, old.params, func(p, q facts.Param) bool { return p.Kind == q.Kind && (p.Optional || !q.Optional) }) {
			return false
		}
		passed = len(f.params)
	}
	if f.Facts().Has(facts.Wrapped) != old.Facts().Has(facts.Wrapped) || f.Modifiers != old.Modifiers || !sameType(f.ResultCode, old.ResultCode) {
		return false
	}
	for i := range passed {
		p, q := f.positionalAt(i), old.positionalAt(i)
		if !sameType(p.TypeCode, q.TypeCode) || f.wasElsewhere(old, p, q) {
			return false
		}
	}
	return !slices.ContainsFunc(c.keywords, func(keyword string) bool {
		p, q := f.named(keyword), old.named(keyword)
		return (p < 0) != (q < 0) || p >= 0 && !sameType(f.params[p].TypeCode, old.params[q].TypeCode)
	})
}

func (f callable) positionalAt(i int) facts.Param {
	for at, p := range f.params {
		if at == i || p.Kind == facts.Rest {
			return p
		}
	}
	return facts.Param{}
}

// wasElsewhere reports whether an argument meant for q now lands in p, which is another parameter and not q renamed.
func (f callable) wasElsewhere(old callable, p, q facts.Param) bool {
	meant := old.Unit.Text(q.Name)
	return f.Unit.Text(p.Name) != meant && slices.ContainsFunc(f.params, func(other facts.Param) bool { return f.Unit.Text(other.Name) == meant })
}

// isOnlyAnnotated reports whether a plain variable or field merely gained or lost a written type.
func isOnlyAnnotated(old, now resolve.Decl) bool {
	isPlain := func(d resolve.Decl) bool {
		return (d.Facts().Kind == facts.Variable || d.Facts().Kind == facts.Field) && d.Unit.SignatureOf(d.Facts()) == nil
	}
	a, b := old.Facts(), now.Facts()
	return isPlain(old) && isPlain(now) && a.Flags == b.Flags && a.StatesType() != b.StatesType()
}

// sameType takes a type that was only written down, or left out, to be the same.
func sameType(a, b uint64) bool { return a == b || a == 0 || b == 0 }
