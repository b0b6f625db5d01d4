package golang

import (
	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

func (x *extractor) expr(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "", "label_name":
		return facts.Unknown
	case "identifier", "type_identifier", "package_identifier":
		return x.identifier(n)
	case "selector_expression":
		return x.Select(x.qualifier(n.Field("operand")), n.Field("field"))
	case "qualified_type":
		return x.Select(x.qualifier(n.Field("package")), n.Field("name"))
	case "call_expression":
		return x.call(n, 0)
	case "interpreted_string_literal", "raw_string_literal", "int_literal", "float_literal", "imaginary_literal",
		"rune_literal", "true", "false", "iota":
		return facts.Primitive
	case "nil":
		return facts.Nothing
	case "parenthesized_expression", "literal_element":
		return x.expr(n.Child(0))
	case "unary_expression":
		if n.Field("operator").Kind() == "<-" {
			return x.Part(x.expr(n.Field("operand")), elementMember)
		}
		return x.expr(n.Field("operand"))
	case "binary_expression":
		return x.binary(n)
	case "index_expression":
		return x.index(n)
	case "slice_expression":
		sliced := x.expr(n.Field("operand"))
		for _, bound := range [...]string{"start", "end", "capacity"} {
			x.expr(n.Field(bound))
		}
		return sliced
	case "composite_literal":
		return x.literal(n.Field("body"), x.typ(n.Field("type")))
	case "func_literal":
		return x.functionType(n, facts.NoReceiver)
	case "type_assertion_expression":
		x.expr(n.Field("operand"))
		return x.typ(n.Field("type"))
	case "type_conversion_expression":
		return x.conversion(n)
	case "type_instantiation_expression":
		return x.instantiation(n)
	case "generic_type":
		return x.With(facts.OpApply, x.expr(n.Field("type")), x.types(n.Field("type_arguments"))...)
	case "pointer_type", "parenthesized_type", "slice_type", "array_type", "map_type", "channel_type", "function_type",
		"struct_type", "interface_type":
		return x.typ(n)
	}
	x.statements(n)
	return facts.Unknown
}

// named returns what an identifier stands for, and whether that is declared outside any function.
func (x *extractor) named(n syntax.Node) (e facts.ExprID, topLevel bool) {
	name := x.Name(n)
	if local := x.Lookup(facts.Values, name); local != nil {
		return local.Expr, false
	}
	if text := n.Text(); basicTypes[text] || text == "_" || text == "nil" {
		return facts.Primitive, false
	}
	return x.Expr(facts.OpName, uint32(name), x.likelyImports[name]), true
}

func (x *extractor) identifier(n syntax.Node) facts.ExprID {
	e, topLevel := x.named(n)
	if topLevel {
		x.Refer(n, e, facts.Use)
	}
	return e
}

// qualifier reads what stands before a dot. The name of an imported package is no reference.
func (x *extractor) qualifier(n syntax.Node) facts.ExprID {
	if kind := n.Kind(); kind != "identifier" && kind != "package_identifier" {
		return x.expr(n)
	}
	e, topLevel := x.named(n)
	if topLevel && x.Exprs[e].B == 0 {
		x.Refer(n, e, facts.Use)
	}
	return e
}

func (x *extractor) binary(n syntax.Node) facts.ExprID {
	left, right := x.expr(n.Field("left")), x.expr(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return facts.Primitive
	case "<<", ">>":
		return left
	}
	if left <= facts.Primitive {
		return right
	}
	if right <= facts.Primitive || x.Exprs[left].Op == facts.OpUnion {
		return left
	}
	return x.Union(left, right) // one may be an untyped constant
}

// index reads a[i], which may also make a generic function specific.
func (x *extractor) index(n syntax.Node) facts.ExprID {
	operand, index := x.expr(n.Field("operand")), x.expr(n.Field("index"))
	if op := x.Exprs[index].Op; op == facts.OpName || op == facts.OpMember || op == facts.OpDecl {
		index = x.With(facts.OpInstance, index)
	}
	return x.With(facts.OpApply, operand, index)
}

func (x *extractor) instantiation(n syntax.Node) facts.ExprID {
	generic := x.expr(n.Child(0))
	var arguments []facts.ExprID
	for child := range n.Children() {
		if child != n.Child(0) {
			arguments = append(arguments, x.typ(child))
		}
	}
	return x.With(facts.OpApply, generic, arguments...)
}

// conversion reads T(v). The grammar also takes f[T](v) and handlers[i](v) for conversions.
func (x *extractor) conversion(n syntax.Node) facts.ExprID {
	to, operand := n.Field("type"), n.Field("operand")
	if to.Kind() != "generic_type" {
		t := x.typ(to)
		x.expr(operand)
		return t
	}
	generic := x.expr(to.Field("type"))
	mark := x.Mark(typeName(to))
	callee := x.With(facts.OpApply, generic, x.types(to.Field("type_arguments"))...)
	argument := x.expr(operand)
	shape := facts.Call{Positional: 1}
	if operand.Kind() == "call_expression" {
		shape.Forwarded = max(argument, facts.External)
	}
	x.SetCall(mark, n, shape)
	return x.With(facts.OpCall, callee, argument)
}

// call reads a call whose results go to the given number of variables, or 0 if they are not counted.
func (x *extractor) call(n syntax.Node, results int) facts.ExprID {
	function, arguments := n.Field("function"), n.Field("arguments")
	if function.Kind() == "identifier" && x.Lookup(facts.Values, x.Name(function)) == nil {
		if v, isBuiltin := x.builtinCall(function.Text(), arguments); isBuiltin {
			return v
		}
	}
	callee, mark := x.callee(function)
	if given := n.Field("type_arguments"); given.Exists() {
		callee = x.With(facts.OpApply, callee, x.types(given)...)
	}
	values, shape := make([]facts.ExprID, 0, 8), facts.Call{Results: uint8(results)}
	var references uint64 // a bit for each argument that is just a name
	for argument := range arguments.Children() {
		if argument.Kind() == "variadic_argument" {
			shape.Spread = true
			x.expr(argument.Child(0))
			continue
		}
		if values = append(values, x.expr(argument)); x.isLatestReference(argument, values[len(values)-1]) {
			references |= 1 << (len(values) - 1)
		}
	}
	shape.Positional = uint16(len(values))
	if len(values) == 1 && !shape.Spread && arguments.Child(0).Kind() == "call_expression" {
		shape.Forwarded = max(values[0], facts.External)
	}
	x.SetCall(mark, n, shape)
	called := x.With(facts.OpCall, callee, values...)
	if called > facts.Primitive {
		position := 0
		for argument := range arguments.Children() {
			if position < len(values) && (x.isNamed(values[position]) || references>>position&1 != 0) {
				x.AddFlow(argument, values[position], x.Derive(facts.OpArgument, called, uint32(position)))
			}
			position++
		}
	}
	return called
}

func (x *extractor) callee(n syntax.Node) (facts.ExprID, facts.Mark) {
	if n.Kind() != "index_expression" {
		return x.expr(n), x.Mark(n.Field("field").Or(n))
	}
	generic, mark := x.callee(n.Field("operand"))
	return x.With(facts.OpApply, generic, x.typ(n.Field("index"))), mark
}

// builtinCall reads a call of one of the built-in functions that projects do not redeclare.
func (x *extractor) builtinCall(name string, arguments syntax.Node) (v facts.ExprID, isBuiltin bool) {
	if name != "make" && name != "new" && name != "append" && name != "len" {
		return facts.Unknown, false
	}
	first := arguments.Child(0)
	for argument := range arguments.Children() {
		switch {
		case argument != first:
			x.expr(argument)
		case name == "make" || name == "new":
			v = x.typ(argument)
		default:
			v = x.expr(argument)
		}
	}
	if name == "len" {
		v = facts.Primitive
	}
	return v, true
}

// literal reads the braces of a composite literal of type t.
func (x *extractor) literal(body syntax.Node, t facts.ExprID) facts.ExprID {
	for element := range body.Children() {
		if element.Kind() != "keyed_element" {
			x.element(element, t, elementMember)
			continue
		}
		key, value := element.Field("key"), element.Field("value")
		if name := key.Child(0); name.Kind() == "identifier" {
			field := x.Member(t, x.Name(name))
			variable, topLevel := x.named(name)
			if !topLevel {
				variable = facts.Unknown
			}
			if field > facts.Primitive {
				x.Refer(name, x.Expr(facts.OpKey, uint32(field), uint32(variable)), facts.Use)
			}
			x.flow(value, x.element(value, t, elementMember), field)
			continue
		}
		x.element(key, t, keyMember)
		x.element(value, t, elementMember)
	}
	return t
}

// element reads a literal's key or value, whose own type may be left out.
func (x *extractor) element(n syntax.Node, of facts.ExprID, part string) facts.ExprID {
	if inner := n.Child(0); inner.Kind() == "literal_value" {
		return x.literal(inner, x.Part(of, part))
	}
	return x.expr(n)
}
