package java

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// expr reads an expression or a statement. wanted is the type that its place asks for, if that is known.
func (x *extractor) expr(n syntax.Node, wanted facts.ExprID) facts.ExprID {
	switch n.Kind() {
	case "":
		return facts.Unknown
	case "identifier":
		return x.identifier(n)
	case "this", "super":
		return x.receiver(n)
	case "field_access":
		return x.fieldAccess(n)
	case "method_invocation":
		return x.methodInvocation(n, wanted)
	case "object_creation_expression":
		return x.creation(n)
	case "lambda_expression":
		return x.lambda(n, wanted)
	case "method_reference":
		return x.methodReference(n, wanted)
	case "parenthesized_expression", "update_expression":
		return x.expr(n.Child(0), wanted)
	case "assignment_expression":
		target := x.expr(n.Field("left"), facts.Unknown)
		x.expr(n.Field("right"), target)
		return target
	case "binary_expression":
		return x.binary(n)
	case "unary_expression":
		return x.operand(x.expr(n.Field("operand"), facts.Unknown))
	case "ternary_expression":
		x.expr(n.Field("condition"), facts.Unknown)
		return x.Union(x.expr(n.Field("consequence"), wanted), x.expr(n.Field("alternative"), wanted))
	case "cast_expression":
		t := x.typ(n.Field("type"))
		x.expr(n.Field("value"), t)
		return t
	case "instanceof_expression":
		x.expr(n.Field("left"), facts.Unknown)
		x.bind(n.Field("name"), x.typ(n.Field("right")))
		x.expr(n.Field("pattern"), facts.Unknown)
		return x.Builtin("$boolean")
	case "array_access":
		array := x.expr(n.Field("array"), facts.Unknown)
		x.expr(n.Field("index"), facts.Unknown)
		return x.Part(array, itemMember)
	case "array_creation_expression":
		return x.arrayCreation(n)
	case "class_literal":
		return x.Builtin("Class", x.typ(n.Child(0)))
	case "switch_expression":
		return x.switchExpression(n, wanted)
	case "type_identifier", "scoped_type_identifier", "generic_type":
		return x.className(n)
	case "array_type":
		return x.typ(n)
	}
	if t := x.literal(n); t != facts.Unknown {
		return t
	}
	x.statement(n, wanted)
	return facts.Unknown
}

func (x *extractor) literal(n syntax.Node) facts.ExprID {
	endsIn := func(letters string) bool {
		return n.Text() != "" && strings.Contains(letters, n.Text()[len(n.Text())-1:])
	}
	switch n.Kind() {
	case "null_literal":
		return facts.Nothing
	case "string_literal":
		return x.Builtin("String")
	case "character_literal":
		return x.Builtin("$char")
	case "true", "false":
		return x.Builtin("$boolean")
	case "decimal_integer_literal", "hex_integer_literal", "octal_integer_literal", "binary_integer_literal":
		if endsIn("lL") {
			return x.Builtin("$long")
		}
		return x.Builtin("$int")
	case "decimal_floating_point_literal", "hex_floating_point_literal":
		if endsIn("fF") {
			return x.Builtin("$float")
		}
		return x.Builtin("$double")
	}
	return facts.Unknown
}

func (x *extractor) identifier(n syntax.Node) facts.ExprID {
	name := x.Name(n)
	for _, space := range [...]facts.Space{facts.Values, facts.Types} {
		if local := x.Lookup(space, name); local != nil && !local.Declared {
			return local.Expr
		}
	}
	e := x.lookUp(name, aValue)
	x.Refer(n, e, facts.Use)
	return e
}

func (x *extractor) receiver(n syntax.Node) facts.ExprID {
	switch {
	case x.class == nil:
		return facts.Unknown
	case n.Kind() == "super":
		return x.Derive(facts.OpSuper, x.class.this, 0)
	}
	return x.class.this
}

// object reads what stands before a member's name, which may be Outer.super or Interface.super.
func (x *extractor) object(n syntax.Node) facts.ExprID {
	written := n.Field("object")
	object := x.expr(written, facts.Unknown)
	if written.Kind() == "super" || !n.Has("super") {
		return object
	}
	for c := x.class; c != nil; c = c.outer {
		if x.Decl(c.decl).Name == x.Name(simpleName(written)) {
			return x.Derive(facts.OpSuper, c.this, 0)
		}
	}
	return x.With(facts.OpInstance, object)
}

func (x *extractor) fieldAccess(n syntax.Node) facts.ExprID {
	object, name := x.object(n), n.Field("field")
	if name.Kind() == "this" {
		return x.With(facts.OpInstance, object)
	}
	member := x.Member(object, x.dotted(x.Name(name)))
	if packageLength([]syntax.Node{name}) == 0 { // a.b.C may be a class of the package a.b
		if names := segments(n); names != nil && packageLength(names) == len(names)-1 && x.Lookup(facts.Values, x.Name(names[0])) == nil {
			member = x.firstOf(0, member, x.qualifiedType(names))
		}
	}
	x.Refer(name, member, facts.Use)
	return member
}

// operand is a value's type once it is unboxed and promoted.
func (x *extractor) operand(e facts.ExprID) facts.ExprID {
	if x.Exprs[e].Op == facts.OpWider || e == x.Builtin("$int") {
		return e
	}
	return x.Part(e, operandMember)
}

func (x *extractor) binary(n syntax.Node) facts.ExprID {
	left, right := x.expr(n.Field("left"), facts.Unknown), x.expr(n.Field("right"), facts.Unknown)
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return x.Builtin("$boolean")
	case "<<", ">>", ">>>":
		return x.operand(left)
	}
	if text := x.Builtin("String"); left == text || right == text {
		return text
	}
	if left, right = x.operand(left), x.operand(right); left == right {
		return left
	}
	return x.Expr(facts.OpWider, uint32(left), uint32(right))
}

func (x *extractor) arrayCreation(n syntax.Node) facts.ExprID {
	t := x.typ(n.Field("type"))
	for dimensions := range n.Children() {
		if dimensions.Role() == "dimensions" {
			t = x.arrayOf(t, dimensions)
			x.statements(dimensions)
		}
	}
	x.expr(n.Field("value"), t)
	return t
}
