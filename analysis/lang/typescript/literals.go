package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// ownObject reads the literal that a variable or field holds, whose members are tracked as its own.
func (x *extractor) ownObject(value, literal syntax.Node) facts.ExprID {
	expected := facts.Unknown
	for ; value != literal; value = value.Child(0) {
		if value.Kind() == "satisfies_expression" {
			expected = x.typ(value.Child(1))
		}
	}
	return x.object(literal, expected, 0)
}

func (x *extractor) object(n syntax.Node, expected facts.ExprID, flags facts.Flags) facts.ExprID {
	if x.untyped {
		flags |= facts.Dynamic
	}
	id := x.Declare(facts.Object, 0, x.None(), n, flags)
	defer x.Leave(x.Enter(id))
	var spreads []facts.ExprID
	for member := range n.Children() {
		if member.Kind() == "spread_element" {
			spreads = append([]facts.ExprID{x.expr(member.Child(0))}, spreads...) // the last one wins
		} else {
			x.objectMember(id, member, expected)
		}
	}
	bases := x.NewList(spreads...)
	x.Decl(id).Bases = bases
	return x.DeclExpr(id)
}

func (x *extractor) objectMember(object facts.DeclID, n syntax.Node, expected facts.ExprID) {
	name, at := x.memberName(n.Field("key").Or(n.Field("name")).Or(n))
	value, wanted := n.Field("value").Or(n), x.expectedMember(expected, at)
	if name == 0 {
		name = x.NameOf(indexMember)
	}
	if n.Kind() == "method_definition" && (n.Has("get") || n.Has("set")) {
		x.withinClass(object, func() { x.methodMember(n, name, at, 0) })
		return
	}
	kind := facts.Field
	if n.Kind() == "method_definition" || isFunction(value) {
		kind = facts.Method
	}
	id := x.Declare(kind, name, at, n, 0)
	defer x.Leave(x.Enter(id))
	switch literal := unwrap(value); {
	case kind == facts.Method && value.Kind() != "arrow_function":
		this := expected
		if this == facts.Unknown {
			this = x.DeclExpr(object)
		}
		x.SetType(id, x.callable(value, wanted, frame{this: this}))
	case literal.Kind() == "object" && wanted == facts.Unknown:
		x.SetType(id, x.ownObject(value, literal))
	default:
		x.SetType(id, x.exprAs(value, wanted))
	}
}

// expectedMember returns the member of the expected type that a key or attribute fills, and refers to it.
func (x *extractor) expectedMember(expected facts.ExprID, key syntax.Node) facts.ExprID {
	if key.Kind() == "computed_property_name" {
		return x.Part(expected, indexMember)
	}
	if expected <= facts.Primitive {
		return x.Derive(facts.OpMember, expected, 0)
	}
	name := x.NameOf(key.Text())
	member := x.Member(expected, name)
	x.ReferAt(key.Span().Start, name, member, facts.Filled)
	return member
}

// maxTuple is the longest array literal whose items are told apart.
const maxTuple = 8

func (x *extractor) array(n syntax.Node, expected facts.ExprID) facts.ExprID {
	var items []facts.ExprID
	spread := false
	for item := range n.Children() {
		if item.Kind() == "spread_element" {
			items, spread = append(items, x.Part(x.expr(item.Child(0)), iteratedMember)), true
		} else {
			items = append(items, x.exprAs(item, x.Derive(facts.OpNth, expected, uint32(min(len(items), maxTuple)))))
		}
	}
	switch {
	case len(items) == 0:
		return x.Builtin("Array", facts.Unknown)
	case n.Child(0).Kind() == "object": // rows of a table, for which the first stands
		return x.Builtin("Array", items[0])
	case spread || len(items) > maxTuple:
		return x.Builtin("Array", x.Union(items...))
	}
	return x.Group(facts.OpTuple, items...)
}
