package cfamily

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
)

// expression reads an expression or a statement, and returns its value.
func (x *extractor) expression(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "":
		return facts.Unknown
	case "identifier", "qualified_identifier", "template_function":
		return x.named(n, facts.OpScoped)
	case "type_descriptor", "type_identifier":
		return x.typ(n)
	case "this":
		return x.pointerTo(x.self)
	case "field_expression":
		return x.field(n)
	case "call_expression":
		return x.call(n)
	case "new_expression":
		x.expression(n.Field("placement"))
		x.expression(n.Field("declarator"))
		return x.pointerTo(x.constructed(n, n.Field("type"), n.Field("arguments")))
	case "compound_literal_expression":
		return x.constructed(n, n.Field("type"), n.Field("value"))
	case "cast_expression":
		t := x.typ(n.Field("type"))
		x.expression(n.Field("value"))
		return t
	case "pointer_expression":
		operand := x.expression(n.Field("argument"))
		if n.Has("&") {
			return x.pointerTo(operand)
		}
		return x.Derive(facts.OpPointee, operand, facts.ByStar)
	case "subscript_expression":
		operand := x.expression(n.Field("argument"))
		x.expression(n.Field("index").Or(n.Field("indices")))
		return x.Derive(facts.OpPointee, operand, facts.ByIndex)
	case "parenthesized_expression", "update_expression":
		return x.expression(n.Child(0))
	case "assignment_expression":
		t := x.expression(n.Field("left"))
		x.initializer(n.Field("right"), t)
		return t
	case "binary_expression":
		return x.binary(n)
	case "conditional_expression":
		x.expression(n.Field("condition"))
		return x.Union(x.expression(n.Field("consequence")), x.expression(n.Field("alternative")))
	case "initializer_list":
		x.initializer(n, facts.Unknown)
		return facts.Unknown
	case "lambda_expression":
		x.lambda(n)
		return facts.Unknown
	case "number_literal":
		if text := strings.ToLower(n.Text()); strings.ContainsAny(text, ".p") || strings.Contains(text, "e") && !strings.Contains(text, "x") {
			return x.scalar(facts.Real)
		}
		return x.scalar(facts.Integer)
	case "string_literal", "raw_string_literal":
		return x.scalar(facts.Text)
	case "char_literal":
		return x.scalar(facts.Character)
	case "true", "false":
		return x.scalar(facts.Truth)
	case "null":
		return facts.Nothing
	}
	return x.statement(n)
}

func (x *extractor) statement(n syntax.Node) facts.ExprID {
	switch n.Kind() {
	case "compound_statement", "for_statement", "if_statement", "while_statement", "switch_statement", "catch_clause", "for_range_loop":
		block, scopes := x.block, x.scopes
		x.block = x.Open()
		x.blockParts(n)
		x.Close(x.block)
		x.block, x.scopes = block, scopes
	case syntax.ErrorKind: // what its names are is a guess
		guarded := x.Guarded
		x.Guarded = true
		x.parts(n)
		x.Guarded = guarded
	case "sizeof_expression":
		x.parts(n)
		return x.scalar(facts.Integer)
	case "concatenated_string":
		x.parts(n)
		return x.scalar(facts.Text)
	default:
		if !x.declaration(n) {
			x.parts(n)
		}
	}
	return facts.Unknown
}

func (x *extractor) parts(n syntax.Node) {
	for child := range n.Children() {
		x.expression(child)
	}
}

func (x *extractor) blockParts(n syntax.Node) {
	switch n.Kind() {
	case "catch_clause":
		x.functionType(n, facts.Unknown, true)
	case "for_range_loop":
		x.expression(n.Field("initializer"))
		begin := x.With(facts.OpCall, x.Member(x.expression(n.Field("right")), x.NameOf("begin")))
		t := x.declarator(n.Field("declarator"), x.typ(n.Field("type")), false)
		if isInferred(n) {
			t = x.Derive(facts.OpPointee, begin, facts.ByStar)
		}
		name, _ := declaredName(n.Field("declarator"))
		x.bind(name, t)
	default:
		x.parts(n)
		return
	}
	x.expression(n.Field("body"))
}

func isInferred(declaration syntax.Node) bool {
	return declaration.Field("type").Kind() == "placeholder_type_specifier"
}

func (x *extractor) lambda(n syntax.Node) {
	x.code(n, func() {
		for capture := range n.Field("captures").Children() {
			if value := capture.Field("right"); value.Exists() {
				x.bind(capture.Field("left"), x.expression(value))
			}
		}
		x.declarator(n.Field("declarator"), facts.Unknown, true)
	})
}

func (x *extractor) binary(n syntax.Node) facts.ExprID {
	left := x.expression(n.Field("left"))
	right := x.expression(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", ">", "<=", ">=", "&&", "||":
		return x.scalar(facts.Truth)
	case "+", "-":
		if right == x.scalar(facts.Integer) || x.isC {
			return left // as for a pointer
		}
	}
	if left == right && x.Exprs[left].Op == facts.OpLiteral && left != x.scalar(facts.Text) {
		return left
	}
	return facts.Unknown
}

func (x *extractor) field(n syntax.Node) facts.ExprID {
	of, name := x.expression(n.Field("argument")), n.Field("field")
	if name.Kind() == "qualified_identifier" {
		return x.named(name, facts.OpScoped)
	}
	if n.Has("->") {
		of = x.Derive(facts.OpPointee, of, facts.ByArrow)
	}
	return x.member(of, name, facts.OpMember)
}

func (x *extractor) call(n syntax.Node) facts.ExprID {
	function, list := n.Field("function"), n.Field("arguments")
	if name := function.Field("name").Text(); function.Kind() == "template_function" && castKeywords[name] {
		x.parts(list)
		return x.typ(function.Field("arguments").Child(0))
	}
	first := len(x.Refs)
	callee := x.expression(function)
	for function.Kind() == "parenthesized_expression" {
		function = function.Child(0)
	}
	mark := x.markSince(first, function.Field("field").Or(function))
	return x.With(facts.OpCall, callee, x.arguments(mark, n, list, false)...)
}

var castKeywords = map[string]bool{"static_cast": true, "dynamic_cast": true, "const_cast": true, "reinterpret_cast": true}

// arguments reads those of a call, and makes the marked reference its callee.
func (x *extractor) arguments(callee facts.Mark, whole, list syntax.Node, constructs bool) (values []facts.ExprID) {
	name := ""
	if callee != 0 {
		name = x.Text(x.Refs[callee-1].Name)
	}
	call, isMacro, guarded := facts.Call{Lenient: isUnclear(list) || x.IsConditional(whole.Span().Start)}, looksLikeMacro(name), x.Guarded
	for argument := range list.Children() {
		// A macro may quote or paste a word, and a mock's takes a method as if it were a function.
		x.Guarded = guarded || isMacro && (argument.Kind() == "identifier" && !strings.Contains(name, "ASSERT") && !strings.Contains(name, "EXPECT") ||
			len(values) == 1 && (name == "EXPECT_CALL" || name == "ON_CALL"))
		values = append(values, x.expression(argument))
		call.Spread = call.Spread || argument.Kind() == "parameter_pack_expansion"
		// In f(g<a, b>(c)) the grammar may see two comparisons.
		call.Lenient = call.Lenient || argument.Field("operator").Kind() == "<" && strings.Contains(list.Text(), ">(")
	}
	x.Guarded = guarded
	call.Lenient = call.Lenient || call.Spread || constructs && list.Kind() == "initializer_list"
	call.Positional, call.Arguments = uint16(len(values)), x.NewList(values...)
	x.SetCall(callee, whole, call)
	return values
}

// constructed reads a type and the arguments of its constructor, if there are any.
func (x *extractor) constructed(whole, specifier, list syntax.Node) facts.ExprID {
	first := len(x.Refs)
	t := x.typ(specifier)
	if list.Kind() == "argument_list" {
		x.arguments(x.markSince(first, specifier), whole, list, true)
	} else {
		x.initializer(list, t)
	}
	return t
}
