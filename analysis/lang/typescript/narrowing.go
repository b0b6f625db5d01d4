package typescript

import (
	"strconv"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// conditionBudget bounds how far into a chain of conditions assume looks, which keeps long ones linear.
const conditionBudget = 6

// given reads code that runs only if a condition came out as holds.
func (x *extractor) given(condition syntax.Node, holds bool, read func()) {
	defer x.Close(x.Open())
	x.assume(condition, holds, conditionBudget)
	read()
}

// assume narrows what a condition tests, given how it came out, until the current scope ends.
func (x *extractor) assume(condition syntax.Node, holds bool, budget int) {
	if budget == 0 {
		return
	}
	left, right := condition.Field("left"), condition.Field("right")
	switch operator := condition.Field("operator").Kind(); {
	case condition.Kind() == "parenthesized_expression":
		x.assume(condition.Child(0), holds, budget)
	case operator == "!":
		x.assume(condition.Field("argument"), !holds, budget)
	case operator == "&&" && holds, operator == "||" && !holds:
		x.assume(left, holds, budget-1)
		x.assume(right, holds, budget-1)
	case operator == "instanceof":
		x.narrowTo(left, x.With(facts.OpInstance, x.path(right)), holds)
	case condition.Kind() == "call_expression":
		guard := x.With(facts.OpCall, x.path(condition.Field("function")))
		x.narrowTo(condition.Field("arguments").Child(0), x.Part(guard, guardedMember), holds)
	case x.untyped: // without stated unions there is nothing to tell apart
	case operator == "in" && left.Kind() == "string":
		x.discriminate(right, left.Child(0), holds)
	case operator == "!==" || operator == "!=":
		x.assumeOneOf(condition, !holds, "!==", "!=")
	case operator == "===" || operator == "==" || operator == "||":
		x.assumeOneOf(condition, holds, "===", "==")
	case condition.Kind() == "member_expression":
		x.assumeTag(condition, false, x.literal(syntax.HashText(strconv.FormatBool(!holds))))
	}
}

// assumeOneOf reads a.tag === A || a.tag === B.
func (x *extractor) assumeOneOf(condition syntax.Node, holds bool, strict, loose string) {
	var tag syntax.Node
	var constants []facts.ExprID
	for more := true; more && len(constants) <= conditionBudget; {
		test := condition
		if more = condition.Field("operator").Kind() == "||"; more {
			test, condition = condition.Field("right"), condition.Field("left")
		}
		operator := test.Field("operator").Kind()
		if operator != strict && operator != loose || constants != nil && test.Field("left").Hash() != tag.Hash() {
			return
		}
		if tag, constants = test.Field("left"), append(constants, x.constant(test.Field("right"))); !more {
			x.assumeTag(tag, holds, constants...)
		}
	}
}

// assumeTag narrows the a of a.tag, which is or is not one of some constants.
func (x *extractor) assumeTag(tag syntax.Node, holds bool, constants ...facts.ExprID) {
	for _, constant := range constants {
		if constant <= facts.Primitive {
			return
		}
	}
	if tag.Kind() == "member_expression" && len(constants) > 0 {
		x.discriminate(tag.Field("object"), tag.Field("property"), holds, constants...)
	}
}

func (x *extractor) discriminate(subject, tag syntax.Node, holds bool, constants ...facts.ExprID) {
	op := facts.OpLacking
	if holds {
		op = facts.OpHaving
	}
	x.narrow(subject, op, uint32(x.NewList(append([]facts.ExprID{x.Expr(facts.OpName, uint32(x.Name(tag)), 0)}, constants...)...)))
}

func (x *extractor) narrowTo(subject syntax.Node, t facts.ExprID, holds bool) {
	switch {
	case t <= facts.Primitive:
	case holds:
		x.narrow(subject, facts.OpNarrow, uint32(t))
	case !x.untyped:
		x.narrow(subject, facts.OpExcept, uint32(t))
	}
}

// constant reads a literal, or a name that may stand for one.
func (x *extractor) constant(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "string", "number":
		return x.literal(n.Hash())
	case "true", "false":
		return x.literal(syntax.HashText(n.Kind()))
	}
	return x.path(n)
}

func (x *extractor) literal(hash uint64) facts.ExprID {
	return x.Expr(facts.OpLiteral, uint32(hash>>37)+1, 0)
}

// path evaluates a.b.c again, without repeating its references.
func (x *extractor) path(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "this":
		return x.this
	case "identifier":
		e, _ := x.named(facts.Values, x.Name(n))
		return e
	case "member_expression":
		return x.narrowed(x.memberPath(n))
	}
	return facts.Unknown
}

func (x *extractor) memberPath(n syntax.Node) facts.ExprID {
	return x.Derive(facts.OpMember, x.path(n.Field("object")), uint32(x.Name(n.Field("property"))))
}

// narrowed returns what a member is known to be here.
func (x *extractor) narrowed(member facts.ExprID) facts.ExprID {
	if name, tested := x.testedMembers[member]; tested {
		if known := x.Lookup(facts.Values, name); known != nil {
			return known.Expr
		}
	}
	return member
}

// narrow rebinds a local, or gives a member a binding as if it were one.
func (x *extractor) narrow(subject syntax.Node, op facts.Op, operand uint32) {
	var name facts.NameID
	var binding facts.Binding
	switch subject.Kind() {
	case "identifier":
		name = x.Name(subject)
		local := x.Lookup(facts.Values, name)
		if local == nil || local.Refers {
			return
		}
		binding = *local
	case "member_expression":
		member := x.memberPath(subject)
		if member <= facts.Primitive {
			return
		}
		name, binding.Expr = x.NameOf("#"+strconv.Itoa(int(member))), x.narrowed(member)
		x.testedMembers[member] = name
	default:
		return
	}
	if op == facts.OpNarrow || binding.Expr > facts.Primitive && x.narrowings(binding.Expr) < maxNarrowings {
		binding.Expr = x.Expr(op, uint32(binding.Expr), operand)
		x.Bind(facts.Values, name, binding)
	}
}

// maxNarrowings keeps a long run of tests of one value within what the resolver will follow.
const maxNarrowings = 24

func (x *extractor) narrowings(e facts.ExprID) (count int) {
	for ; x.Exprs[e].Op.Narrows() && count < maxNarrowings; e = facts.ExprID(x.Exprs[e].A) {
		count++
	}
	return count
}

// widen forgets what tests have shown of a local that is assigned again.
func (x *extractor) widen(name syntax.Node) {
	for local := x.Lookup(facts.Values, x.Name(name)); local != nil && x.Exprs[local.Expr].Op.Narrows(); {
		local.Expr = facts.ExprID(x.Exprs[local.Expr].A)
	}
}

// switchCases reads each case knowing which constants lead to it.
func (x *extractor) switchCases(tag, body syntax.Node) {
	var reaching, all []facts.ExprID
	for clause := range body.Children() {
		scope := x.Open()
		if value := clause.Field("value"); value.Exists() {
			reaching, all = append(reaching, x.constant(value)), append(all, x.constant(value))
			x.assumeTag(tag, true, reaching[:min(len(reaching), maxCases)]...)
		} else if len(reaching) == 0 {
			x.assumeTag(tag, false, all[:min(len(all), maxCases)]...)
		} else {
			reaching[0] = facts.Unknown
		}
		x.statements(clause)
		x.Close(scope)
		if len(reaching) >= maxCases {
			reaching[0] = facts.Unknown
		}
		if leaves(clause) {
			reaching = reaching[:0]
		}
	}
}

const maxCases = 64
