package typescript

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) expr(n syntax.Node) facts.ExprID { return x.exprAs(n, facts.Unknown) }

// exprAs reads an expression where a value of the expected type is wanted.
func (x *extractor) exprAs(n syntax.Node, expected facts.ExprID) facts.ExprID {
	switch n.Kind() {
	case "", "property_identifier", "statement_identifier":
		return facts.Unknown
	case "identifier", "shorthand_property_identifier":
		return x.identifier(facts.Values, n)
	case "member_expression":
		return x.memberAccess(n)
	case "call_expression", "new_expression":
		return x.call(n, expected)
	case "string", "number", "true", "false", "regex":
		return facts.Primitive
	case "null", "undefined":
		return facts.Nothing
	case "meta_property":
		return x.With(facts.OpInstance, x.Expr(facts.OpTypeName, uint32(x.NameOf("ImportMeta")), 0))
	case "this":
		return x.this
	case "super":
		return x.Derive(facts.OpSuper, x.this, 0)
	case "template_string", "unary_expression", "update_expression":
		x.statements(n)
		return facts.Primitive
	case "arrow_function", "function_expression", "generator_function":
		return x.function(n, expected)
	case "object":
		return x.object(n, expected, facts.Local)
	case "array":
		return x.array(n, expected)
	case "class":
		id := x.Declare(facts.Class, x.Name(n.Field("name")), n.Field("name"), n, facts.Local)
		x.classBody(id, n)
		return x.DeclExpr(id)
	case "parenthesized_expression", "non_null_expression", "jsx_expression":
		return x.exprAs(n.Child(0), expected)
	case "await_expression":
		return x.Derive(facts.OpAwait, x.exprAs(n.Child(0), expected), 0)
	case "subscript_expression":
		return x.indexed(x.expr(n.Field("object")), n.Field("index"), x.expr)
	case "as_expression", "satisfies_expression", "type_assertion":
		return x.assertion(n, expected)
	case "binary_expression":
		return x.binary(n, expected)
	case "ternary_expression":
		return x.ternary(n, expected)
	case "assignment_expression", "augmented_assignment_expression":
		return x.assignment(n)
	case "instantiation_expression":
		return x.With(facts.OpApply, x.expr(n.Child(0)), x.types(n.Field("type_arguments"))...)
	case "yield_expression":
		x.yield(n)
		return facts.Unknown
	case "jsx_opening_element", "jsx_self_closing_element":
		x.jsxTag(n)
		return facts.External
	case "jsx_closing_element":
		x.component(n.Field("name"))
		return facts.External
	case "type_annotation", "type_arguments":
		return x.typ(n)
	}
	x.statements(n)
	if n.Kind() == "jsx_element" {
		return facts.External
	}
	return facts.Unknown
}

func (x *extractor) memberAccess(n syntax.Node) facts.ExprID {
	object, name := n.Field("object"), n.Field("property")
	switch {
	case x.untyped && isExports(object) && x.Lookup(facts.Values, x.NameOf("exports")) == nil:
		return x.Select(x.AddImport(facts.Import{}), name)
	case name.Text() == "prototype":
		return x.With(facts.OpInstance, x.expr(object))
	}
	return x.narrowed(x.Select(x.expr(object), name))
}

func (x *extractor) assertion(n syntax.Node, expected facts.ExprID) facts.ExprID {
	value, stated := n.Child(0), n.Child(1)
	if n.Kind() == "type_assertion" {
		value, stated = stated, value.Child(0)
	}
	if !stated.Exists() || stated.Text() == "const" {
		return x.exprAs(value, expected)
	}
	t := x.typ(stated)
	if n.Kind() == "satisfies_expression" {
		return x.exprAs(value, t)
	}
	guarded := x.Guarded
	x.Guarded = guarded || value.Kind() == "object" // an assertion lets a literal have other members
	x.exprAs(value, t)
	x.Guarded = guarded
	return t
}

func (x *extractor) binary(n syntax.Node, expected facts.ExprID) facts.ExprID {
	left, operator := n.Field("left"), n.Field("operator").Kind()
	if operator != "&&" && operator != "||" && operator != "??" {
		x.statements(n)
		return facts.Primitive
	}
	first, second := x.exprAs(left, expected), facts.Unknown
	if expected == facts.Unknown && operator != "&&" {
		expected = first
	}
	x.given(left, operator == "&&", func() { second = x.exprAs(n.Field("right"), expected) })
	switch {
	case operator == "&&":
		return second
	case first != facts.Unknown && isLiteral(n.Field("right")): // a default, of the same type
		return first
	}
	return x.Union(first, second)
}

func isLiteral(n syntax.Node) bool { return n.Kind() == "object" || n.Kind() == "array" }

func (x *extractor) ternary(n syntax.Node, expected facts.ExprID) facts.ExprID {
	condition, results := n.Field("condition"), [2]facts.ExprID{}
	x.expr(condition)
	for i, arm := range [2]string{"consequence", "alternative"} {
		x.given(condition, i == 0, func() { results[i] = x.exprAs(n.Field(arm), expected) })
	}
	return x.Union(results[:]...)
}

func (x *extractor) assignment(n syntax.Node) facts.ExprID {
	left, right := n.Field("left"), n.Field("right")
	switch left.Kind() {
	case "identifier":
		expected := facts.Unknown
		if local := x.Lookup(facts.Values, x.Name(left)); local == nil || local.Declared {
			expected = x.path(left)
		}
		v := x.exprAs(right, expected)
		x.assignTo(left, v)
		return v
	case "object_pattern", "array_pattern":
		v := x.expr(right)
		x.pattern(left, v, x.assignTo)
		return v
	}
	target := x.expr(left)
	x.SetKind(x.Mark(left.Field("property")), facts.Assigned)
	if x.untyped {
		target = facts.Unknown
	}
	v := x.exprAs(right, target)
	if left.Kind() == "member_expression" && left.Field("object").Kind() == "this" {
		x.assignField(left.Field("property"), v)
	}
	if n.Kind() == "augmented_assignment_expression" && target != facts.Unknown {
		return target
	}
	return v
}

func (x *extractor) yield(n syntax.Node) {
	v := x.expr(n.Child(0))
	if n.Has("*") {
		v = x.Part(v, iteratedMember)
	}
	x.yielded = append(x.yielded, v)
}

// component reads a tag's name. One in lower case is the platform's own.
func (x *extractor) component(name syntax.Node) facts.ExprID {
	if text := name.Text(); name.Kind() == "member_expression" || name.Kind() == "identifier" && (text[0] < 'a' || text[0] > 'z') {
		return x.expr(name)
	}
	return facts.External
}

func (x *extractor) jsxTag(n syntax.Node) {
	name := n.Field("name")
	props := x.Derive(facts.OpParam, x.component(name), 0)
	x.SetKind(x.Mark(name.Field("property").Or(name)), facts.Called)
	x.types(n.Field("type_arguments"))
	for attribute := range n.Children() {
		if attribute.Kind() == "jsx_attribute" {
			key, guarded := attribute.Child(0), x.Guarded
			x.Guarded = guarded || key.Text() == "key" || key.Text() == "ref" // the framework may take these itself
			expected := x.expectedMember(props, key)
			x.Guarded = guarded
			x.exprAs(attribute.Child(1), expected)
		} else if attribute.Role() == "attribute" {
			x.expr(attribute)
		}
	}
}
